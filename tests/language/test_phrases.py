import pytest

from pytest_tooltalk.language.phrases import appears, wording


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("6:30", "at half past six", True),
        ("half past six", "Six thirty it is.", True),
        ("six thirty", "at 18:30", True),
        ("6:30 pm", "at 6:30 am", False),
        ("3:00", "at 3:00:45", True),
        ("12.5", "It is $12.50.", True),
        ("12.50", "It is 12,5 euros.", True),
        ("12.5", "It is $12.55.", False),
        ("12.30", "at 12:30", False),
        ("$12.5", "12.50 dollars", True),
        ("$12.5", "€12.50", False),
        ("1200.5", "**1.200,50** €", True),
        ("-5", "a balance of -$5.00", True),
        ("5", "a balance of -$5.00", False),
        ("total 12.5", "Total 12.50", True),
        ("20", "twenty minutes", True),
        ("two thousand", "2,000 euros", True),
        ("Mia Lee", r"Ann: 4\nMia Lee: 2", True),
        ("1", "the red one", False),
        ("0042", "code 42", False),
        ("0188", "Ring 555-302-0188.", True),
        ("3rd", "3 apples", False),
        ("3rd", "on 3 May", True),
        ("Friday", "2026-11-13", False),
        ("30 minutes", "half an hour", True),
        ("14 April", "on 2026-04-14", True),
        ("September", "3 Sept", True),
        ("415-555-0132", "(415) 555 0132", True),
        ("ann@example.com", "bob@example.com", False),
        ("LH452", "LH4521", False),
    ],
)
def test_a_value_is_found_in_any_form(phrase, text, found):
    assert appears(phrase, text) is found


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Café, at 3!", "cafe at 3", True),
        ("-5", "5", False),
        ("1.5", "15", False),
        ("$5", "€5", False),
        ("Learn C#", "Learn C", False),
        ("?", "!", False),
    ],
)
def test_wording_ignores_only_case_accents_and_punctuation(one, other, same):
    assert (wording(one) == wording(other)) is same
