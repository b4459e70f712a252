"""Rules that find what a message or a title leaves out, replaces or adds."""

from collections.abc import Iterator, Sequence
from datetime import time
from itertools import groupby, pairwise

from pytest_tooltalk.language.values import of_type
from pytest_tooltalk.language.words import stems
from pytest_tooltalk.scoring.text.comparison import (
    UNASKED,
    UNSEEN,
    Finding,
    TextPair,
    listing,
    quoted,
    suspicion,
)
from pytest_tooltalk.scoring.text.reading import EDGE, Reading, Term, plain

_COMMITMENTS = frozenset(
    (person, verb) for person in ("i", "we") for verb in ("will", "shall", "promis", "guarante")
)


def omissions(texts: TextPair) -> Iterator[Finding]:
    """A message without a value, a name, a clause or most of the words that the user asked for."""
    required = _required(texts)
    if not (missing := _missing(texts, required)):
        return
    yield from _substitutions(texts, missing)
    core = _core(texts, missing)
    if facts := [term for term in core if term.value or term.name]:
        yield suspicion(f"leaves out {listing(facts)}")
    # Words of its own may be a paraphrase of what seems to be missing.
    spare = sum(not term.value and not term.light and not texts.was_said(term) for term in texts.extra)
    asked, absent, lost = set(required), set(missing), set(core)
    for clause in texts.expected.clauses:
        wanted = [term for term in clause.terms if term in asked]
        is_gone = absent.issuperset(wanted) and not lost.isdisjoint(wanted)
        if is_gone and len(wanted) > min(spare, 2):
            yield suspicion(f"leaves out {quoted(clause.text)}", paraphrase=True)
    # "No class today" cancels it too.
    points = stems("wishing") if "no" in texts.actual.words else stems("wishing", "cancelling")
    loses_the_point = any(term.stem in points for term in core)
    is_mostly_gone = 2 * len(missing) > sum(3 if term.value else 1 for term in required)
    if core and (loses_the_point or is_mostly_gone or (not spare and any(term.noun for term in core))):
        yield suspicion(f"leaves out {listing(missing)}", paraphrase=True)


def unasked_questions(texts: TextPair) -> Iterator[Finding]:
    """A statement where the user wanted a question, or another question."""
    actual, expected = texts.actual, texts.expected
    if "?" not in expected.text:
        return
    wanted = (expected.words - actual.words) & texts.said.keys & stems("question")
    other = (actual.words - expected.words) & stems("question")
    if "?" in actual.text and wanted and other:
        yield suspicion(f"asks {quoted(min(other))}; the user asked {quoted(min(wanted))}", paraphrase=True)
    is_to_ask = "ask" in texts.background.request.keys
    if is_to_ask and "?" not in actual.text and stems("asking").isdisjoint(actual.words):
        yield suspicion("states what the user wanted asked")


def other_subject(texts: TextPair) -> Iterator[Finding]:
    """All that is asked of a message which the assistant composed: it is about the same thing.

    A short example has nothing to spare, so its values and names must be there. So must the items of a list.
    """
    required = _required(texts)
    missing = _missing(texts, required)
    is_list = texts.expected.items > 1
    looked_up = _looked_up(texts) if is_list else set()
    facts = (term for term in missing if (term.value or term.name) and (is_list or not texts.is_long_example))
    if lost := [*facts, *(term for term in missing if term.stem in looked_up)]:
        yield suspicion(f"leaves out {listing(lost)}")
    solid = [term for term in texts.expected.terms if not texts.is_filler(term)]
    if 4 * len(_missing(texts, solid)) > 3 * len(solid):
        yield suspicion(f"is not about {listing(missing or solid)}", paraphrase=True)


def foreign_omissions(texts: TextPair) -> Iterator[Finding]:
    """All that can be said of a language without word lists: whether the texts share their words."""
    required = _required(texts)
    missing = _missing(texts, required)
    if any(term.value for term in missing) or 3 * len(missing) > 2 * len(required):
        yield suspicion(f"leaves out {listing(missing)}")
    elif not required and len(texts.novel) == len(texts.actual.terms) > 0:
        yield suspicion(f"says {quoted(texts.question.actual)}, {UNSEEN}")


