// Taking on the claim in a link, and saying what else the link tells.
/** @import {Shell} from "../shell.js" */
/** @import {Parts} from "./opening.js" */
import { tr, trn } from "../../lib/words.js";
import { isAnswer, isOwn, outcome } from "./challenges.js";
import { latest } from "./commentary.js";
import { tellHost } from "./host.js";

/** @param {Shell} shell @param {Parts} parts */
export function setUpArrival({ notices, status }, { game, opening }) {
  opening.opened.listen(({ link, isArrival, secret }) => {
    const isMine = isOwn(link, game.view);
    const claim = isMine ? null : link.claim;
    if (claim && claim !== game.view.round.claim && !isAnswer(link, game.view)) {
      game.record.update((stored) => ({ ...stored, round: { ...stored.round, claim } }));
    }
    const own = tr("This link has the same result as yours, so it may be your own.");
    const text = link.notice ?? (isMine ? own : outcome(link, game.view, secret));
    notices.withdraw("link");
    if (text) notices.notify("link", text);
    if (!claim || !isArrival) return;
    tellHost("open", game.view.round);
    // Translators: The count is of guesses.
    const took = trn("Your friend took {count}.", "Your friend took {count}.", claim);
    if (game.isPlaying && game.view.round.claim) status.say(`${latest(game.view)} ${took}`);
  });
  game.moved.listen(({ round, secret }) => secret && round.claim && tellHost("complete", round));
}
