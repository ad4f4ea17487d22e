"""The three steps of a hint, and the check of a draft. They see the clues, never the secret."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from codebreaker.coach.assessment import consistent, describe_remaining
from codebreaker.coach.claims import claims
from codebreaker.coach.dodging import safest_guess
from codebreaker.coach.hints.explanation import Explanation, next_explanation
from codebreaker.coach.hints.recalling import Occasion, recall
from codebreaker.coach.hints.supposing import what_if
from codebreaker.coach.hints.telling import Line
from codebreaker.coach.objection import find_objection
from codebreaker.coach.phrasing import state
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
from codebreaker.game.words import listing, together, tr, trn
from codebreaker.solver.questions import Solver

NO_NOTES = Notes()


@dataclass(frozen=True)
class Sentence:
    """One step of a reason, with the rows that it reads.

    It is inside `depth` suppositions. Unless it states one, `supposing` recalls them: "What if…?"
    """

    text: str
    rows: tuple[int, ...]
    depth: int
    supposing: str | None

    @classmethod
    def of(cls, line: Line, rules: Rules, variant: Variant) -> Self:
        is_inside = line.supposed and line.facts != line.supposed[-1:]
        asked = (what_if(*claims(rules, variant, [fact])) for fact in line.supposed)
        return cls(line.text, line.rows, line.depth, together(*asked) if is_inside else None)


@dataclass(frozen=True)
class Hint:
    """What to say, the rows to highlight, the ids of the facts now told, and a guess to enter.

    With a fact come that `fact` alone, and the `steps` of its reason, which `text` joins.
    `noted` are the ids of the proven notes that it went beyond, and `groundwork` proves those that
    it rests on, for a list in which the notes may no longer be at hand.
    """

    text: str
    rows: tuple[int, ...] = ()
    given: tuple[str, ...] = ()
    guess: str | None = None
    fact: str | None = None
    steps: tuple[Sentence, ...] = ()
    noted: tuple[str, ...] = ()
    groundwork: tuple[Sentence, ...] = ()

    @classmethod
    def of(cls, found: Explanation, rules: Rules, variant: Variant) -> Self:
        return cls(
            together(*(line.text for line in found.lines)),
            found.rows,
            tuple(sorted(fact.id for fact in found.facts)),
            fact=state(rules, variant, found.facts),
            steps=tuple(Sentence.of(line, rules, variant) for line in found.lines),
            noted=tuple(sorted(fact.id for fact in found.noted)),
            groundwork=tuple(Sentence.of(line, rules, variant) for line in found.groundwork),
        )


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
    marked: tuple[int, ...] = ()
    if not rows:
        # Translators: "Them" is the codes that are possible.
        text = tr("Any guess will start to narrow them down.")
    elif found := next_explanation(evidence, variant, given, notes):
        marked = found.rows
        text = trn(
            "Row {rows} is worth another look.",
            "Rows {rows} are worth another look.",
            len(marked),
            rows=listing(marked),
        )
    elif len(rows) == 1:
        text, marked = tr("Row 1 is all there is to go on so far."), (1,)
    else:
        row = min(evidence.rows, key=lambda number: evidence.allowed[number].bit_count())
        # Translators: It rules out the most codes.
        text = tr("Row {row} rules out the most, so it is worth another look.", row=row)
        marked = (row,)
    return Hint(together(describe_remaining(evidence), text), marked)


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
    return Hint.of(found, rules, variant) if found else Hint(_nothing_new(evidence))


def _nothing_new(evidence: Evidence) -> str:
    if evidence.remaining == 1:
        return tr("You already have every position. Put them together and you have the code.")
    if essential_facts(evidence.rules, proven_facts(evidence)):
        return tr("You already have all that is proven about each peg so far.")
    return tr("Nothing is proven yet: any peg could still be in any position.")


def explain_again(
    rules: Rules,
    rows: Sequence[Row],
    variant: Variant,
    given: Sequence[str],
    occasions: dict[int, Occasion],
) -> list[Hint]:
    """The hints that gave these ids, in order. `occasions` are by how many ids came before each."""
    found = recall(consistent(rules, rows), variant, given, occasions)
    return [Hint.of(each, rules, variant) for each in found]


def recommend(
    solver: Solver, rules: Rules, rows: Sequence[Row], variant: Variant, last_guess: bool
) -> Hint:
    """Step 3: the best next guess and what it achieves. A `last_guess` is one that could win."""
    evidence = consistent(rules, rows)
    if evidence.remaining == 1:
        guess, why = evidence.first_code(), tr("It is the only code that fits.")
    elif last_guess:
        guess = evidence.first_code()  # Every code that fits is as likely as any other.
        # Translators: "It" is the guess that the coach suggests, here and in its other remarks.
        why = tr(
            "It fits every clue, so it has a 1 in {codes} chance to win.", codes=evidence.remaining
        )
    else:
        best = best_guess(solver, evidence)
        guess, doubt = best.guess, "" if best.proven else tr("This choice is an estimate.")
        why = together(doubt, describe_gain(evidence, guess))
    return _try(guess, why, variant)


def recommend_safest(solver: Solver, rules: Rules, rows: Sequence[Row], variant: Variant) -> Hint:
    """Step 3 against the dodger, where no guess wins while two codes fit."""
    evidence = consistent(rules, rows)
    guess = safest_guess(solver, evidence).guess
    if evidence.remaining == 1:
        return _try(guess, tr("It is the only code that fits."), variant)
    most = most_left(evidence, guess)
    why = trn("At most {count} code will be left.", "At most {count} codes will be left.", most)
    return _try(guess, why, variant)


def _try(guess: str, why: str, variant: Variant) -> Hint:
    # Translators: {guess} is a list of pegs, such as "Amber, Amber, Blue, Chili".
    return Hint(together(tr("Try {guess}.", guess=variant.spell(guess)), why), guess=guess)


def advise(solver: Solver, rules: Rules, rows: Sequence[Row]) -> Advice:
    """The next guess at another board, whose limit on guesses is unknown."""
    evidence = consistent(rules, rows)
    best = best_guess(solver, evidence)
    if best.remaining == 1:
        text = tr("It is the only code that fits.")
    else:
        # Translators: Both describe a suggested guess.
        quality = tr("Proven best.") if best.proven else tr("The best found, but not proven.")
        text = together(quality, describe_gain(evidence, best.guess))
    return Advice(best.guess, best.remaining, best.proven, text)


def describe_gain(evidence: Evidence, guess: str) -> str:
    """`At most 21 codes will be left.`, and whether `guess` could win."""
    fits = find_objection(list(evidence.rows.values()), guess) is None
    most = most_left(evidence, guess)
    if not fits:
        return trn(
            "It cannot win, but only {count} code will be left.",
            "It cannot win, but at most {count} codes will be left.",
            most,
        )
    if most == 1:
        return tr("It could win, and if not, only 1 code will be left.")
    return trn("At most {count} code will be left.", "At most {count} codes will be left.", most)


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
        return Hint(together(tr("This cannot be the code."), objection.text), (objection.row,))
    return Hint(tr("This could be the code: it fits every clue so far."))


def _check_unfinished(evidence: Evidence, placed: dict[int, str]) -> Hint:
    endings = evidence.space.everything
    for place, peg in placed.items():
        endings &= evidence.space.at(peg, place)
    if not endings:
        return Hint(tr("This cannot become the code: repeats are off."))
    if endings & evidence.codes:
        # Translators: "This" is a guess with some positions still empty.
        return Hint(tr("This could still become the code."))
    rows = rule_out(evidence, endings)
    text = trn(
        "This cannot become the code: no way of finishing it fits row {rows}.",
        "This cannot become the code: no way of finishing it fits rows {rows}.",
        len(rows),
        rows=listing(rows),
    )
    return Hint(text, rows)
