"""Browsers that lack newer features, played by a Chromium that has had them taken away."""

import pytest

from codebreaker.game.puzzle import Puzzle
from codebreaker.game.rules import Rules
from tests.browser.player import link

# Whatever the fonts, a line holds "seed " and 17 UTF-16 units, which is inside a character.
WATCH_SEED = """window.lines = [];
CanvasRenderingContext2D.prototype.measureText = (text) => ({ width: 25 * text.length });
CanvasRenderingContext2D.prototype.fillText = (text, x, y) => {
  if (text.startsWith("seed ")) lines.length = 0;
  if (x < 700 && y > 480) lines.push(text);
};"""
CHARACTERS = {
    "surrogate pair": "\U00020bb7",
    "accents": "q\u0323\u0302",
    "flag": "\U0001f1f3\U0001f1ff",
    "skin tone": "\U0001f44d\U0001f3fd",
    "joined emoji": "\U0001f469\u200d\U0001f680",
}


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=CHARACTERS)
def test_a_long_seed_wraps_on_the_card_between_whole_characters(player, character):
    player.page.add_init_script(f"delete Intl.Segmenter; {WATCH_SEED}")
    seed = character * 12
    player.open(link(seed)).guess(Puzzle("color", Rules.parse("4x6r"), seed).secret)
    lines = player.page.evaluate("lines")
    assert "".join(lines) == f"seed {seed}"
    assert {line.replace(character, "") for line in lines} == {"seed ", ""}
