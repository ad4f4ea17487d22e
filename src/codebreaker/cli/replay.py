"""Playing a written tree against every secret, with the game's own scoring and no solver."""

import time
from collections import Counter

from codebreaker.cli.tree_file import TreeFile
from codebreaker.game.clue import compare
from codebreaker.game.rows import Row
from codebreaker.study.figures import histogram_of
from codebreaker.study.results import Result
from codebreaker.study.wording import after


class WrongTreeError(Exception):
    """A tree that does not do what its file says. `secret` is the first that it fails, if any."""

    def __init__(self, message: str, secret: str | None = None) -> None:
        super().__init__(message)
        self.secret = secret


def replay(file: TreeFile) -> Result:
    """The tree's result. Raises `WrongTreeError` if it misses a secret, or its stated total."""
    began = time.perf_counter()
    rules = file.pegs.rules
    lengths = Counter(_guesses_for(secret, file) for secret in rules.codes())
    seconds = time.perf_counter() - began
    result = Result(rules, file.strategy, histogram_of(lengths), seconds, lambda: file.tree)
    if file.total not in (None, result.total):
        raise WrongTreeError(
            f"The tree finds every secret, but its total is {result.total:,}, "
            f"not the {file.total:,} that the file states."
        )
    return result


def _guesses_for(secret: str, file: TreeFile) -> int:
    tree, rows = file.tree, []
    while tree["guess"] != secret:
        clue = compare(secret, tree["guess"])
        rows.append(Row(tree["guess"], clue))
        following = tree.get("clues", {}).get(f"{clue.exact},{clue.misplaced}")
        if following is None:
            write = file.pegs.write_unspaced
            fails = f"The tree fails on the secret {write(secret)}"
            raise WrongTreeError(f"{fails}: it has no guess {after(write, rows)}.", secret)
        tree = following
    return len(rows) + 1
