// Drawing a view: the heading, the history, and the ending.
import { catalog } from "../../lib/catalog.js";
import { byId, ignoreDoubleClicks, showText } from "../../ui/dom.js";
import { code, numberedRows } from "../../ui/peg.js";
import { on, page, rows, variant, view } from "./table.js";

function drawHeading() {
  const { positions } = catalog.rules[view.round.rules];
  showText("settings", view.settings);
  showText("seed", view.round.seed);
  showText("used", `${view.rows.length}`);
  showText("left", `${view.left}`);
  showText("best", `${view.best_exact}/${positions}`);
  showText("standing", view.why_practice ? "Practice" : "First attempt");
  byId("standing").classList.toggle("practice", view.why_practice !== null);
  showText("why", view.why_practice && `· Practice: ${view.why_practice}.`);
  const playing = view.status === "playing";
  showText("rivalry", playing ? view.rivalry : null);
}

function drawEnding() {
  const over = view.status !== "playing";
  // Restart must not rise to where the thumb that ended the game still is.
  if (over && byId("ending").hidden) byId("share").after(byId("moves"));
  if (!over && !byId("ending").hidden) byId("thinking").before(byId("moves"));
  byId("controls").hidden = over;
  byId("ending").hidden = !over;
  byId("thinking").hidden = over;
  for (const id of ["new", "reveal"]) document.getElementById(id)?.toggleAttribute("hidden", over);
  byId("headline").textContent = view.headline;
  byId("verdict").textContent = over ? view.rivalry : "";
  byId("secret").replaceChildren(...(view.secret ? [code(variant, view.secret)] : []));
}

on("show", () => {
  byId("table").dataset.status = view.status;
  byId("panels").inert = false;
  byId("entry-number").textContent = `${view.rows.length + 1}`;
  drawHeading();
  drawEnding();
  rows.show(variant, view.rows, view.status === "playing");
  byId("recap").replaceChildren(...numberedRows(variant, view.rows));
  rows.showBlanks(variant);
  // The daily keeps its own address, so that a bookmark opens each day's puzzle.
  history.replaceState(null, "", page.name === "daily" ? "daily" : view.link);
  if (view.round.claim == null) document.title = byId("name").textContent;
});

// The ending takes the place of the submit button, under the pointer.
ignoreDoubleClicks(byId("ending"));
