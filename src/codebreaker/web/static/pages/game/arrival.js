// Taking in the friend's result that a link brings, and telling a host page what happens.
/** @import {Shell} from "../shell.js" */
/** @import {Parts} from "./opening.js" */
import { tr } from "../../lib/words.js";
import { nameOfFriend } from "../../ui/standings.js";
import { tellHost, tellOfChallenge } from "../host.js";
import { listIsFull, takeLink } from "../links.js";

/** @param {Shell} shell @param {Parts} parts */
export function setUpArrival(shell, { game, opening }) {
  const { notices, store } = shell;

  opening.opened.listen(({ link, isArrival }) => {
    for (const topic of ["link", "sender"]) notices.withdraw(topic);
    if (!isArrival) return;
    const { outcome, sender, damaged } = takeLink(shell, game.view.round, link, location);
    const damage =
      damaged === "sender"
        ? tr("The sender’s name in this link is unreadable, but the puzzle is whole.")
        : damaged &&
          tr("Your friend’s moves in this link are unreadable, but the puzzle is whole.");
    if (link.notice || damage) notices.notify("link", `${link.notice ?? damage}`);
    if (outcome === "own") notices.notify("sender", tr("This is your own link."));
    if (outcome === "full") notices.notify("sender", listIsFull());
    const removed = outcome === "removed" && sender && store.friends.find(sender.id);
    if (removed) {
      const text = tr("This link is from someone you removed: {name}.", {
        name: nameOfFriend(removed),
      });
      const act = () => store.friends.edit(removed.id, { isRemoved: false });
      notices.notify("sender", text, { label: tr("Add back"), act });
    }
    if (outcome === "taken" && sender?.name && sender.name === store.player.name) {
      const act = () => store.friends.edit(sender.id, { into: store.player.id });
      const text = tr("This link has your name. Is it from another device of yours?");
      notices.notify("sender", text, { label: tr("Yes, it is mine"), act });
    }
    if (link.claim && outcome !== "own") tellOfChallenge("open", game.view.round);
  });
  game.moved.listen(({ round, secret, status }) => {
    if (!secret) return;
    if (round.claim || store.friends.at(round).length) tellOfChallenge("complete", round);
    tellHost("end", { tool: round.variant, seed: round.seed, status });
  });
}
