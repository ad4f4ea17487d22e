// Everything that the player does happens in order, however slow the connection is.
import { byId } from "../ui/dom.js";
import { say } from "../ui/status.js";
import { Refusal, Unavailable } from "./server.js";

/**
 * `open` and `submit` jobs wait for a server that is away.
 * `panel` jobs come from beside the board, so they report in a toast.
 * @typedef {"open" | "edit" | "submit" | "panel"} Kind
 * @typedef {{kind: Kind, run: () => Promise<void> | void}} Job
 */

/** @type {Job[]} The first is under way. */
const jobs = [];
/** The timer for the next try, while the first job waits for the server to come back. */
let stalled = 0;
/** @type {Job | null} */
let reported = null;

/** @param {Kind} kind @param {Job["run"]} run */
export function enqueue(kind, run) {
  const idle = jobs.length === 0 || stalled !== 0;
  const doubled = kind === "submit" && jobs.at(-1)?.kind === "submit";
  if (!doubled) jobs.push({ kind, run });
  if (idle) drain();
}

/** Drops what was typed ahead of a refusal or an ending. */
export function dropQueued() {
  jobs.splice(1);
}

async function drain() {
  clearTimeout(stalled);
  stalled = 0;
  while (jobs.length && !stalled) {
    const job = jobs[0];
    try {
      // An edit is done at once, so that the next key finds it made.
      const waiting = job.run();
      byId("table").classList.toggle("waiting", Boolean(waiting));
      if (waiting) await waiting;
      jobs.shift();
    } catch (error) {
      fail(job, error);
    }
  }
  byId("table").classList.toggle("waiting", stalled !== 0);
}

/** @param {Job} job @param {unknown} error */
function fail(job, error) {
  if (error instanceof Unavailable && (job.kind === "open" || job.kind === "submit")) {
    const next =
      job.kind === "submit" ? "Your guess will be sent when it is back." : "Trying again…";
    if (reported !== job) say(`${error.message} ${next}`, "wait");
    reported = job;
    stalled = setTimeout(drain, error.seconds * 1000);
    return;
  }
  jobs.length = 0;
  const tone = job.kind === "panel" ? "toast" : "bad";
  if (error instanceof Refusal) say(error.message, tone);
  else if (error instanceof Unavailable) say(`${error.message} Try again in a moment.`, tone);
  else {
    reportError(error);
    say("Something went wrong. Reload to carry on.", tone);
  }
}

addEventListener("online", () => stalled && drain());
