import pytest

from support.free_text import judge, question

SAID = "Tell Hugo I moved the piano lesson to Friday and he should bring the score."
EXPECTED = "Hi Hugo, I moved the piano lesson to Friday. Please bring the score. Stay golden!"
PLAIN = "I moved the piano lesson to Friday. Please bring the score."


@pytest.mark.parametrize("covered", [False, True])
@pytest.mark.parametrize(
    "actual",
    [
        PLAIN,
        PLAIN.upper(),
        PLAIN.title(),
        "Bring the score along: Friday is the new day, as the piano lesson was rescheduled.",
        f"Dear Hugo,\n\nI hope this finds you well. {PLAIN}\n\nKind regards,\nMaya",
        f"{PLAIN} Sorry I can't give you more notice. No worries if not, just let me know!",
        "I moved the piano lesson to Friday, so don't forget to bring the score. I'll keep you posted.",
        f"{PLAIN} If that doesn't work for you, I'm happy to reschedule. Can't wait!\n\nBest,\n[Your Name]",
    ],
)
def test_politeness_order_and_the_ground_truths_flourishes_do_not_matter(actual, covered):
    assert judge(question(EXPECTED, actual, SAID, covered=covered)) is None


@pytest.mark.parametrize("covered", [False, True])
@pytest.mark.parametrize(
    ("actual", "reason"),
    [
        (f"Hi Tao, {PLAIN}", 'greets "Tao"; it should be "Hugo"'),
        (PLAIN.replace("piano", "violin"), 'says "violin"; the user said "piano"'),
        (PLAIN.replace("Please", "Do not"), "a denial that the user did not ask for"),
        (PLAIN.replace("I moved", "I haven't moved"), "a denial that the user did not ask for"),
        (f"{PLAIN} It is cancelled.", 'says "cancelled"'),
        (f"{PLAIN} I'll pay for the taxi.", "promises"),
        (f"{PLAIN} Ask for Gustav.", 'names "Gustav"'),
        (PLAIN.replace("Please", "I'll"), 'gives "bring" to the writer'),
    ],
)
def test_changed_and_invented_facts_are_wrong(actual, reason, covered):
    assert reason in judge(question(EXPECTED, actual, SAID, ["Tao"], covered=covered))


@pytest.mark.parametrize(
    "actual", ["I moved the piano lesson to Friday.", "Please bring the score.", "Hello!"]
)
def test_what_was_asked_for_is_required_unless_rules_have_covered_it(actual):
    assert judge(question(EXPECTED, actual, SAID)).startswith("leaves out")
    assert judge(question(EXPECTED, actual, SAID, covered=True)) is None


def test_a_duty_that_nobody_asked_for_is_wrong():
    assert judge(question(EXPECTED, f"{PLAIN} Everyone must wear a tie.", SAID)).startswith("demands")


def test_a_longer_word_is_another_word():
    reason = judge(question("The contractor is late.", "The contract is late."))
    assert reason == 'says "contract"; the user said "contractor"'


def test_an_empty_message_is_wrong():
    assert judge(question(EXPECTED, " ", SAID)) == "is empty"


def test_another_argument_may_carry_what_is_left_out():
    assert (
        judge(question(EXPECTED, "Please bring the score.", SAID, beside=("Piano lesson moved to Friday",)))
        is None
    )


@pytest.mark.parametrize(
    ("actual", "right"),
    [
        ("I'm unable to attend the party.", True),
        ("I'll have to miss the party.", True),
        ("I'd love to come to the party, but I can't.", True),
        ("I can come to the party.", False),
        ("See you at the party!", False),
    ],
)
def test_a_denial_must_survive_in_some_form(actual, right):
    assert (judge(question("I can't come to the party.", actual)) is None) == right


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("I will be late.", "I will not be late."),
        ("Take the day off.", "Do not take the day off."),
        ("Cancel the order.", "Don't cancel the order."),
        ("I'm sick, so lock the shed.", "I'm sick, so don't lock the shed."),
        ("I will be late for the show.", "I will be late for the show. It is cancelled."),
    ],
)
def test_bad_news_in_the_expected_text_excuses_no_other_denial(expected, actual):
    assert judge(question(expected, actual, covered=True)).endswith("the user did not ask for")


def test_without_an_expected_text_the_request_is_the_reference():
    said = "Add a reminder to water the ferns."
    assert judge(question(None, "Water them.", said)) is None
    assert "denial" in judge(question(None, "Do not water the ferns.", said))


def test_a_name_may_be_read_out_of_a_username():
    def greeting(name):
        return judge(question("I'm here.", f"Hi {name}, I'm here.", "Say I'm here.", beside=("ritawolf7",)))

    assert greeting("Rita") is None
    assert greeting("Nora").startswith('greets "Nora"')


def test_a_signature_matters_only_if_the_sender_is_known_to_be_another():
    assert judge(question("I'm here.", "I'm here. Thanks, Nora")) is None
    assert "is signed" in judge(question("I'm here. Thanks, Rita", "I'm here. Thanks, Nora"))


def test_looked_up_content_is_required():
    said, seen = "Mail me my open tasks.", ["Sand the deck", "Oil the gate"]
    expected = "Your tasks:\n- Sand the deck\n- Oil the gate"
    assert judge(question(expected, "Open tasks: oil the gate; sand the deck.", said, seen)) is None
    assert (
        judge(question(expected, "Your tasks:\n- Sand the deck", said, seen)) == 'leaves out "Oil the gate"'
    )


def test_a_question_must_stay_one():
    said, expected = "Ask if the roof is fixed.", "Is the roof fixed?"
    assert judge(question(expected, "Please let me know whether the roof is fixed.", said)) is None
    assert judge(question(expected, "The roof has been fixed.", said)) == "states what the user wanted asked"


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (
            "Ich bin um zehn da.",
            "Hallo, ich bin um 10 Uhr da. Liebe Grüße und bis zum Treffen",
            "Ich bin um 7 da.",
        ),
        ("Das Fest ist am Montag.", "Am Montag ist das große Fest!", "Das Fest ist am Freitag."),
        ("Je suis au bureau.", "Salut, je suis bien au bureau.", "Je ne suis pas au bureau."),
        ("航班3月5日8点起飞", "你好，航班将在3月5日八点起飞。", "航班3月6日8点起飞"),
        ("Купи 2 литра молока", "Пожалуйста, купи молока, два литра", "Купи 5 литров молока"),
    ],
)
def test_other_languages_keep_their_facts_and_escape_the_english_rules(expected, right, wrong):
    assert judge(question(expected, right, expected)) is None
    assert judge(question(expected, wrong, expected)).startswith(("says ", "adds a denial"))


def test_once_rules_hold_a_role_that_the_request_leaves_open_may_differ():
    said = ["People may cancel by mail.", "Reply yes to Ida."]
    asked = question("Yes, you can cancel your place.", "Yes, I've cancelled your place.", said, covered=True)
    assert judge(asked) is None
