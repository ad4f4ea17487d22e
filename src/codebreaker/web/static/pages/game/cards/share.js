// Passing a puzzle or a result on.
/** @import {View} from "../../../lib/types.js" */
/** @import {Sheets} from "../../../ui/sheets.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Table} from "../table.js" */

import { isLoopback } from "../../../lib/hosts.js";
import { writeMoves } from "../../../lib/moves.js";
import { puzzleKey } from "../../../lib/puzzles.js";
import { drawCard } from "../../../ui/card.js";
import { byId, download, onPress, showText } from "../../../ui/dom.js";
import { setUpQr } from "../../../ui/qr.js";
import { tellHost } from "../host.js";

/** @param {Shell} shell @param {Table} table @param {Sheets} sheets @returns {(view: View) => void} */
export function setUpShare(shell, table, sheets) {
  const { catalog, page, publicUrl, status } = shell;
  const variant = catalog.variants[page.variant];
  const site = new URL(publicUrl);
  const isLocal = isLoopback(publicUrl);
  const link = byId("share-link", HTMLInputElement);
  const text = byId("share-text", HTMLTextAreaElement);
  const card = byId("card", HTMLCanvasElement);
  const withMoves = byId("with-moves", HTMLInputElement);
  const drawQr = setUpQr(shell, link);
  let [shownId, withResult] = ["", ""];

  /** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} what */
  async function copy(field, what) {
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      if (!field.offsetParent) sheets.open("share", byId("share-now"));
      field.focus();
      field.select();
      const instead = `The ${what} is selected for you to copy.`;
      return status.say(`This browser would not copy it. ${instead}`, "toast");
    }
    status.say(`Copied the ${what}.`, "toast");
    tellHost("share", table.view.round);
  }

  async function handToDevice() {
    const { share, settings, round } = table.view;
    try {
      const lead = share.text ?? `Can you crack this code? ${settings}`;
      await navigator.share({ title: variant.title, text: lead, url: withResult });
      tellHost("share", round);
    } catch (error) {
      const cancelled = /** @type {Error} */ (error).name === "AbortError";
      if (!cancelled) status.say("Sharing did not work here. Copy the link instead.", "toast");
    }
  }

  /** One tap: the phone's own way to share, or else the clipboard. A local link needs explaining. */
  function shareNow() {
    const hasResult = Boolean(text.value);
    if (isLocal && !hasResult) return sheets.open("share", byId("share-now"));
    if ("share" in navigator && !isLocal && matchMedia("(pointer: coarse)").matches) {
      return handToDevice();
    }
    return hasResult ? copy(text, "result") : copy(link, "link");
  }

  function saveCard() {
    const { round } = table.view;
    card.toBlob((blob) => {
      if (!blob) return status.say("This browser could not make the card.", "toast");
      download(blob, `codebreaker-${variant.key}-${round.date}.png`);
      tellHost("share", round);
    });
  }

  function drawLink() {
    const { share, round } = table.view;
    const moves = withMoves.checked ? writeMoves(puzzleKey(round), round.guesses) : "";
    withResult = site.href + (share.reply ?? share.link) + moves;
    // A loss that answers no challenge is told only by choice.
    link.value = round.claim || moves ? withResult : site.href + share.link;
    text.value = share.text && !isLocal ? `${share.text}\n${withResult}` : (share.text ?? "");
    drawQr();
  }

  withMoves.addEventListener("change", drawLink);
  byId("share-sheet").hidden = !navigator.share;
  for (const field of [link, text]) field.addEventListener("focus", () => field.select());
  onPress("copy-link", () => copy(link, "link"));
  onPress("copy-text", () => copy(text, "result"));
  onPress("share-sheet", handToDevice);
  onPress("download", saveCard);
  onPress("share-now", shareNow);

  return (view) => {
    const { share, settings, round } = view;
    // Moves go out only by a choice made for this round.
    withMoves.checked &&= round.id === shownId;
    shownId = round.id;
    byId("share-moves").hidden = !share.has_moves;
    drawLink();
    showText("share-about", share.about);
    showText("share-recipe", `${variant.title}, ${settings}, seed ${round.seed}`);
    showText("share-path", `/${(round.claim && share.reply) || share.link}`);
    byId("share-local").hidden = !isLocal;
    byId("share-result").hidden = !share.text;
    card.hidden = !share.score;
    if (share.score) {
      drawCard(card, variant, view);
      card.setAttribute("aria-label", `Result card: ${variant.title}, ${share.score}`);
    }
    showText("share-now", share.text ? "Share result" : "Pass it on");
  };
}
