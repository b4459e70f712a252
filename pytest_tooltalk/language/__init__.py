"""The only reader of prose. It imports nothing else from the product.

values.py     numbers, times, days and codes
sentences.py  sentences, clauses and tokens
words.py      stems, synonyms, word classes, identifiers, and the test for English
phrases.py    whether a text holds a phrase, and whether two texts have the same wording
"""
