// The result card. It draws clues only: never a guess, nor the secret.
/** @import {RowEntry, Variant, View} from "../lib/types.js" */
import { pins } from "./peg.js";

// A card looks the same whichever theme it was made in.
const [NIGHT, PANEL, LINE, INK, MUTED] = ["#14171c", "#1f242d", "#3d4450", "#f5f2ea", "#a9afba"];
const STRIPE = ["#e69f00", "#0072b2", "#d55e00", "#f0e442", "#009e73", "#cc79a7", "#56b4e9"];
const [LEFT, TEXT_WIDTH] = [72, 560];
// What a reader sees as one character, as Firefox 115 has no `Intl.Segmenter`: a flag or a code
// point, then its accents, skin tone and flag tags, and whatever a zero-width joiner attaches.
const CHARACTER = /(?:\p{RI}{2}|.)(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {Pen} pen @param {number} size @param {number} weight @param {string} color */
function setType(pen, size, weight, color) {
  pen.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
  pen.fillStyle = color;
}

/** Breaks between words, and inside one only if it is longer than a line. */
function wrap(/** @type {Pen} */ pen, /** @type {string} */ text) {
  const lines = [""];
  const pieces = (text.match(/[^ ]+ ?| /g) ?? []).flatMap((word) =>
    pen.measureText(word).width <= TEXT_WIDTH ? word : (word.match(CHARACTER) ?? []),
  );
  for (const piece of pieces) {
    if (pen.measureText(lines.at(-1) + piece).width > TEXT_WIDTH) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines;
}

/** In the largest type that fits it on three lines. @param {Pen} pen @param {string} seed */
function drawSeed(pen, seed) {
  let size = 32;
  do {
    size -= 2;
    setType(pen, size, 600, INK);
  } while (size > 8 && wrap(pen, `seed ${seed}`).length > 3);
  for (const [index, line] of wrap(pen, `seed ${seed}`).entries()) {
    pen.fillText(line, LEFT, 492 + index * size * 1.3);
  }
}

/** @param {Pen} pen @param {string} kind @param {number} x @param {number} y @param {number} radius */
function drawPin(pen, kind, x, y, radius) {
  pen.beginPath();
  pen.lineWidth = radius * 0.3;
  pen.arc(x, y, radius * (kind === "none" ? 0.18 : 0.85), 0, 2 * Math.PI);
  pen.strokeStyle = pen.fillStyle = kind === "none" ? LINE : INK;
  pen.stroke();
  if (kind !== "misplaced") pen.fill();
}

/** @param {Pen} pen @param {RowEntry[]} rows */
function drawClues(pen, rows) {
  pen.fillStyle = PANEL;
  pen.beginPath();
  pen.roundRect(700, 52, 436, 530, 28);
  pen.fill();
  const positions = rows[0].guess.length;
  const step = Math.min(440 / rows.length, 310 / positions, 72);
  const across = Math.max(step, 46);
  const left = 940 - (across * (positions - 1)) / 2;
  const top = 296 - (step * (rows.length - 1)) / 2;
  pen.textBaseline = "middle";
  for (const [index, { clue }] of rows.entries()) {
    const y = top + index * step;
    setType(pen, 24, 500, MUTED);
    pen.textAlign = "right";
    pen.fillText(`${index + 1}`, left - across / 2 - 16, y);
    for (const [place, kind] of pins(clue, positions).entries()) {
      drawPin(pen, kind, left + place * across, y, step * 0.36);
    }
  }
  pen.textAlign = "left";
  for (const [kind, x] of Object.entries({ exact: 796, misplaced: 916 })) {
    drawPin(pen, kind, x, 548, 9);
    setType(pen, 22, 500, MUTED);
    pen.fillText(kind, x + 18, 548);
  }
}

/** @param {HTMLCanvasElement} canvas @param {Variant} variant @param {View} view */
export function drawCard(canvas, variant, view) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, color] of STRIPE.entries()) {
    pen.fillStyle = color;
    pen.fillRect((index * canvas.width) / STRIPE.length, 0, canvas.width, 12);
  }
  pen.textAlign = "left";
  pen.textBaseline = "alphabetic";
  setType(pen, 54, 700, INK);
  pen.fillText(variant.title, LEFT, 124, TEXT_WIDTH);
  setType(pen, 168, 800, view.status === "won" ? STRIPE[0] : MUTED);
  pen.fillText(view.share.score ?? "", LEFT - 6, 298, TEXT_WIDTH);
  setType(pen, 36, 600, INK);
  pen.fillText(view.headline ?? "", LEFT, 362, TEXT_WIDTH);
  setType(pen, 28, 400, MUTED);
  pen.fillText(view.settings, LEFT, 446, TEXT_WIDTH);
  drawSeed(pen, view.round.seed);
  drawClues(pen, view.rows);
}
