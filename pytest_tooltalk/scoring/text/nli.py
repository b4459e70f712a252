"""Asks a small entailment model, run locally, about a text that the rules cannot settle."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.errors import BadOption, Outage
from pytest_tooltalk.language.sentences import sentences_in
from pytest_tooltalk.scoring.text.comparison import Finding, TextPair
from pytest_tooltalk.scoring.text.lexical import findings
from pytest_tooltalk.scoring.text.reading import read

MODEL = "cross-encoder/nli-deberta-v3-xsmall"

_MOST_TOKENS = 512
_MOST_CHARACTERS = 4000


class Odds(NamedTuple):
    entailment: float
    contradiction: float

    @property
    def follows(self) -> bool:
        return self.entailment >= 0.9


Entailment: TypeAlias = Callable[[str, str], Odds]
"""How a premise bears on a hypothesis."""

_NO_OPINION = Odds(0, 0)


def load() -> Entailment:
    """The model, which is downloaded on first use. Threads may share it."""
    try:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer
    except ImportError as error:
        raise BadOption(f"the nli judge needs {error.name}: pip install 'pytest-tooltalk[nli]'") from error
    try:
        tokenizer = AutoTokenizer.from_pretrained(MODEL)
        model = AutoModelForSequenceClassification.from_pretrained(MODEL, use_safetensors=True).eval()
        labels = [model.config.label2id[label] for label in Odds._fields]
    except Exception as error:
        raise BadOption(
            f"the nli judge cannot load {MODEL}: {error}\n"
            f"Download it with `hf download {MODEL}`, or use --tooltalk-judge=lexical"
        ) from error
    lock = threading.Lock()

    @lru_cache(maxsize=4096)
    def odds(premise: str, hypothesis: str) -> Odds:
        # A cut text could hide the very words that are wrong.
        if len(premise) + len(hypothesis) > _MOST_CHARACTERS:
            return _NO_OPINION
        try:
            with lock, torch.inference_mode():
                pair = tokenizer(premise, hypothesis, return_tensors="pt", verbose=False)
                if pair["input_ids"].shape[1] > _MOST_TOKENS:
                    return _NO_OPINION
                return Odds(*model(**pair).logits.softmax(-1)[0, labels].tolist())
        except Exception as error:
            raise Outage(f"the nli judge broke: {error}") from error

    return odds


def judge(odds: Entailment, question: TextQuestion) -> str | None:
    """The rules' verdict, unless the model clears all that they suspect, or finds a plain contradiction."""
    found = list(findings(question))
    worst = found[0]
    if worst.settled or not (texts := TextPair(question)).english:
        return worst.reason if worst.wrong else None
    if worst.wrong:
        return next((each.reason for each in found if each.wrong and not _clears(odds, texts, each)), None)
    if _contradicts(odds, texts):
        lost = next(term for term in texts.absent if texts.was_said(term))
        return texts.instead(texts.novel[0].text, lost)
    return None


def _clears(odds: Entailment, texts: TextPair, finding: Finding) -> bool:
    question = texts.question
    if finding.addition:
        premises = filter(None, [question.expected, *question.context.said[-1:]])
        return any(odds(premise, finding.addition).follows for premise in premises)
    return finding.paraphrase and bool(question.expected) and odds(question.actual, _asked_for(texts)).follows


def _asked_for(texts: TextPair) -> str:
    """The expected text without the sentences that are only the ground truth's flourishes."""
    expected, today = texts.question.expected or "", texts.question.context.now.date()
    sentences = sentences_in(expected)
    kept = [
        sentence
        for sentence in sentences
        if any(texts.is_grounded(term) and not term.light for term in read(sentence, today, True).terms)
    ]
    return " ".join(kept) or expected


def _contradicts(odds: Entailment, texts: TextPair) -> bool:
    """The model cries contradiction at many a loose paraphrase, so it is believed only of a near copy."""
    expected, actual = texts.question.expected, texts.question.actual
    if not (expected and texts.is_near_copy and texts.novel and any(map(texts.was_said, texts.absent))):
        return False
    return odds(actual, expected).contradiction > 0.9 and odds(expected, actual).contradiction > 0.9
