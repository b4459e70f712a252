"""The only reader of prose. It imports nothing else from the product.

values.py     numbers, times, days and codes
sentences.py  sentences, clauses and tokens
words.py      stems, synonyms, word classes, identifiers, and the test for English
phrases.py    whether a text holds a phrase, and whether two texts have the same wording

These build on the four above, and read what is said in a dialogue:

details.py    the values, names and other words that a text states
questions.py  what a reply asks of the user
topics.py     which facts a question is about
actions.py    the actions that are asked for, forbidden, offered or turned down
consent.py    whether the assistant asked for leave to act, and the user gave it
claims.py     what a reply says was done, or was not done
"""
