// Answers the cases of test_rules.py with the page's copy of the rules. JSON in, JSON out.
import { readFileSync } from "node:fs";
import { linkOf } from "../../src/codebreaker/web/static/lib/puzzles.js";
import { clueOf } from "../../src/codebreaker/web/static/rules/clue.js";
import { pointsOf, replay } from "../../src/codebreaker/web/static/rules/game.js";
import { readPlainLink } from "../../src/codebreaker/web/static/rules/link.js";
import { normalSeed, secretOf } from "../../src/codebreaker/web/static/rules/secret.js";

const { catalog, kind, cases } = JSON.parse(readFileSync(0, "utf8"));
const ANSWERS = {
  seed: normalSeed,
  secret: (puzzle) => secretOf(puzzle, catalog.rules[puzzle.rules]),
  clue: ([secret, guess]) => clueOf(secret, guess),
  read: (address) => readPlainLink(catalog, address),
  write: ([puzzle, result]) => linkOf(puzzle, result),
  async game(round) {
    const [variant, size] = [catalog.variants[round.variant], catalog.rules[round.rules]];
    const played = replay(round, { secret: await secretOf(round, size), variant, size });
    return (
      played && {
        ...played,
        secret: undefined,
        points: pointsOf(variant, played.status, played.rows.length),
      }
    );
  },
};
console.log(JSON.stringify(await Promise.all(cases.map((each) => ANSWERS[kind](each)))));