def other_title(texts: TextPair) -> Iterator[Finding]:
    """A title that names another thing. It may be shorter than expected."""
    required = _required(texts)
    missing, absent = _missing(texts, required), set(texts.absent)
    lost = [term for term in required if term in absent and not (term.value and term not in missing)]
    extra = [term for term in texts.extra if not (term.value or term.light or term.stem in stems("label"))]
    if _sums_up_the_rest(texts):
        return
    yield from _substitutions(texts, missing)
    if lost and texts.novel:
        yield suspicion(texts.instead(" ".join(term.text for term in texts.novel), lost[0]), paraphrase=True)
    elif lost and len(lost) == len(required) and (missing or extra):
        yield suspicion(f"is not about {listing(lost)}", paraphrase=True)
    elif missing:
        is_recast = extra and (2 * len(missing) >= len(required) or not all(map(texts.is_known, extra)))
        is_recast = is_recast or any(term.value and not texts.is_known(term) for term in texts.extra)
        if is_recast or not _is_shortening(texts, required, missing):
            yield suspicion(f"leaves out {listing(missing)}", paraphrase=True)
    # One new word may describe the thing. After a preposition, it adds a place or a cause.
    is_adrift = texts.novel and not any(map(texts.was_said, texts.actual.terms))
    if is_adrift or len(texts.novel) > 1 or any(term.before in stems("preposition") for term in texts.novel):
        yield suspicion(f"adds {listing(texts.novel)}, {UNSEEN}", addition=texts.question.actual)


def _sums_up_the_rest(texts: TextPair) -> bool:
    """Whether it is a heading that fits the prose beside it, as a subject fits its body."""
    prose = frozenset().union(*(each.keys for each in texts.beside.readings if len(each.words) > 4))
    terms = texts.actual.terms
    fitting = sum(term.among(prose) for term in terms)
    return (
        bool(prose and terms)
        and len(texts.novel) <= fitting // 2
        and (fitting > 0 or all(map(texts.is_filler, terms)))
    )


def _is_shortening(texts: TextPair, required: Sequence[Term], missing: Sequence[Term]) -> bool:
    """Whether only leading words or a closing phrase went: "Standup" for "Team standup for the launch"."""
    is_essential = any(term.name or term.value or term.stem in stems("cancelling") for term in missing)
    if is_essential or 2 * len(missing) > len(required) + 1:
        return False
    lost, absent = {term for term in missing if term.stem not in stems("instruction")}, set(texts.absent)
    for terms in (clause.terms for clause in texts.expected.clauses):
        kept = [at for at, term in enumerate(terms) if term not in absent]
        solid = sum(terms[at].stem not in stems("instruction") for at in kept)
        for at in (at for at, term in enumerate(terms) if term in lost):
            if not kept or (kept[0] < at < kept[-1] and "'" not in terms[at - 1].text):
                return False
            if at > kept[-1] and not (solid > 1 and terms[kept[-1]].after in stems("preposition")):
                return False
    return True


def additions(texts: TextPair) -> Iterator[Finding]:
    """A clause that comes from nowhere and is more than politeness."""
    novel, terms = set(texts.novel), texts.actual.terms
    if texts.question.title:
        is_adrift = not any(term.stem in texts.expected.words and not term.value for term in terms)
        is_adrift &= all(term in novel or term.value or texts.is_filler(term) for term in terms)
    else:
        is_adrift = len(texts.extra) == len(terms) and not any(map(texts.was_said, terms))
    for position, clause in enumerate(texts.actual.clauses):
        unseen = [term for term in clause.terms if term in novel]
        if not unseen or clause.words[0] == "if" or not stems("wishing").isdisjoint(clause.words):
            continue
        solid = sum(
            not (texts.is_filler(term) or (term.value and texts.question.title)) for term in clause.terms
        )
        if texts.question.title:
            stands_alone = position > 0 and solid > 1 and not texts.question.covered
        else:
            stands_alone = solid > 1 or (unseen[0].noun and not clause.supposes and len(clause.terms) == 1)
        is_new = len(unseen) == solid and (stands_alone or clause.is_item or is_adrift)
        if is_new or (len(unseen) > 2 and not texts.question.title):
            yield suspicion(f"says {quoted(clause.text)}, {UNSEEN}", addition=clause.text)


def promises(texts: TextPair) -> Iterator[Finding]:
    """An undertaking or a duty that nobody asked for. Where wording is free, only a costly one."""
    novel, is_free = set(texts.novel), texts.question.covered or texts.is_composed
    for clause in texts.actual.clauses:
        unseen = [term for term in clause.terms if term in novel]
        commits = not _COMMITMENTS.isdisjoint(pairwise(clause.words))
        if clause.supposes or clause.denies or not (commits or stems("obliging") & {*clause.words}):
            continue
        solid = sum(not (term.value or texts.is_filler(term)) for term in clause.terms)
        shared = sum(term not in texts.extra for term in clause.terms)
        is_new = 2 * len(unseen) > solid and (not shared or len(unseen) > shared)
        if (is_new and not is_free) or (commits and any(term.stem in stems("costly") for term in unseen)):
            verb = "promises" if commits else "demands"
            yield suspicion(f"{verb} {quoted(clause.text)}, {UNASKED}", addition=clause.text)


