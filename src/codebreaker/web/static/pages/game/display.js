// Drawing a view: the heading, the lid, the history, and the ending.
/** @import {Variant, View} from "../../lib/types.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Likely} from "./table.js" */
import { Refusal } from "../../engine/engine.js";
import { code, covered } from "../../ui/board/peg.js";
import { byId, showText } from "../../ui/dom.js";

/** @param {View} view */
function drawHeading(view) {
  showText("settings", view.settings);
  showText("seed", view.round.seed);
  showText("used", `${view.rows.length}`);
  showText("left", `${view.left}`);
  showText("best", `${view.best_exact}/${byId("table").dataset.positions}`);
  showText("standing", view.why_practice ? "Practice" : "First attempt");
  byId("standing").classList.toggle("practice", view.why_practice !== null);
  showText("why", view.why_practice && `: ${view.why_practice}`);
  showText("rivalry", view.status === "playing" ? view.rivalry : null);
  if (view.round.claim === null) document.title = byId("name").textContent;
}

/** @param {View} view */
function drawEnding(view) {
  const over = view.status !== "playing";
  byId("table").classList.toggle("over", over);
  byId("controls").hidden = over;
  byId("ending").hidden = !over;
  byId("thinking").hidden = over;
  for (const id of ["new", "reveal", "invite"]) {
    document.getElementById(id)?.toggleAttribute("hidden", over);
  }
  document.getElementById("replay")?.toggleAttribute("hidden", !over);
  byId("headline").textContent = view.headline;
  byId("verdict").textContent = over ? view.rivalry : "";
}

/** @param {Variant} variant @param {string | null} secret */
function drawLid(variant, secret) {
  const positions = Number(byId("table").dataset.positions);
  byId("secret").replaceChildren(secret ? code(variant, secret) : covered(positions));
}

/** @param {View} view @param {Variant} variant @param {History} rows */
export function drawView(view, variant, rows) {
  byId("table").dataset.status = view.status;
  byId("panels").inert = false;
  drawHeading(view);
  drawLid(variant, view.secret);
  drawEnding(view);
  rows.show(variant, view.rows, view.status === "playing");
}

/** @param {Likely} likely @param {Variant} variant @param {string} settings @param {History} list */
export function drawLikely({ seed, rows }, variant, settings, list) {
  const best = Math.max(0, ...rows.map(({ clue }) => clue[0]));
  showText("settings", settings);
  showText("seed", seed ?? "…");
  showText("used", `${rows.length}`);
  showText("left", `${variant.max_guesses - rows.length}`);
  showText("best", `${best}/${byId("table").dataset.positions}`);
  drawLid(variant, null);
  list.show(variant, rows, false);
}

/** With no server to refuse a link, its explanation takes the game's place. @param {unknown} error */
export function explainBrokenLink(error) {
  const explanation = document.getElementById("broken-link");
  if (!(error instanceof Refusal && explanation instanceof HTMLTemplateElement)) throw error;
  for (const id of ["heading", "table", "panels", "controls"]) byId(id).hidden = true;
  byId("table").dataset.status = "refused";
  document.body.classList.remove("game");
  explanation.after(explanation.content);
  byId("cause").textContent = error.message;
  const heading = /** @type {HTMLElement} */ (byId("cause").previousElementSibling);
  document.title = `${heading.textContent} · Codebreaker`;
  heading.focus();
}
