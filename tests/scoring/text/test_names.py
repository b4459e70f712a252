import pytest

from support.free_text import judge, question


@pytest.mark.parametrize(("name", "username"), [("Tomás", "tomas"), ("Søren", "sorenk"), ("Zoe", "Zoë")])
def test_accents_do_not_make_another_person(name, username):
    assert judge(question("I'm here.", f"Hi {name}, I'm here.", seen=[username])) is None
    assert judge(question("I'm here.", f"I'm here, {name}.", seen=[username])) is None


def test_a_name_may_be_read_out_of_a_domain():
    def about(name):
        asked = question(
            "The trial is over.", f"The trial for {name} is over.", seen=["al@bluefjord.example"]
        )
        return judge(asked)

    assert about("Blue Fjord") is None
    assert about("Red Rock").startswith("names")


def test_the_subject_after_a_bare_hello_is_not_greeted():
    expected = "Hi Sam, Acme will send staff."
    assert judge(question(expected, "Hello, Acme will send staff.")) is None
    assert judge(question(expected, "Hello, Tao, Acme will send staff.")).startswith('greets "Tao"')


def test_once_rules_hold_only_an_unseen_name_is_wrong():
    def flight(place, covered):
        said, seen = "Add my flight to Rome.", ["Ciampino"]
        return judge(
            question("Flight to Rome", f"Flight to {place}", said, seen, title=True, covered=covered)
        )

    assert flight("Ciampino", covered=True) is None
    assert flight("Ciampino", covered=False) == 'says "Ciampino"; the user said "Rome"'
    assert flight("Oslo", covered=True) == 'says "Oslo"; the user said "Rome"'


@pytest.mark.parametrize("title", [False, True])
def test_a_full_name_from_nowhere_is_invented(title):
    said = "Sign me up as m2, pw, m2@example.com"
    assert "not in the dialogue" in judge(question(None, "Marcus Webb", said, title=title))
