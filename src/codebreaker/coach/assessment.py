"""Where a game on another board stands: the count, the facts, or what went wrong. No solver."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from codebreaker.coach.phrasing import state
from codebreaker.deduce.conflict import Suspect, find_conflict, find_suspects
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, proven_facts
from codebreaker.deduce.knowledge import essential_facts
from codebreaker.deduce.proof import prove
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, Variant
from codebreaker.game.words import listing, together, tr, trn


@dataclass(frozen=True)
class Finding:
    """A proven statement, and a smallest set of rows that proves it."""

    text: str
    rows: tuple[int, ...]


@dataclass(frozen=True)
class Assessment:
    """What the rows come to. `codes` is empty unless few fit.

    When none fits, `conflict` is a smallest set of rows that cannot all be right, and `suspects`
    are those of them that could be the only mistake, if any could.
    """

    remaining: int
    summary: str
    codes: tuple[str, ...] = ()
    facts: tuple[Finding, ...] = ()
    suspects: tuple[Suspect, ...] = ()
    conflict: tuple[int, ...] = ()
    solved: bool = False


def assess(rules: Rules, rows: Sequence[Row], variant: Variant = COLOR) -> Assessment:
    """Where `rows` stand. They may contradict each other."""
    evidence = Evidence(rules, rows)
    if not evidence.remaining:
        return _in_conflict(evidence)
    won = [number for number, row in evidence.rows.items() if row.clue.exact == rules.positions]
    # Translators: {guesses} is how many guesses it took.
    summary = tr("Solved in {guesses}.", guesses=won[0]) if won else describe_remaining(evidence)
    facts = _findings(evidence, variant)
    return Assessment(evidence.remaining, summary, evidence.few_codes(), facts, solved=bool(won))


def consistent(rules: Rules, rows: Sequence[Row]) -> Evidence:
    """The evidence of `rows`. Raises `InputError`, naming the rows to check, if no code fits."""
    evidence = Evidence(rules, rows)
    if not evidence.remaining:
        raise InputError(_in_conflict(evidence).summary)
    return evidence


def describe_remaining(evidence: Evidence) -> str:
    """`208 codes still fit.`"""
    codes = evidence.remaining
    if not evidence.rows:
        return trn("{count} code is possible.", "All {count} codes are possible.", codes)
    return trn("Only {count} code still fits.", "{count} codes still fit.", codes)


def _findings(evidence: Evidence, variant: Variant) -> tuple[Finding, ...]:
    """One line for all the statements of a kind that rest on the same rows."""
    lines: dict[tuple[tuple[int, ...], frozenset[object]], set[Fact]] = defaultdict(set)
    for statement in essential_facts(evidence.rules, proven_facts(evidence)):
        rows, kinds = prove(evidence, statement), frozenset(fact.kind for fact in statement)
        # Where several colors are not is a tangle, unless it can be read off a single row.
        apart = "not_at" in kinds and len(rows) > 1
        lines[rows, statement if apart else kinds] |= statement
    return tuple(
        Finding(state(evidence.rules, variant, facts), rows) for (rows, _), facts in lines.items()
    )


def _in_conflict(evidence: Evidence) -> Assessment:
    suspects, conflict = find_suspects(evidence), find_conflict(evidence)
    if len(conflict) == 1:
        cause = tr(
            "No secret can give row {row} its clue. Correct or remove that row.", row=conflict[0]
        )
    elif suspects:
        # Translators: {rows} is a number, or a list such as "1 or 3". "Them" is the clues.
        cause = trn(
            "Check row {rows}: a different clue there would make them agree.",
            "Check row {rows}: a different clue for one would make them agree.",
            len(suspects),
            rows=listing((suspect.row for suspect in suspects), "or"),
        )
    elif len(conflict) == 2:
        cause = tr(
            "More than one row is wrong. Start with rows {rows}, "
            "which cannot both be right: correct or remove one.",
            rows=listing(conflict),
        )
    else:
        cause = tr(
            "More than one row is wrong. Start with rows {rows}, which cannot all be right: "
            "correct or remove one.",
            rows=listing(conflict),
        )
    summary = together(tr("No code fits these clues."), cause)
    return Assessment(0, summary, suspects=suspects, conflict=conflict)
