// Passing a puzzle or a result on.
/** @import {View} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Table} from "./table.js" */

import { drawCard } from "../../ui/card.js";
import { byId, download, onPress, showText } from "../../ui/dom.js";
import { tellHost } from "./host.js";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/;

/** @param {Shell} shell @param {Table} table @returns {(view: View) => void} */
export function setUpShare({ catalog, page, publicUrl, status }, table) {
  const variant = catalog.variants[page.variant];
  const site = new URL(publicUrl);
  const isLocal = LOOPBACK.test(site.hostname);
  const panel = byId("share", HTMLDetailsElement);
  const link = byId("share-link", HTMLInputElement);
  const text = byId("share-text", HTMLTextAreaElement);
  const card = byId("card", HTMLCanvasElement);
  let wasOver = false;

  /** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} what */
  async function copy(field, what) {
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      field.focus();
      field.select();
      const instead = `The ${what} is selected for you to copy.`;
      return status.say(`This browser would not copy it. ${instead}`, "toast");
    }
    status.say(`Copied the ${what}.`, "toast");
    tellHost("share", table.view.round);
  }

  async function openSheet() {
    const { share, settings, round } = table.view;
    try {
      const lead = share.text ?? `Can you crack this code? ${settings}`;
      await navigator.share({ title: variant.title, text: lead, url: link.value });
      tellHost("share", round);
    } catch (error) {
      const cancelled = /** @type {Error} */ (error).name === "AbortError";
      if (!cancelled) status.say("Sharing did not work here. Copy the link instead.", "toast");
    }
  }

  function saveCard() {
    const { round } = table.view;
    card.toBlob((blob) => {
      if (!blob) return status.say("This browser could not make the card.", "toast");
      download(blob, `codebreaker-${variant.key}-${round.date}.png`);
      tellHost("share", round);
    });
  }

  byId("share-sheet").hidden = !navigator.share;
  for (const field of [link, text]) field.addEventListener("focus", () => field.select());
  onPress("copy-link", () => copy(link, "link"));
  onPress("copy-text", () => copy(text, "result"));
  onPress("share-sheet", openSheet);
  onPress("download", saveCard);
  onPress("to-share", () => {
    panel.open = true;
    panel.scrollIntoView({ block: "nearest" });
    byId("copy-link").focus();
  });

  return (view) => {
    const { share, settings, round } = view;
    link.value = site.href + share.link;
    text.value = share.text && !isLocal ? `${share.text}\n${link.value}` : (share.text ?? "");
    showText("share-about", share.about);
    showText("share-recipe", `${variant.title}, ${settings}, seed ${round.seed}`);
    showText("share-path", `/${share.link}`);
    byId("share-local").hidden = !isLocal;
    byId("share-result").hidden = !share.text;
    card.hidden = !share.score;
    if (share.score) {
      drawCard(card, variant, view);
      card.setAttribute("aria-label", `Result card: ${variant.title}, ${share.score}`);
    }
    const isOver = view.status !== "playing";
    if (isOver !== wasOver) panel.open = isOver;
    wasOver = isOver;
  };
}
