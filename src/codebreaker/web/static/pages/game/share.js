// Passing a puzzle or a result on.

import { catalog } from "../../lib/catalog.js";
import { byId, download, onPress, showText } from "../../ui/dom.js";
import { say } from "../../ui/status.js";
import { drawCard } from "./card.js";
import { tellHost } from "./host.js";
import { on, variant, view } from "./table.js";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/;
const site = new URL(catalog.public_url || ".", location.href);
const isLocal = LOOPBACK.test(site.hostname);

const panel = byId("share", HTMLDetailsElement);
const link = byId("share-link", HTMLInputElement);
const text = byId("share-text", HTMLTextAreaElement);
const card = byId("card", HTMLCanvasElement);
let wasOver = false;

on("show", () => {
  const { share, settings, round, status } = view;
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
  const isOver = status !== "playing";
  if (isOver !== wasOver) panel.open = isOver;
  wasOver = isOver;
});

/** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} what */
async function copy(field, what) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.select();
    return say(`This browser would not copy it. The ${what} is selected for you to copy.`, "toast");
  }
  say(`Copied the ${what}.`, "toast");
  tellHost("share", view.round);
}

async function openSheet() {
  try {
    const lead = view.share.text ?? `Can you crack this code? ${view.settings}`;
    await navigator.share({ title: variant.title, text: lead, url: link.value });
    tellHost("share", view.round);
  } catch (error) {
    const cancelled = /** @type {Error} */ (error).name === "AbortError";
    if (!cancelled) say("Sharing did not work here. Copy the link instead.", "toast");
  }
}

function saveCard() {
  card.toBlob((blob) => {
    if (!blob) return say("This browser could not make the card.", "toast");
    download(blob, `codebreaker-${variant.key}-${view.round.date}.png`);
    tellHost("share", view.round);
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
