// Passing a puzzle or a result on.
/** @import {Sheets} from "../../../ui/sheets.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Game} from "../game.js" */

import { writeMoves } from "../../../lib/moves.js";
import { puzzleKey } from "../../../lib/puzzles.js";
import { tr } from "../../../lib/words.js";
import { withCommas } from "../../../ui/board/peg.js";
import { drawCard } from "../../../ui/card.js";
import { byId, download, onPress, showText } from "../../../ui/dom.js";
import { copy, share } from "../../../ui/passing-on.js";
import { setUpQr } from "../../../ui/qr.js";
import { isResult, linksOf, resultText, scoreOf } from "../challenges.js";
import { headline } from "../commentary.js";
import { tellHost } from "../host.js";

/** @param {Shell} shell @param {Game} game @param {Sheets} sheets */
export function setUpShare(shell, game, sheets) {
  const { catalog, page, reach, linkTo, status } = shell;
  const variant = catalog.variants[page.variant];
  const isLocal = reach === "computer";
  const link = byId("share-link", HTMLInputElement);
  const text = byId("share-text", HTMLTextAreaElement);
  const card = byId("card", HTMLCanvasElement);
  const withMoves = byId("with-moves", HTMLInputElement);
  const drawQr = setUpQr(shell, link);
  const settings = () => catalog.settings[page.variant][game.view.round.rules];
  const result = () =>
    scoreOf(game.view) && resultText(game.view, catalog.rules[game.view.round.rules]);
  let [shownId, withResult] = ["", ""];

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  async function copyField(field) {
    const reveal = () => sheets.open("share", byId("share-now"));
    if (await copy(status, field, field === text, reveal)) tellHost("share", game.view.round);
  }

  async function handToDevice() {
    const [{ round }, text] = [
      game.view,
      result() || `${tr("Can you crack this code?")} ${settings()}`,
    ];
    if (await share(status, { title: variant.title, text, url: withResult }))
      tellHost("share", round);
  }

  /** One tap: the phone's own way to share, or else the clipboard. A local link needs explaining. */
  function shareNow() {
    const hasResult = Boolean(text.value);
    if (reach !== "anywhere" && !hasResult) return sheets.open("share", byId("share-now"));
    if ("share" in navigator && !isLocal && matchMedia("(pointer: coarse)").matches) {
      return handToDevice();
    }
    return copyField(hasResult ? text : link);
  }

  function saveCard() {
    const { round } = game.view;
    card.toBlob((blob) => {
      if (!blob) return status.say(tr("This browser could not make the card."), "toast");
      download(blob, `codebreaker-${variant.key}-${round.date}.png`);
      tellHost("share", round);
    });
  }

  function drawLink() {
    const [{ round }, links] = [game.view, linksOf(game.view)];
    const moves = withMoves.checked ? writeMoves(puzzleKey(round), round.guesses) : "";
    withResult = linkTo(links.reply ?? links.link) + moves;
    // A loss that answers no challenge is told only by choice.
    link.value = round.claim || moves ? withResult : linkTo(links.link);
    text.value = result() && !isLocal ? `${result()}\n${withResult}` : result();
    drawQr();
  }

  withMoves.addEventListener("change", drawLink);
  byId("share-sheet").hidden = !navigator.share;
  for (const field of [link, text]) field.addEventListener("focus", () => field.select());
  onPress("copy-link", () => copyField(link));
  onPress("copy-text", () => copyField(text));
  onPress("share-sheet", handToDevice);
  onPress("download", saveCard);
  onPress("share-now", shareNow);

  game.shown.listen((view) => {
    const [{ round }, links, score] = [view, linksOf(view), scoreOf(view)];
    // Moves go out only by a choice made for this round.
    withMoves.checked &&= round.id === shownId;
    shownId = round.id;
    byId("share-moves").hidden = !isResult(view) || !view.rows.length;
    drawLink();
    showText("share-about", links.about);
    showText(
      "share-recipe",
      withCommas([variant.title, settings(), tr("seed {seed}", { seed: round.seed })]),
    );
    showText("share-path", `/${(round.claim && links.reply) || links.link}`);
    byId("share-result").hidden = card.hidden = !score;
    if (score) {
      drawCard(card, { ...view, score, headline: headline(view), settings: settings() });
      card.setAttribute(
        "aria-label",
        tr("Result card: {game}, {score}", { game: variant.title, score }),
      );
    }
    showText("share-now", score ? tr("Share result") : tr("Pass it on"));
  });
}
