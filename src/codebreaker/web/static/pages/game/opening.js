// Which round a game page opens with: the one in its address, the one in this tab, or a new one.
/** @import {Link, Round} from "../../lib/types.js" */

import { enqueue } from "../../engine/queue.js";
import { daysBefore, today } from "../../lib/calendar.js";
import { count, dailyKey, puzzleKey } from "../../lib/catalog.js";
import { isUnderWay } from "../../store/attempts.js";
import { tally } from "../../store/results.js";
import { scored } from "../../store/tally.js";
import { notify, say, withdraw } from "../../ui/status.js";
import { catchUp, openDaily } from "./daily.js";
import { tellHost } from "./host.js";
import { admit, dailyAddress, draw } from "./starting.js";
import { active, begin, move, on, page, revive, view } from "./table.js";

const isDaily = page.name === "daily";

/** @param {Round} kept @param {Link | null} link */
function continues(kept, link) {
  if (link) return puzzleKey(kept) === puzzleKey(link);
  return !isDaily || kept.date === today() || isUnderWay(kept);
}

/** @param {Round} kept Whether it was put on the table. */
async function carryOn(kept) {
  if (isDaily && (await catchUp(kept))) return true;
  const revived = await revive(active, kept);
  if (revived) begin(revived, kept);
  return revived !== null;
}

/** @param {Link | null} link Whether it opened here, rather than on another page. */
async function openNew(link) {
  const fresh = isDaily && !link ? undefined : await draw(link?.seed, link?.rules);
  if (fresh && fresh.daily !== isDaily) {
    const claim = new URLSearchParams(location.search).get("claim");
    const address = fresh.daily ? dailyAddress(fresh) : fresh.link;
    location.replace(claim === null ? address : `${address}&claim=${encodeURIComponent(claim)}`);
    return false;
  }
  if (fresh && !isDaily) begin(await admit(fresh));
  else await openDaily(fresh);
  return true;
}

/** @param {number} claim */
async function acceptChallenge(claim) {
  await move({ type: "challenge", claim });
  tellHost("open", view.round);
  say(view.status === "playing" ? `${view.latest} Your friend took ${claim}.` : view.latest);
  const first = tally().of(view.round).find(scored);
  if (first && first.id !== view.round.id) {
    const yours = scored(first) === "win" ? `took ${count(first.guesses.length, "guess")}` : "lost";
    notify("played", `You have played this one: your first attempt ${yours}.`);
  }
}

/** A link opens at once, so the game that it displaces stays on offer. @param {Round} displaced */
function offerBack(displaced) {
  const act = () => enqueue("panel", async () => void (await carryOn(displaced)));
  notify("displaced", "This link replaced your unfinished game.", { label: "Go back to it", act });
}

export async function open() {
  const kept = active.read();
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // Going back to the address of an earlier puzzle must not cost the game in progress.
  const link = arrival?.type === "back_forward" && isUnderWay(kept) ? null : page.link;
  const continued = kept && continues(kept, link) && (await carryOn(kept));
  if (!continued && !(await openNew(link))) await new Promise(() => {}); // The page is leaving.
  if (link?.notice) notify("link", link.notice);
  if (link?.claim) await acceptChallenge(link.claim);
  if (!isDaily && kept && isUnderWay(kept) && link && !continues(kept, link)) offerBack(kept);
  if (!continued && link && puzzleKey(link) === dailyKey(daysBefore(today(), -1))) {
    notify("early", "This is tomorrow’s daily. Finish it today, and it cannot add to your streak.");
  }
  on("show", () => withdraw("displaced"));
}
