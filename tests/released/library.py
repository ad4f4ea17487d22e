"""The uses of the Python API whose results are recorded."""

import dataclasses
import datetime
import inspect
import pickle

import codebreaker
from codebreaker import coach
from tests.released.recording import without_wording

_NAMES = {name: getattr(module, name) for module in (codebreaker, coach) for name in module.__all__}
_RULES = codebreaker.Rules(4, 6, True)
_GIVEN = {
    "date": datetime.date,
    "rules": _RULES,
    "game": codebreaker.Game(codebreaker.Puzzle("color", _RULES, "42")),
    "shapes": codebreaker.Game(codebreaker.Puzzle("shapes", codebreaker.Rules(4, 6, False), "42")),
}
_SEEDS = [
    "42",
    "042",
    "daily-2026-03-29",
    " Misty  OTTER ",
    "cafe\u0301",
    "Stra\u00dfe",
    "\U0001f9a6",
]

CALLABLES = [
    *("Rules", "Rules.parse", "Rules.codes", "score", "Clue", "Puzzle", "Puzzle.daily"),
    *("Game", "Game.guess", "Game.reveal", "suggest", "Suggestion", "review", "Review", "Move"),
]
EXPRESSIONS = [
    "issubclass(InputError, ValueError)",
    "Rules.parse(' 5X8U ')",
    "Rules(positions=6, colors=8, repeats=True).size",
    "str(rules), rules.size, rules.letters, rules.code_at(7), rules.read_code('1 1 2 2')",
    "next(rules.codes()), list(Rules.parse('4x6u').codes())[-1]",
    "Rules.parse(rules)",
    "Rules.parse('4x6')",
    "Rules(7, 6, True)",
    "score('AABC', 'ABCA')",
    "score(secret='amber, amber, blue, chili', guess='1111') == (2, 0)",
    "Clue(1, 2).exact, Clue(1, 2).misplaced",
    "score('AABC', 'ABC')",
    "Puzzle('Color', rules, ' Misty  OTTER ')",
    "Puzzle.daily(date(2026, 3, 29))",
    "game.puzzle.secret, game.puzzle.kind.max_guesses",
    "Puzzle('shapes', rules, '42')",
    "Puzzle('color', rules, '')",
    "Puzzle('color', '4x6r', '42')",
    "game.guess('AABB').guess('cdef')",
    "Game(game.puzzle, ['1122'], True)",
    "Game(game.puzzle, iter(['1122'])).guesses",
    "game.guess('AABB').rows[0].clue.exact, game.guess('AABB').guesses_left",
    "game.status, game.guess('FEFC').status, game.reveal().status",
    "Game(game.puzzle, ('AABB',) * 12).status",
    "game.guess('FEFC').points, shapes.points, shapes.guess('ABCD').guess('DFEB').points",
    "Game(shapes.puzzle, ('ABCD',) * 8).points",
    "game.guess('FEFC').guess('AABB')",
    "game.guess('AAB')",
    "shapes.guess('AABB')",
    "shapes.reveal()",
    "suggest(rules)",
    "suggest(rules, [('AABB', (1, 1))])",
    "suggest(rules=rules, rows=iter([['1122', [1, 1]]]))",
    "suggest(rules, {'AABB': (1, 1)}.items()) == suggest(rules, {('AABB', (1, 1))})",
    "Game(game.puzzle, {'CDEF': None, 'AABB': None}.keys()).guesses",
    "suggest(rules, game.guess('AABB').guess('CDEF').rows)",
    "suggest(rules, [('AABB', (0, 0)), ('ABCD', (3, 0))])",
    "suggest(rules, [('AABB', (1, 1))] * 31)",
    "review(rules, 'FEFC', ['AABB', 'CDEF', 'EFFC', 'FEFC'])",
    "review(shapes.puzzle.rules, secret='4652', guesses=iter(['1234']), variant='shapes')",
    "review(rules, 'FEFC', ['FEFC', 'AABB'])",
]


def _plain(value):
    """`value` as JSON that tells a tuple from a list, and keeps the names of fields."""
    if dataclasses.is_dataclass(value):
        fields = {
            each.name: _plain(getattr(value, each.name)) for each in dataclasses.fields(value)
        }
        return {"frozen": value.__dataclass_params__.frozen, **fields}
    if isinstance(value, tuple):
        names = getattr(value, "_fields", None)
        items = [_plain(item) for item in value]
        return {"tuple": items} | ({"names": " ".join(names)} if names else {})
    return value


def result(expression):
    """What `expression` comes to after being pickled, or that it is refused."""
    try:
        value = eval(expression, _NAMES | _GIVEN)
    except codebreaker.InputError:
        return "InputError"
    return without_wording(_plain(pickle.loads(pickle.dumps(value))))


def parameters(name):
    """Each parameter's name, how it may be passed, and its default."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(eval(name, dict(_NAMES))).parameters.values()
    ]


def secrets(variant, rules):
    """The secrets of the sample seeds."""
    parsed = codebreaker.Rules.parse(rules)
    return " ".join(codebreaker.Puzzle(variant, parsed, seed).secret for seed in _SEEDS)
