"""The three steps of a hint, and the check of a draft. They see the clues, never the secret."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from codebreaker.coach.assessment import consistent, describe_remaining
from codebreaker.coach.hints.explanation import next_explanation
from codebreaker.coach.hints.telling import Line
from codebreaker.coach.objection import find_objection
from codebreaker.coach.phrasing import numbered, phrase, sentence
from codebreaker.coach.suggestion import Suggestion, best_guess, most_left
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import proven_facts
from codebreaker.deduce.knowledge import essential_facts
from codebreaker.deduce.proof import rule_out
from codebreaker.game.notes import Notes
from codebreaker.game.pegs import EMPTY, read_pegs
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import count
from codebreaker.solver.questions import Solver

NO_NOTES = Notes()


@dataclass(frozen=True)
class Sentence:
    """One step of a reason, with the rows that it reads.

    It is inside `depth` suppositions. Unless it states one, they are what it is `supposing`.
    """

    text: str
    rows: tuple[int, ...]
    depth: int
    supposing: str | None

    @classmethod
    def of(cls, line: Line, rules: Rules, variant: Variant) -> Self:
        is_inside = line.supposed and line.facts != line.supposed[-1:]
        supposing = phrase(rules, variant, line.supposed) if is_inside else None
        return cls(line.text, line.rows, line.depth, supposing)


@dataclass(frozen=True)
class Hint:
    """What to say, the rows to highlight, the ids of the facts now told, and a guess to enter.

    With a fact come that `fact` alone, and the `steps` of its reason, which `text` joins.
    """

    text: str
    rows: tuple[int, ...] = ()
    given: tuple[str, ...] = ()
    guess: str | None = None
    fact: str | None = None
    steps: tuple[Sentence, ...] = ()


@dataclass(frozen=True)
class Advice(Suggestion):
    """A suggestion, with how sure it is and what it achieves."""

    text: str


def survey(
    rules: Rules,
    rows: Sequence[Row],
    variant: Variant,
    given: Collection[str] = (),
    notes: Notes = NO_NOTES,
) -> Hint:
    """Step 1: how many codes fit, and the rows behind what `explain` would say next."""
    evidence = consistent(rules, rows)
    remaining = describe_remaining(evidence)
    if not rows:
        return Hint(f"{remaining} Any guess will start to narrow them down.")
    if found := next_explanation(evidence, variant, given, notes):
        verb = "are" if len(found.rows) > 1 else "is"
        look = sentence(f"{numbered('row', found.rows)} {verb} worth another look")
        return Hint(f"{remaining} {look}", found.rows)
    if len(rows) == 1:
        return Hint(f"{remaining} Row 1 is all there is to go on so far.", (1,))
    number = min(evidence.rows, key=lambda number: evidence.allowed[number].bit_count())
    return Hint(
        f"{remaining} Row {number} rules out the most, so it is worth another look.", (number,)
    )


def explain(
    rules: Rules,
    rows: Sequence[Row],
    variant: Variant,
    given: Collection[str] = (),
    notes: Notes = NO_NOTES,
) -> Hint:
    """Step 2: the easiest proven fact that is neither `given` nor in `notes`, with its reason."""
    evidence = consistent(rules, rows)
    found = next_explanation(evidence, variant, given, notes)
    if found is None:
        return Hint(_nothing_new(evidence, variant))
    ids = tuple(sorted(fact.id for fact in found.facts))
    steps = tuple(Sentence.of(line, rules, variant) for line in found.lines)
    text = " ".join(step.text for step in steps)
    fact = sentence(phrase(rules, variant, found.facts))
    return Hint(text, found.rows, ids, fact=fact, steps=steps)


def _nothing_new(evidence: Evidence, variant: Variant) -> str:
    if evidence.remaining == 1:
        return "You already have every position. Put them together and you have the code."
    if essential_facts(evidence.rules, proven_facts(evidence)):
        return f"You already have all that is proven about each {variant.noun} so far."
    return f"Nothing is proven yet: any {variant.noun} could still be in any position."


def recommend(
    solver: Solver, rules: Rules, rows: Sequence[Row], variant: Variant, last_guess: bool
) -> Hint:
    """Step 3: the best next guess and what it achieves. A `last_guess` is one that could win."""
    evidence = consistent(rules, rows)
    if evidence.remaining == 1 or last_guess:
        # Every code that fits is as likely as any other.
        guess = evidence.first_code()
        why = (
            "It is the only code that fits."
            if evidence.remaining == 1
            else f"It fits every clue, so it has a 1 in {evidence.remaining:,} chance to win."
        )
    else:
        best = best_guess(solver, evidence)
        guess, doubt = best.guess, "" if best.proven else "This choice is an estimate. "
        why = doubt + _describe_gain(evidence, guess)
    return Hint(f"Try {variant.spell(guess)}. {why}", guess=guess)


def advise(solver: Solver, rules: Rules, rows: Sequence[Row]) -> Advice:
    """The next guess at another board, whose limit on guesses is unknown."""
    evidence = consistent(rules, rows)
    best = best_guess(solver, evidence)
    if best.remaining == 1:
        text = "It is the only code that fits."
    else:
        quality = "Proven best." if best.proven else "The best found, but not proven."
        text = f"{quality} {_describe_gain(evidence, best.guess)}"
    return Advice(best.guess, best.remaining, best.proven, text)


def _describe_gain(evidence: Evidence, guess: str) -> str:
    """`At most 21 codes will be left.`, and whether `guess` could win."""
    fits = find_objection(list(evidence.rows.values()), guess) is None
    if (most := most_left(evidence, guess)) == 1:
        if fits:
            return "It could win, and if not, only 1 code will be left."
        return "It cannot win, but only 1 code will be left."
    left = f"most {count(most, 'code')} will be left."
    return f"At {left}" if fits else f"It cannot win, but at {left}"


def check_draft(rules: Rules, rows: Sequence[Row], variant: Variant, draft: str) -> Hint:
    """Whether `draft` could be the code, and if not, which rows say so.

    Empty positions are written `_`. Raises `InputError` if it is no draft under these rules.
    """
    evidence = consistent(rules, rows)
    pegs = read_pegs(draft, digits=rules.digits)
    if EMPTY in pegs and len(pegs) == rules.positions:
        placed = {place: peg for place, peg in enumerate(pegs, 1) if peg != EMPTY}
        if placed and set(placed.values()) <= set(rules.letters):
            return _check_unfinished(evidence, placed)
    if objection := find_objection(rows, rules.read_code(draft, variant)):
        return Hint(f"This cannot be the code: {objection.text}.", (objection.row,))
    return Hint("This could be the code: it fits every clue so far.")


def _check_unfinished(evidence: Evidence, placed: dict[int, str]) -> Hint:
    endings = evidence.space.everything
    for place, peg in placed.items():
        endings &= evidence.space.at(peg, place)
    if not endings:
        return Hint("This cannot become the code: repeats are off.")
    if endings & evidence.codes:
        return Hint("This could still become the code.")
    rows = rule_out(evidence, endings)
    return Hint(
        f"This cannot become the code: no way of finishing it fits {numbered('row', rows)}.", rows
    )
