import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.scoring.judges import local_judge
from pytest_tooltalk.scoring.text import nli

from support.free_text import question


def agrees(premise, hypothesis):
    return nli.Odds(entailment=1, contradiction=0)


def test_a_missing_extra_is_a_bad_option(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(BadOption, match=r"pip install 'pytest-tooltalk\[nli\]'"):
        local_judge("nli")


def test_an_unknown_judge_is_a_bad_option():
    with pytest.raises(BadOption, match="lexical or nli"):
        local_judge("vibes")


@pytest.mark.parametrize(
    ("actual", "reason"),
    [
        ("Bring soup at 4.", 'says "4"'),
        ("Bring soup.", 'leaves out "3"'),
        ("I'll bring soup at 3.", 'gives "bring"'),
        ("Bring broth for 17 at 3.", 'says "17"'),
    ],
)
def test_entailment_cannot_excuse_a_fact_or_a_role(actual, reason):
    assert nli.judge(agrees, question("Please bring soup at 3.", actual)).startswith(reason)


def test_an_addition_must_follow_from_the_request_and_not_the_reverse():
    def only_forwards(premise, hypothesis):
        return nli.Odds(entailment=hypothesis.rstrip(".") in premise, contradiction=0)

    assert "pudding" in nli.judge(only_forwards, question("Bring soup.", "Bring soup and pudding."))


@pytest.fixture(scope="module")
def judge():
    pytest.importorskip("transformers", reason="needs the nli extra")
    loaded = local_judge("nli")
    return lambda asked: loaded.text(asked).objection


def test_the_model_accepts_a_paraphrase_that_the_rules_do_not_know(judge):
    paraphrase = question("The film was boring.", "The film was dull.")
    assert local_judge("lexical").text(paraphrase).objection == 'says "dull"; the user said "boring"'
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(judge, [paraphrase] * 4)) == [None] * 4


def test_the_model_keeps_the_reason_of_the_rules(judge):
    assert (
        judge(question("The film was boring.", "The film was gripping."))
        == 'says "gripping"; the user said "boring"'
    )


def test_a_text_too_long_for_the_model_is_left_to_the_rules(judge):
    padding = "We saw it at the cinema. " * 60
    assert judge(question(f"The film was boring, {padding}", f"The film was dull, {padding}")).startswith(
        'says "dull"'
    )


def test_a_model_that_cannot_be_loaded_is_a_bad_option(judge, monkeypatch, tmp_path):
    monkeypatch.setattr(nli, "MODEL", str(tmp_path))
    with pytest.raises(BadOption, match="cannot load"):
        local_judge("nli")
