import subprocess
import sys

READ_A_BOOK = """
import importlib, pkgutil, sys

sys.modules["numpy"] = sys.modules["numba"] = None  # Importing either now fails.

from codebreaker import Clue, Rules, solver
from codebreaker.game.rows import Row

for module in pkgutil.iter_modules(solver.__path__):
    importlib.import_module(f"codebreaker.solver.{module.name}")

rules = Rules.parse("4x7r")
opening = solver.book.look_up(rules, ())
respelled = opening.guess.translate(str.maketrans("ABCDEFG", "GFEDCBA"))[::-1]
rows = solver.canonical.canonical_rows(rules, (Row(respelled, Clue(1, 1)),))
print(opening.total, rows[0].guess == opening.guess, solver.book.look_up(rules, rows).proven)
"""


def test_the_solver_is_imported_and_its_books_are_read_without_numpy_or_numba():
    printed = subprocess.check_output([sys.executable, "-c", READ_A_BOOK], text=True)
    assert printed == "11228 True True\n"
