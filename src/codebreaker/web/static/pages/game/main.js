// A game page: its parts, wired together.
import "./display.js";
import "./guessing.js";
import "./hints.js";
import "./saves.js";
import "./share.js";
import { enqueue } from "../../engine/queue.js";
import { play } from "../../engine/server.js";
import { clock } from "../../lib/calendar.js";
import { count } from "../../lib/catalog.js";
import { onResults, record, tally } from "../../store/results.js";
import { UNSAVED } from "../../store/storage.js";
import { byId, onPress } from "../../ui/dom.js";
import { showReview } from "../../ui/review.js";
import { notify, withdraw } from "../../ui/status.js";
import { tellHost } from "./host.js";
import { open } from "./opening.js";
import { begin, board, on, page, variant, view } from "./table.js";

function drawRecord() {
  if (!view) return;
  const { rounds, bests } = tally().games[variant.key];
  const best = bests.get(view.round.rules);
  const unit = variant.has_points ? "point" : "guess";
  byId("record").textContent = [
    `Completed games: ${tally().completed}`,
    `${count(rounds, "round")} of ${variant.title}`,
    best === undefined ? "no personal best yet" : `personal best: ${count(best, unit)}`,
  ].join(" · ");
}

on("show", drawRecord);
onResults(drawRecord);
on("end", () => {
  const { round, status, points } = view;
  if (!record([{ ...round, status, points, ended: new Date().toISOString() }])) {
    withdraw("unsaved");
    notify("unsaved", `${UNSAVED} This round is not in your progress.`);
  }
  if (round.claim) tellHost("complete", round);
});

onPress("open-review", () => {
  const { round } = view;
  showReview(round, (row) =>
    enqueue("panel", async () => begin(await play(round, { type: "retry", row, now: clock() }))),
  );
});

// A page that comes back from the back-forward cache has missed what happened meanwhile.
addEventListener("pageshow", (event) => event.persisted && location.replace(page.name));

// Keys typed while the puzzle loads wait their turn.
board.focus();
enqueue("open", open);
