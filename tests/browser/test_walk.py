"""A seeded random walk through ordinary browsing, checked at each step against a small model."""

import random
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from codebreaker import Puzzle, Rules
from tests.browser.player import MISSES, Player, link
from tests.browser.stored import WON
from tests.sweep import thorough

SECRETS = {seed: Puzzle("color", Rules.parse("4x6r"), seed).secret for seed in "abcd"}
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
HAS_GUESS = "([seed, code]) => localStorage[`codebreaker:round:color|4x6r|${seed}`].includes(code)"


@dataclass
class Round:
    guesses: tuple = ()
    is_first: bool = True


@dataclass
class Tab:
    player: Player
    seeds: list = field(default_factory=list)
    index: int = -1

    @property
    def seed(self):
        return self.seeds[self.index]

    def visit(self, seed):
        if self.index < 0 or seed != self.seed:
            self.index += 1
            self.seeds[self.index :] = [seed]


class Walk:
    """Each step does something in the browser and in the model. It returns False if it cannot."""

    def __init__(self, player, rng):
        self.rng, self.tabs = rng, [Tab(player)]
        self.rounds = {seed: Round() for seed in SECRETS}
        self.saved, self.results, self.imported = None, 0, set()
        self.tab, self.python = self.tabs[0], "gone"
        player.page.context.route("**/api/**", self.answer)
        self.open_link()

    def answer(self, route):
        """A slow Python never answers. Only an import needs one that does."""
        if self.python == "there" or route.request.url.endswith("/check"):
            route.continue_()
        elif self.python == "gone":
            route.abort()

    def is_over(self, seed):
        return SECRETS[seed] in self.rounds[seed].guesses

    def open_link(self):
        seed = self.rng.choice(list(SECRETS))
        self.tab.player.open(link(seed))
        self.tab.visit(seed)

    def guess(self):
        seed, played = self.tab.seed, self.rounds[self.tab.seed]
        if self.is_over(seed):
            return False
        code = SECRETS[seed] if len(played.guesses) == 2 else MISSES[len(played.guesses)]
        self.tab.player.settle().press("Clear row").guess(code)
        played.guesses += (code,)
        self.results += self.is_over(seed)
        return True

    def guess_in_two_tabs(self):
        """The second has a whole draft ready before the first submits, and is closed at once."""
        seed, played = self.tab.seed, self.rounds[self.tab.seed]
        if played.guesses:
            return False
        other = self.tab.player.new_tab()
        other.page.add_init_script(DEAF)
        other.open(link(seed)).type(MISSES[1])
        self.tab.player.has_draft(MISSES[1])
        self.tab.player.press("Clear row").guess(MISSES[0])
        other.page.wait_for_function(HAS_GUESS, arg=[seed, MISSES[0]])
        other.type("\n")
        other.has_rows(*MISSES[:2])
        other.page.close()
        played.guesses = tuple(MISSES[:2])
        return True

    def change_python(self):
        self.python = self.rng.choice(["there", "slow", "gone"])

    def close_while_loading(self):
        other = self.tab.player.new_tab()
        other.page.goto(other.url + link(self.rng.choice(list(SECRETS))), wait_until="commit")
        other.type("aa")
        other.page.close()

    def back(self, steps=-1):
        if not 0 <= self.tab.index + steps < len(self.tab.seeds):
            return False
        self.tab.player.go(steps)
        self.tab.index += steps
        return True

    def forward(self):
        return self.back(1)

    def reload(self):
        self.tab.player.reload()

    def new_tab(self):
        self.tab = Tab(self.tab.player.new_tab())
        self.tabs.append(self.tab)
        self.open_link()

    def close(self):
        if len(self.tabs) == 1:
            return False
        self.tabs.remove(self.tab)
        self.tab.player.page.close()
        return True

    def save(self):
        seed, guesses = self.tab.seed, self.rounds[self.tab.seed].guesses
        self.tab.player.press("Save current game")
        if self.saved and self.saved != (seed, guesses[: len(self.saved[1])]):
            self.tab.player.press("Replace")
        self.tab.player.hears("Game saved")
        self.saved = (seed, guesses)

    def resume(self):
        if not self.saved:
            return False
        seed, guesses = self.saved
        old = self.rounds[seed]
        self.tab.player.show("options").sees(f"seed {seed} · {len(guesses)} guess")
        self.tab.player.press("Resume saved game")
        if not self.is_over(seed) and (old.is_first or old.guesses != guesses[: len(old.guesses)]):
            self.tab.player.press("Resume as practice")
        self.tab.player.settle()
        self.rounds[seed] = Round(guesses, is_first=False)
        self.tab.visit(seed)
        return True

    def import_a_win(self):
        seed = self.rng.choice(list(SECRETS))
        played, guesses = self.rounds[seed], (SECRETS[seed],)
        other = self.tab.player.new_tab().open("progress")
        other.upload({**WON, "id": seed, "seed": seed, "guesses": guesses, "claim": None})
        other.hears(f"Imported {int(seed not in self.imported)} new")
        other.page.close()
        self.results += seed not in self.imported
        self.imported.add(seed)
        # The imported one is the earlier first attempt. One under way goes to "Other copies".
        if played.is_first:
            played.guesses = guesses

    def check(self):
        for tab in self.tabs:
            played = self.rounds[tab.seed]
            expect(tab.player.seed).to_have_text(tab.seed)
            tab.player.settle().has_rows(*played.guesses)
            expect(tab.player.standing).to_have_text(
                "First attempt" if played.is_first else "Practice"
            )
        assert len(self.tabs[0].player.results()) == self.results


WEIGHTS = {"guess": 7, "open_link": 3, "back": 3, "forward": 4, "reload": 1, "new_tab": 1}
WEIGHTS |= {"close": 1.5, "save": 1.5, "resume": 1.5, "import_a_win": 0.7}
WEIGHTS |= {"guess_in_two_tabs": 3, "change_python": 1.5, "close_while_loading": 1}


@pytest.mark.parametrize(
    ("keeps_pages", "seed", "steps"),
    [(False, 52374, 0), thorough(False, 1, 45), thorough(True, 2, 45)],
    ids=["each step at least once", "uncached", "cached"],
)
def test_no_round_is_lost_doubled_or_spent(player, seed, steps):
    rng = random.Random(seed)
    walk, taken = Walk(player, rng), []
    while len(taken) < steps or set(taken) != set(WEIGHTS):
        walk.tab = rng.choice(walk.tabs)
        [step] = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        if getattr(walk, step)() is not False:
            taken.append(step)
            print(step, walk.tab.seed)
            walk.check()
    puzzles = len(
        {result["seed"] for result in walk.tabs[0].player.results() if not result["practice"]}
    )
    walk.tabs[0].player.open("progress").sees(f"{puzzles} of {puzzles} first attempt")
