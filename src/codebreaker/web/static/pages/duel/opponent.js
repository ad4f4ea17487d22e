// The coach's turn at the player's code. The player sets its pace, with a press for each row.
/** @import {MatchView} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Table} from "./table.js" */
import { withPegs } from "../../ui/board/peg.js";
import { make, onPress, showText } from "../../ui/dom.js";

/** @param {Shell} shell @param {Table} table @returns {(view: MatchView) => void} */
export function setUpOpponent({ catalog, engine, status, complain }, table) {
  /** @type {Promise<string | null> | null} The guess that the next press makes. */
  let planned = null;

  /** Says what the latest row has taught it. Its call is given the rows alone. @param {MatchView} view */
  async function think(view) {
    const { variant, rules, coach } = view.match;
    const request = { variant, rules, rows: view.rows, strength: coach ?? "expert" };
    try {
      const thought = await engine.callPatiently(
        "duel/think",
        request,
        () => view === table.view,
        (why) => status.say(why, "wait"),
      );
      if (thought?.learned) {
        const row = make("span", { class: "spoken" }, `${view.latest} `);
        const words = withPegs(catalog.variants[variant], thought.learned);
        status.say(`${view.latest} ${thought.learned}`, "coach", [row, ...words]);
      } else if (thought && status.tone === "wait") status.say("");
      return thought?.guess ?? null;
    } catch (error) {
      complain(error, "bad");
      return null;
    }
  }

  onPress("coach-guess", async () => {
    const [{ view }, plan] = [table, planned];
    if (!view || !plan) return;
    planned = null; // Until its row has come, another press does nothing.
    const guess = await plan;
    if (view !== table.view) return;
    const thinkAgain = () => {
      planned = think(view);
    };
    if (guess) table.move("guess", guess, thinkAgain);
    else thinkAgain();
  });

  return (view) => {
    const isItsTurn = view.stage === "breaking" && view.is_coach_breaking;
    showText("coach-guess", view.rows.length ? "Next guess" : "Let the coach guess");
    planned = isItsTurn ? think(view) : null;
  };
}
