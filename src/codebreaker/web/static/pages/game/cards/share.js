// Passing a puzzle or a result on. The text, the link and the QR code say the same.
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */

import { SET_THE_CODE } from "../../../lib/scores.js";
import { together, tr } from "../../../lib/words.js";
import { withCommas } from "../../../ui/board/peg.js";
import { drawCard } from "../../../ui/card.js";
import { byId, download, onPress, showText } from "../../../ui/dom.js";
import { copy, share } from "../../../ui/passing-on.js";
import { setUpQr } from "../../../ui/qr.js";
import { tellOfChallenge } from "../../host.js";
import { ownLink } from "../../links.js";
import { setUpOwnName } from "../../own-name.js";
import { aboutLink, ownResult, resultText, writeScore } from "../challenges.js";
import { headline } from "../commentary.js";

/** @param {Shell} shell @param {Parts} parts */
export function setUpShare(shell, { game }) {
  const { catalog, page, reach, linkTo, status, store } = shell;
  const variant = catalog.variants[page.variant];
  const link = byId("share-link", HTMLInputElement);
  const text = byId("share-text", HTMLTextAreaElement);
  const card = byId("card", HTMLCanvasElement);
  const withMoves = byId("with-moves", HTMLInputElement);
  const drawQr = setUpQr(shell, link);
  const settings = () => catalog.settings[page.variant][game.view.round.rules];
  let [shownId, message] = ["", ""];

  /** 0 unless the round on the board is the one that counts. */
  function score() {
    const result = ownResult(store, game.view);
    return result?.id === game.view.round.id && !game.isPlaying ? store.player.scoreOf(result) : 0;
  }

  /** @param {Promise<boolean> | boolean} wasSent */
  async function noteSent(wasSent) {
    const [{ round }, isResult] = [game.view, score() > 0];
    if (!(await wasSent)) return;
    tellOfChallenge("share", round);
    if (isResult) store.friends.noteReply(round);
  }

  function saveCard() {
    const { date } = game.view.round;
    card.toBlob((blob) => {
      if (!blob) return status.say(tr("This browser could not make the card."), "toast");
      download(blob, `codebreaker-${variant.key}-${date}.png`);
      noteSent(true);
    });
  }

  function drawLink() {
    if (!game.isOpen) return;
    const [{ view }, own] = [game, score()];
    const told = view.round.practice.includes("made") ? SET_THE_CODE : own;
    const path = ownLink(shell, view.round, told, withMoves.checked ? view.round.guesses : []);
    const action = own && store.friends.isWaiting(view.round) ? tr("Reply") : tr("Share");
    message = own
      ? resultText(view, catalog.rules[view.round.rules], own)
      : together(tr("Can you crack this code?"), settings());
    link.value = linkTo(path);
    text.value = reach === "computer" ? message : `${message}\n${link.value}`;
    showText("share-path", `/${path.split("#")[0]}`);
    showText("share-now", action);
    showText("share-title", own ? action : tr("Challenge a friend"));
    showText("share-about", aboutLink(view, own, Boolean(store.player.name)));
    byId("share-name").hidden = !told && !view.day;
    drawQr();
  }

  setUpOwnName(store);
  withMoves.addEventListener("change", drawLink);
  store.friends.changed.listen(drawLink);
  store.results.changed.listen(drawLink);
  byId("share-sheet").hidden = !navigator.share;
  byId("copy-text").classList.toggle("primary", !navigator.share);
  for (const field of [link, text]) field.addEventListener("focus", () => field.select());
  onPress("copy-link", () => noteSent(copy(status, link)));
  onPress("copy-text", () => noteSent(copy(status, text, true)));
  onPress("share-sheet", () =>
    noteSent(share(status, { title: variant.title, text: message, url: link.value })),
  );
  onPress("download", saveCard);

  game.shown.listen((view) => {
    const [{ round, rows }, own] = [view, score()];
    // Moves go out only by a choice made for this round.
    withMoves.checked &&= round.id === shownId;
    shownId = round.id;
    byId("share-moves").hidden = !own || !rows.length;
    drawLink();
    showText(
      "share-recipe",
      withCommas([variant.title, settings(), tr("seed {seed}", { seed: round.seed })]),
    );
    byId("share-card").hidden = !own || round.revealed;
    if (byId("share-card").hidden) return;
    const written = writeScore(view);
    const title = withCommas([
      headline(view),
      ...(round.practice.includes("hinted") ? [tr("with hints")] : []),
    ]);
    drawCard(card, { ...view, score: written, headline: title, settings: settings() });
    card.setAttribute(
      "aria-label",
      tr("Result card: {game}, {score}", { game: variant.title, score: written }),
    );
  });
}
