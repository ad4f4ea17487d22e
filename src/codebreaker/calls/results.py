"""Rounds from a backup, replayed before a browser takes them in."""

from dataclasses import dataclass
from typing import Annotated

from codebreaker.calls.fields import Flag, Limits, Whole
from codebreaker.calls.snapshot import Snapshot
from codebreaker.game.errors import InputError
from codebreaker.game.game import Status
from codebreaker.game.words import tr


@dataclass(frozen=True, kw_only=True)
class Reported(Snapshot):
    """A round. If it is a result, it has the ending that a file gives it."""

    revealed: Annotated[Flag, Limits(True)]
    status: Annotated[Status | None, Limits("revealed")] = None
    points: Whole | None = None


@dataclass(frozen=True, kw_only=True)
class Check:
    results: list[Reported]


@dataclass(frozen=True, kw_only=True)
class Checked:
    """The same rounds, in normal form."""

    rounds: list[Snapshot]


def check_results(request: Check) -> Checked:
    """Replay results. All are refused if one is illegal, or does not end as it says."""
    return Checked(rounds=[_confirm(result) for result in request.results])


def _confirm(result: Reported) -> Snapshot:
    game = result.replay()
    if result.status is None:
        return result.normalized()
    if result.status != game.status or result.status == "playing":
        # Translators: It is a result in a damaged file. “status” is a field, and stays in English.
        raise InputError(tr("Its “status” is not how its guesses end."))
    if result.points != game.points:
        # Translators: It is a result in a damaged file. “points” is a field, and stays in English.
        raise InputError(tr("Its “points” are not what its guesses earn."))
    return result.normalized()
