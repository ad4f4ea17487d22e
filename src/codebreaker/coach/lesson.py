"""Choosing the next thing to teach: the easiest proven fact that the player does not have."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from codebreaker.coach.phrasing import numbered, sentence
from codebreaker.coach.reasons import EASIEST_FIRST
from codebreaker.coach.reasons.reason import Board, Reason
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, proven_facts
from codebreaker.deduce.knowledge import Knowledge, essential_facts
from codebreaker.deduce.proof import prove
from codebreaker.game.variant import Variant

MAX_LENGTH = 129
"""What fits under the board on a small phone."""


class Lesson(NamedTuple):
    """A sentence, the facts in it that are news, and rows that are enough to prove them."""

    text: str
    facts: frozenset[Fact]
    rows: tuple[int, ...]


def next_lesson(
    evidence: Evidence, variant: Variant, given: Collection[str], noted: frozenset[Fact]
) -> Lesson | None:
    """The easiest lesson beyond the facts with the ids `given` and those `noted`, if any."""
    proven = proven_facts(evidence)
    # A belief that the rows do not prove is no premise, even if it happens to be right.
    told = {
        fact
        for fact in proven
        if fact.id in given or (fact in noted and fact.opposite not in noted)
    }
    board = Board(evidence.rules, variant, evidence.rows, Knowledge(evidence.rules, told))
    for kind in EASIEST_FIRST:
        for reason in sorted(kind(board), key=lambda reason: len(reason.premises)):
            if worded := _word(board, reason):
                return Lesson(*worded, prove(evidence, reason.premises, using=reason.rows))
    return _without_a_reason(evidence, board, proven)


def _word(board: Board, reason: Reason) -> tuple[str, frozenset[Fact]] | None:
    """The reason with as much of its news as fits. The rest keeps for the next hint."""
    news = {fact for fact in reason.facts if fact not in board.known}
    if not news:
        return None
    obvious = Knowledge(board.rules, (fact for fact in news if fact.kind != "not_at"))
    news -= {fact for fact in obvious.facts if fact.kind == "not_at"}
    topics = list(dict.fromkeys(map(_topic, sorted(news, key=_telling_order))))
    while topics:
        facts = frozenset(fact for fact in news if _topic(fact) in topics)
        conclusion = board.phrase(facts | _other_limits(facts, reason.facts))
        if reason.subject:
            conclusion = conclusion.replace(board.variant.name(reason.subject), "it")
        text = sentence(f"{reason.because}, so {conclusion}")
        if len(text) <= MAX_LENGTH:
            return re.sub(r"(?<=\. )[a-z]", lambda first: first[0].upper(), text), facts
        topics.pop()
    return None


def _topic(fact: Fact) -> tuple[str, bool]:
    """Facts on one topic are told together or not at all."""
    return fact.letter, fact.kind == "not_at"


def _telling_order(fact: Fact) -> tuple[bool, int, str]:
    """An upper limit, or where a color is not, is the least useful news and the first to be cut."""
    minor = fact.kind in ("not_at", "at_most") and fact.number > 0
    return minor, fact.number, fact.letter


def _other_limits(news: frozenset[Fact], facts: Collection[Fact]) -> set[Fact]:
    """The facts that turn a new "at least twice" or "at most twice" into "exactly twice"."""
    return {
        Fact(letter, "at_least" if kind == "at_most" else "at_most", number)
        for letter, kind, number in news
        if kind in ("at_least", "at_most")
    }.intersection(facts)


def _without_a_reason(evidence: Evidence, board: Board, proven: frozenset[Fact]) -> Lesson | None:
    """The fact that the fewest rows prove, which is the one that a player can best check."""
    groups: dict[tuple[tuple[int, ...], frozenset[Fact]], set[Fact]] = defaultdict(set)
    for statement in essential_facts(evidence.rules, proven):
        news = statement - board.known.facts
        if any(fact.kind in ("at_least", "at_most") for fact in news):
            groups[prove(evidence, statement), statement] |= statement
            continue
        # One color's positions are told together when the same rows settle them.
        for fact in sorted(news):
            groups[prove(evidence, [fact]), statement].add(fact)
    if not groups:
        return None
    (rows, _), facts = min(groups.items(), key=lambda group: len(group[0][0]))
    proves = "together prove" if len(rows) > 1 else "alone proves"
    text = sentence(f"{numbered('row', rows)} {proves} that {board.phrase(facts)}")
    return Lesson(text, frozenset(facts - board.known.facts), rows)
