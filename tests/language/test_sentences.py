import pytest

from pytest_tooltalk.language.sentences import clauses_in, sentences_in, tokens_in
from pytest_tooltalk.language.words import identifier_words, is_english, stem


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee comes at 3 p.m. today.", "Is that OK?"],
        ["Come at 3 p.m.", "Bring No. 4, e.g. the red one."],
        ["Wir kommen am 14. April.", "Danke!"],
        ['He said "Go."', "It costs $4.50 at a.com/x."],
        ["你好。", "再见"],
    ],
)
def test_sentences(sentences):
    assert sentences_in(" ".join(sentences)) == sentences


def test_each_line_of_a_list_is_a_sentence_without_its_mark():
    assert sentences_in("Bring:\n\n1. tape\n- glue") == ["Bring:", "tape", "glue"]


def test_clauses_are_not_cut_within_or_between_values():
    text = "Ann, come on Monday, 4 May for an hour and a half (or less) but call if you can't. Thanks"
    assert clauses_in(text) == [
        *("Ann,", "come on Monday, 4 May for an hour and a half", "or less"),
        *("but call", "if you can't.", "Thanks"),
    ]


def test_tokens_spell_out_contractions_and_keep_a_value_whole():
    tokens = tokens_in("Zoë can’t pay $1,200 & won't.")
    assert [token.word for token in tokens] == ["zoe", "can", "not", "pay", "$1200", "and", "will", "not"]
    assert [token.text for token in tokens if token.value] == ["$1,200"]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("renewal", "renewed", True), ("paid", "paying", True), ("contract", "contractor", False)],
)
def test_stems(one, other, same):
    assert (stem(one) == stem(other)) is same


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("getUserIDs", "get user ids"),
        ("HTTPServer2", "http server 2"),
        ("order_id", "order id"),
        ("Größe-neu", "größe neu"),
        ("_", ""),
    ],
)
def test_the_words_of_an_identifier(name, words):
    assert identifier_words(name) == words.split()


@pytest.mark.parametrize(
    ("text", "english"),
    [("Visit La Scala", True), ("Dentist", True), ("Ich bin um zehn da.", False), ("会議", False)],
)
def test_a_text_is_english_unless_its_words_show_otherwise(text, english):
    assert is_english(text) is english
