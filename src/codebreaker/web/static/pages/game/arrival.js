// Taking on the claim in a link, and saying what else the link tells.
/** @import {Shell} from "../shell.js" */
/** @import {Parts} from "./opening.js" */
import { isAnswer, isOwn, outcome } from "./challenges.js";
import { latest } from "./commentary.js";
import { tellHost } from "./host.js";

const OWN = "This link has the same result as yours, so it may be your own.";

/** @param {Shell} shell @param {Parts} parts */
export function setUpArrival({ notices, status }, { game, opening }) {
  opening.opened.listen(({ link, isArrival, secret }) => {
    const isMine = isOwn(link, game.view);
    const claim = isMine ? null : link.claim;
    if (claim && claim !== game.view.round.claim && !isAnswer(link, game.view)) {
      game.record.update((stored) => ({ ...stored, round: { ...stored.round, claim } }));
    }
    const text = link.notice ?? (isMine ? OWN : outcome(link, game.view, secret));
    notices.withdraw("link");
    if (text) notices.notify("link", text);
    if (!claim || !isArrival) return;
    tellHost("open", game.view.round);
    if (game.isPlaying && game.view.round.claim)
      status.say(`${latest(game.view)} Your friend took ${claim}.`);
  });
  game.moved.listen(({ round, secret }) => secret && round.claim && tellHost("complete", round));
}