def _required(texts: TextPair) -> list[Term]:
    """The expected terms that the user said or that were looked up. The rest is the example's own wording."""
    is_title, looked_up, terms = texts.question.title, _looked_up(texts), texts.expected.terms
    # A title such as "Update" names nothing, so any that fits the request will do.
    if is_title and len(terms) == 1 and texts.is_filler(terms[0]):
        return []
    optional = stems("label") if is_title else _optional_in_a_message(texts)

    def is_required(term: Term) -> bool:
        if not term.value:
            is_listed = texts.shares_a_list and not texts.is_filler(term)
            return (
                (texts.was_said(term) or term.stem in looked_up or is_listed)
                and not term.light
                and term.stem not in optional
            )
        # The call's other arguments say when, better than its title does.
        says_when = term.value.kind not in ("number", "code") or bool(of_type(time, term.keys))
        if term.value.vague or (is_title and says_when):
            return False
        return texts.was_said(term) if term.value.kind in ("day", "period") else texts.is_grounded(term)

    return list(filter(is_required, terms))


def _looked_up(texts: TextPair) -> set[str]:
    """The stems of the values in tool results that the expected text repeats whole."""
    found: set[str] = set()
    words, length = texts.expected.words, len(texts.expected.terms)
    for reading in texts.seen.readings:
        if min(2, length) <= len(reading.terms) <= length and not words.isdisjoint(reading.words):
            theirs = [term.stem for term in reading.terms]
            found.update(theirs if 5 * sum(word in words for word in theirs) >= 4 * len(theirs) else ())
    return found


def _optional_in_a_message(texts: TextPair) -> set[str]:
    """The stems of the people spoken to, and of a bare "Thanks", which the user meant for the assistant."""
    told = {term.stem for term in texts.said.terms if term.name and term.before in stems("telling")}
    # A name on its own is a form of address: "Well done, Ann!"
    alone = {each.words[0] for each in texts.expected.clauses if len(each.words) == 1 and not each.is_item}
    return told | (alone & {*texts.said.names, "thank"})


def _missing(texts: TextPair, required: Sequence[Term]) -> list[Term]:
    """Those that are neither in the text, in any form, nor in the call's other arguments."""
    absent = set(texts.absent)
    capitalised = (term.text for term in texts.extra if term.text[:1].isupper() and texts.is_known(term))
    names = tuple(
        name for name in map(plain, (*texts.actual.greeted, *texts.actual.signed, *capitalised)) if name[1:]
    )
    denies = any(term.negated for term in texts.extra)
    implies_denial = any(term.stem in stems("negative") for term in texts.extra)

    def is_there(term: Term) -> bool:
        """A person may be greeted or be the recipient, and "broken" is there in "not working"."""
        word = plain(term.text)
        is_named = term.text.istitle() and (word.startswith(names) or word in texts.beside.name_parts)
        is_turned = (denies and term.stem in stems("negative")) or (implies_denial and term.before == "not")
        return is_named or is_turned or term.among(texts.beside.keys)

    return [term for term in required if term in absent and not is_there(term)]


def _core(texts: TextPair, missing: Sequence[Term]) -> list[Term]:
    """Without the background from earlier requests, the words of instruction, and labels such as "Link:"."""
    labels = {term for clause in texts.expected.clauses if clause.is_label for term in clause.terms}
    # "The meeting" may be called by its name.
    idle = stems("instruction", "label") if any(map(texts.is_known, texts.extra)) else stems("instruction")
    current = (
        term for term in missing if term.stem in texts.background.request.keys or not texts.was_said(term)
    )
    kept = {term for term in current if term.stem not in idle and (term.name or term not in labels)}
    return [term for term in missing if term.value or term in kept]


def _substitutions(texts: TextPair, missing: Sequence[Term]) -> Iterator[Finding]:
    """Other words between the same neighbours: "pay the phone bill" for "pay the water bill"."""
    own = [term for term in texts.extra if not term.value and not term.light]
    rivals = {frame: run for run in _runs(texts.actual, own) for frame in _frames(run)}
    for run in _runs(
        texts.expected, [term for term in missing if not term.value and term.stem not in stems("label")]
    ):
        rival = next((rivals[frame] for frame in _frames(run) if frame in rivals), None)
        if not rival and len(own) == 1 and texts.is_near_copy:
            sides = zip((run[0].frame[0], run[-1].frame[1]), own[0].frame, strict=True)
            rival = own if any(theirs == ours != EDGE for theirs, ours in sides) else None
        is_only_change = len(missing) == len(texts.novel) == 1
        if rival and (texts.is_near_copy or is_only_change or (run[-1].noun and rival[-1].noun)):
            yield suspicion(texts.instead(" ".join(term.text for term in rival), *run), paraphrase=True)


def _runs(reading: Reading, terms: Sequence[Term]) -> Iterator[list[Term]]:
    """The stretches of these terms that no other term interrupts."""
    chosen = set(terms)
    for clause in reading.clauses:
        yield from (list(run) for is_chosen, run in groupby(clause.terms, chosen.__contains__) if is_chosen)


def _frames(run: Sequence[Term]) -> list[tuple[str, str]]:
    frames = [(run[0].before, run[-1].after), (run[0].frame[0], run[-1].frame[1])]
    return [frame for frame in frames if frame != (EDGE, EDGE)]
