"""Steps and arguments as sentences, each short enough for a phone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from gettext import NullTranslations
from typing import NamedTuple, TypeAlias, TypeVar

from codebreaker.coach.hints.because import because, is_by_color
from codebreaker.coach.hints.clash import clash
from codebreaker.coach.hints.common import common_step
from codebreaker.coach.hints.conclusion import conclude
from codebreaker.coach.hints.grounds import Board, Grounds
from codebreaker.coach.hints.supposing import suppose
from codebreaker.deduce.facts import Fact, out
from codebreaker.deduce.knowledge import Knowledge
from codebreaker.deduce.reasoning.limits import Kind
from codebreaker.deduce.reasoning.sets import FactSet, singles
from codebreaker.deduce.reasoning.steps import Cases, Link, Step, Supposition
from codebreaker.game.words import speaking, together, tr

MAX_LENGTH = 160
"""What fits under the board on a small phone. Only the longest comparisons run a little over."""

Supposed: TypeAlias = tuple[Fact, ...]
_Attempt: TypeAlias = tuple[Grounds, list[Fact]]
_T = TypeVar("_T")


class Line(NamedTuple):
    """A step, while some facts are `supposed`. It draws `facts` from `rows` and `premises`."""

    text: str
    supposed: Supposed = ()
    facts: tuple[Fact, ...] = ()
    rows: tuple[int, ...] = ()
    premises: tuple[Fact, ...] = ()

    @property
    def depth(self) -> int:
        return len(self.supposed)


def tell(board: Board, reason: Link, known: FactSet, supposed: Supposed = ()) -> Iterator[Line]:
    """`reason`, to someone who has been told the `known` facts."""
    if isinstance(reason, Cases):
        yield from _cases(board, reason, known)
    elif isinstance(reason, Supposition):
        yield from _supposition(board, reason, known, supposed)
    elif not reason.facts:
        yield _clash(board, reason, known, supposed)
    elif reason.length:
        yield from _step(board, reason, known, supposed)


def tell_all(
    board: Board, reasons: Iterable[Link], known: FactSet, supposed: Supposed = ()
) -> Iterator[Line]:
    """One reason after another."""
    latest = supposed[-1:]
    for reason in reasons:
        if board.is_shown_whole:
            board = replace(board, just_said=Knowledge(board.space.rules, latest).facts)
        for line in tell(board, reason, known, supposed):
            latest = line.facts
            yield line
        known |= board.space.known(board.space.members(reason.facts))


def _suppose(board: Board, lead: str, supposed: Supposed) -> Line:
    (claim,) = board.claims(supposed[-1:])
    return Line(together(lead, suppose(claim)), supposed, supposed[-1:])


def _settle(board: Board, lead: str, shown: FactSet, supposed: Supposed = ()) -> Line:
    facts = board.space.members(shown)
    return Line(together(lead, conclude(board.claims(facts))), supposed, tuple(facts))


def _supposition(
    board: Board, reason: Supposition, known: FactSet, outer: Supposed
) -> Iterator[Line]:
    doubt = board.space.opposites(reason.facts)
    supposed = *outer, *board.space.members(doubt)
    # Translators: A second supposition follows, while the first still stands.
    yield _suppose(board, tr("Keep that, and go further.") if outer else "", supposed)
    yield from tell_all(board, reason.body, known | board.space.implied[doubt], supposed)
    # Translators: Each follows a contradiction. The first ends only the inner of two suppositions.
    ending = tr("That case fails.") if outer else tr("That cannot be.")
    yield _settle(board, ending, reason.facts, outer)


def _cases(board: Board, reason: Cases, known: FactSet) -> Iterator[Line]:
    leads = tr("There are two cases."), tr("Now take the other case.")
    cases = reason.fact, board.space.opposites(reason.fact)
    for lead, case, body in zip(leads, cases, reason.bodies, strict=True):
        supposed = tuple(board.space.members(case))
        yield _suppose(board, lead, supposed)
        yield from tell_all(board, body, known | board.space.implied[case], supposed)
    yield _settle(board, tr("Both cases agree."), reason.facts)


def _premises(board: Board, step: Step, known: FactSet) -> list[Fact]:
    """The plainest facts that cover the step's: "Amber is out", not "not in position 2"."""
    space, premises = board.space, step.premises & ~board.space.granted
    if step.limit.kind not in (Kind.PLACED, Kind.PLACES_LEFT):
        denied = space.members(premises & ~space.positive)
        premises |= space.of(out(fact.letter) for fact in denied) & known
    if step.limit.kind == Kind.EXACT_AT_LEAST:
        # That a placed peg keeps others out is never said, so the placed peg is named instead.
        for placed in singles(known & space.positive & ~step.facts):
            barred = space.implied[placed] & step.limit.facts
            if barred & space.strongest(premises) and not barred & ~step.premises:
                premises |= placed
    return space.members(space.strongest(premises))


def _clash(board: Board, step: Step, known: FactSet, supposed: Supposed) -> Line:
    premises = _premises(board, step, known)
    attempts = [Grounds(board, step, premises, is_brief) for is_brief in (False, True)]
    text = clash(_first_to_fit(attempts, clash))
    return Line(text, supposed, (), step.limit.rows, tuple(premises))


def _step(board: Board, step: Step, known: FactSet, supposed: Supposed) -> Iterator[Line]:
    """As many lines as the step's facts need, the most useful first."""
    premises = _premises(board, step, known)
    untold = sorted(board.space.members(board.space.strongest(step.facts)), key=_telling_order)
    while untold:
        attempts = [*_attempts(Grounds(board, step, premises, is_brief=False), untold)]
        attempt = _first_to_fit(attempts, partial(_wording, premises))
        text, facts = _wording(premises, attempt), attempt[1]
        yield Line(text, supposed, tuple(facts), step.limit.rows, tuple(premises))
        untold = [fact for fact in untold if fact not in facts]


def _attempts(full: Grounds, untold: list[Fact]) -> Iterator[_Attempt]:
    """Ever shorter sentences: with fewer colors' facts, and then without naming the premises."""
    letters = list(dict.fromkeys(fact.letter for fact in untold))
    premises = full.premises
    if is_by_color(full):
        letters = letters[:1]
        premises = [fact for fact in premises if fact.letter not in letters]
    for is_brief in (False, True):
        grounds = Grounds(full.board, full.step, premises, is_brief)
        for number in range(len(letters), 0, -1):
            yield grounds, [fact for fact in untold if fact.letter in letters[:number]]


def _wording(premises: list[Fact], attempt: _Attempt) -> str:
    grounds, facts = attempt
    claims = grounds.board.claims(facts + _other_limits(facts, premises))
    return common_step(grounds, claims) or together(because(grounds, facts), conclude(claims))


def _first_to_fit(attempts: Sequence[_T], wording: Callable[[_T], str]) -> _T:
    """Or else the last. It goes by plain English, so that every language gets the same parts."""
    with speaking(NullTranslations()):
        return next((each for each in attempts if len(wording(each)) <= MAX_LENGTH), attempts[-1])


def _telling_order(fact: Fact) -> tuple[bool, int, str]:
    """An upper limit, or where a color is not, is the least useful news and the first to wait."""
    minor = fact.kind in ("not_at", "at_most") and fact.number > 0
    return minor, fact.number, fact.letter


def _other_limits(facts: list[Fact], premises: list[Fact]) -> list[Fact]:
    """The premises that turn a new "at least twice" or "at most twice" into "exactly twice"."""
    pairs = {"at_least": "at_most", "at_most": "at_least"}
    return [each for each in premises if (each.letter, pairs.get(each.kind), each.number) in facts]
