"""Reading a strategy's tree from a file that anyone may have written."""

import functools
import json
import re
from typing import BinaryIO, NamedTuple

from codebreaker.cli.pegs import Pegs
from codebreaker.cli.typed import naming
from codebreaker.game.clue import Clue
from codebreaker.game.errors import InputError, quote
from codebreaker.game.pegs import FROM_ZERO
from codebreaker.game.rows import MAX_ROWS, Row, read_clue
from codebreaker.game.rules import Rules
from codebreaker.solver.strategies import Tree
from codebreaker.study.wording import after

MAX_MEGABYTES = 100
MAX_MARKS = 3_000_000
"""The most brackets and commas, which bounds the values in a file before any is built."""

_FORM = '{"rules": "4x6r", "tree": {"guess": "AABB", "clues": {"1,0": {"guess": ...}}}}'
_TOO_DEEP = f"It is nested too deeply: the limit is {MAX_ROWS} guesses in a game."
_TOTAL = re.compile(r"\s*([0-9]{1,12})(\.0+)?\s*")


class TreeFile(NamedTuple):
    """A file's tree, with every guess and clue in normal form, and what the file says of it."""

    pegs: Pegs
    strategy: str
    total: int | None
    tree: Tree


class _Object(list[tuple[str, object]]):
    """A JSON object as its pairs, so that a key which is given twice is not lost."""


class _CountsFromZeroError(Exception):
    """A guess has a 0, so the digits of the whole tree count from there."""


def read_tree_file(file: BinaryIO, names: str | None) -> TreeFile:
    """Raises `InputError`, naming the place, for anything but a tree of legal guesses and clues.

    `names` are the tree's own pegs, as --pegs gives them.
    """
    top = _read_json(file)
    fields = _fields(top) if isinstance(top, _Object) else {}
    for key in ("rules", "tree"):
        if fields.get(key) is None:
            raise InputError(f'It has no "{key}". A tree file is {_FORM}.')
    rules = Rules.parse(_text(fields, "rules"))
    strategy = _text(fields, "strategy") if fields.get("strategy") else "tree"
    total = None if fields.get("total") is None else _read_total(fields["total"])
    with naming("--pegs"):
        pegs = Pegs.of(rules, None) if names is None else Pegs.own(rules, names)
    try:
        tree = _read_node(pegs, fields["tree"], ())
    except _CountsFromZeroError:
        pegs = Pegs.own(rules, FROM_ZERO[: rules.colors])
        tree = _read_node(pegs, fields["tree"], ())
    return TreeFile(pegs, strategy, total, tree)


def _read_json(file: BinaryIO) -> object:
    """Numbers stay as text, so a guess of 1122 is read as "1122" is."""
    content = file.read(MAX_MEGABYTES * 10**6 + 1)
    if len(content) > MAX_MEGABYTES * 10**6:
        raise InputError(f"It is too large: the limit is {MAX_MEGABYTES} MB.")
    if sum(map(content.count, b"{[,")) > MAX_MARKS:
        raise InputError(f"It is too large: the limit is {MAX_MARKS:,} brackets and commas.")
    try:
        return json.loads(content, object_pairs_hook=_Object, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"It is not JSON: it goes wrong at {place}.") from None
    except UnicodeDecodeError:
        raise InputError("It is not JSON in UTF-8 or UTF-16. Save it as UTF-8.") from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None


def _fields(pairs: _Object) -> dict[str, object]:
    fields = {}
    for key, value in pairs:
        if (name := key.strip().lower()) in fields:
            raise InputError(f"The key {quote(name)} is given twice.")
        fields[name] = value
    return fields


def _text(fields: dict[str, object], key: str) -> str:
    if not isinstance(value := fields[key], str):
        raise InputError(f'"{key}" is text, not {_shown(value)}.')
    return value


def _read_total(value: object) -> int:
    if not isinstance(value, str) or not (number := _TOTAL.fullmatch(value.replace(",", ""))):
        raise InputError(f'"total" is a whole number, not {_shown(value)}.')
    return int(number[1])


def _read_node(pegs: Pegs, node: object, rows: tuple[Row, ...]) -> Tree:
    if len(rows) == MAX_ROWS:
        raise InputError(_TOO_DEEP)
    try:
        guess, branches = _guess_and_branches(pegs, node)
    except InputError as error:
        raise InputError(f"In the tree, {after(pegs.write_unspaced, rows)}: {error}") from None
    tree = Tree(guess=guess)
    for clue, branch in branches.items():
        # Some programs write out the win, or a null for a clue that no secret gives.
        if clue.exact < pegs.rules.positions and branch is not None:
            following = _read_node(pegs, branch, (*rows, Row(guess, clue)))
            tree.setdefault("clues", {})[f"{clue.exact},{clue.misplaced}"] = following
    return tree


def _read_guess(pegs: Pegs, text: str) -> str:
    if "0" in text and not pegs.is_own and "0" not in pegs.rules.digits:
        raise _CountsFromZeroError
    if text.isdecimal() and len(text) < pegs.rules.positions:
        short = f"A code has {pegs.rules.positions} pegs, and {text} has {len(text)}."
        raise InputError(f'{short} If it begins with 0, write it in quotes, as "012".')
    return pegs.read(text)


def _guess_and_branches(pegs: Pegs, node: object) -> tuple[str, dict[Clue, object]]:
    if isinstance(node, str):
        return _read_guess(pegs, node), {}
    fields = _fields(node) if isinstance(node, _Object) else {}
    if "guess" not in fields:
        raise InputError('A node is an object with a "guess", such as {"guess": "AABB"}.')
    guess = _read_guess(pegs, _text(fields, "guess"))
    clues = fields.get("clues") or _Object()
    if not isinstance(clues, _Object):
        raise InputError(f'"clues" is an object such as {{"1,0": ...}}, not {_shown(clues)}.')
    branches = {}
    for key, branch in clues:
        if (clue := _read_key(pegs.rules, key)) in branches:
            raise InputError(f"The clue {quote(key)} is given twice, as {clue.describe()}.")
        branches[clue] = branch
    return guess, branches


_read_key = functools.lru_cache(maxsize=256)(read_clue)


def _shown(value: object) -> str:
    if isinstance(value, list):
        return "an object" if isinstance(value, _Object) else "a list"
    return quote(value) if isinstance(value, str) else json.dumps(value)
