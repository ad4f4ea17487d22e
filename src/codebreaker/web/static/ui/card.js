// The result card. It draws clues only: never a guess, nor the secret.
/** @import {RowEntry, Snapshot, Variant} from "../lib/types.js" */

import { fullDay } from "../lib/dates.js";
import { tr, trp } from "../lib/words.js";
import { pins } from "./board/peg.js";

// A card looks the same whichever theme it was made in. These are the board's colors in theme.css.
const [NIGHT, TRAY, RIM, SOCKET, CAP] = ["#161d3b", "#232e58", "#3b4879", "#111831", "#3d4a82"];
const [INK, MUTED, GOLD, PLATE] = ["#f5f7ff", "#bcc5e8", "#ffd666", "#d9c9a3"];
/** @type {Record<string, string>} */
const PINS = { exact: "#111", misplaced: "#fff", none: "#a08f68" };
const EMBLEM = ["#e69f00", "#0072b2", "#009e73", "#cc79a7"];
const BOARD = { left: 700, top: 40, width: 436, height: 544 };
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

/** In smaller type, if it would be too wide. @param {Pen} pen @param {string} text @param {[size: number, weight: number, color: string]} type */
function fitType(pen, text, [size, ...style], width = TEXT_WIDTH) {
  setType(pen, size, ...style);
  setType(pen, Math.floor(size * Math.min(1, width / pen.measureText(text).width)), ...style);
}

/** @param {Pen} pen @param {string} text @param {[size: number, weight: number, color: string]} type @param {number} y */
function drawLine(pen, text, type, y, indent = 0) {
  fitType(pen, text, type, TEXT_WIDTH - indent);
  pen.fillText(text, LEFT + indent, y, TEXT_WIDTH - indent);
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
  const text = tr("seed {seed}", { seed });
  let size = 30;
  do {
    size -= 2;
    setType(pen, size, 600, INK);
  } while (size > 8 && wrap(pen, text).length > 3);
  for (const [index, line] of wrap(pen, text).entries()) {
    pen.fillText(line, LEFT, 516 + index * size * 1.3);
  }
}

/** @param {Pen} pen @param {string} color @param {[x: number, y: number, width: number, height: number, radius: number]} box */
function fillBox(pen, color, box) {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(...box);
  pen.fill();
}

/** A glossy peg or pin. @param {Pen} pen @param {string} color @param {number} x @param {number} y @param {number} radius */
function drawBead(pen, color, x, y, radius) {
  const gloss = pen.createRadialGradient(x - radius * 0.35, y - radius * 0.5, 0, x, y, radius);
  gloss.addColorStop(0, "#fff8");
  gloss.addColorStop(0.35, "#fff0");
  gloss.addColorStop(0.6, "#0000");
  gloss.addColorStop(1, "#0003");
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  for (const fill of [color, gloss]) {
    pen.fillStyle = fill;
    pen.fill();
  }
}

/** Pins in a line on their plate, around a center. @param {Pen} pen @param {string[]} kinds @param {{x: number, y: number, height: number, across: number}} place */
function drawPlate(pen, kinds, { x, y, height, across }) {
  const width = across * (kinds.length - 1) + height * 1.1;
  fillBox(pen, PLATE, [x - width / 2, y - height / 2, width, height, height * 0.28]);
  for (const [index, kind] of kinds.entries()) {
    const center = x + (index - (kinds.length - 1) / 2) * across;
    drawBead(pen, PINS[kind], center, y, height * (kind === "none" ? 0.11 : 0.36));
    pen.strokeStyle = PINS.exact;
    pen.lineWidth = 1.5;
    if (kind !== "none") pen.stroke();
  }
}

/** What the pins mean, centered at the foot of the board. @param {Pen} pen @param {boolean} hasBulls */
function drawLegend(pen, hasBulls) {
  const words = hasBulls
    ? [trp("pin", "bull"), trp("pin", "cow")]
    : [trp("pin", "exact"), trp("pin", "misplaced")];
  const [pin, gap, y] = [38, 28, BOARD.top + 513];
  fitType(pen, words.join(""), [22, 500, MUTED], BOARD.width - 2 * pin - 3 * gap);
  const widths = words.map((word) => pin + pen.measureText(word).width);
  let x = BOARD.left + (BOARD.width - widths[0] - gap - widths[1]) / 2;
  pen.textAlign = "left";
  for (const [index, kind] of ["exact", "misplaced"].entries()) {
    drawPlate(pen, [kind], { x: x + 15, y, height: 26, across: 0 });
    pen.fillStyle = MUTED;
    pen.fillText(words[index], x + pin, y + 1);
    x += widths[index] + gap;
  }
}

/** The board: its lid still shut, each row's clue, and what the pins mean. @param {Pen} pen @param {RowEntry[]} rows @param {boolean} hasBulls */
function drawBoard(pen, rows, hasBulls) {
  const { left, top, width, height } = BOARD;
  const [middle, positions] = [left + width / 2, rows[0].guess.length];
  fillBox(pen, SOCKET, [left, top + 10, width, height, 32]);
  fillBox(pen, RIM, [left, top, width, height, 32]);
  fillBox(pen, TRAY, [left + 2, top + 2, width - 4, height - 4, 30]);
  fillBox(pen, SOCKET, [left + 16, top + 16, width - 32, 80, 20]);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (let index = 0; index < positions; index += 1) {
    const x = middle + (index - (positions - 1) / 2) * 63;
    drawBead(pen, CAP, x, top + 56, 28);
    setType(pen, 26, 700, INK);
    pen.fillText("?", x, top + 58);
  }
  const step = Math.min(376 / rows.length, 76);
  const across = Math.min(Math.max(step * 0.82, 46), 270 / positions + 4);
  const plate = { x: middle, height: Math.min(step * 0.85, across), across };
  for (const [index, { clue }] of rows.entries()) {
    const y = top + 296 + (index - (rows.length - 1) / 2) * step;
    drawPlate(pen, pins(clue, positions), { ...plate, y });
    setType(pen, 22, 500, MUTED);
    pen.fillText(`${index + 1}`, middle - (across * positions) / 2 - 30, y + 1);
  }
  drawLegend(pen, hasBulls);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{variant: Variant, round: Snapshot, rows: RowEntry[], status: string, day: string | null,
 *   score: string, headline: string, settings: string}} view
 */
export function drawCard(canvas, view) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  fillBox(pen, NIGHT, [0, 0, canvas.width, canvas.height, 0]);
  for (const [index, color] of EMBLEM.entries()) {
    drawBead(pen, color, LEFT + 13 + 30 * (index % 2), 85 + 30 * (index >> 1), 13);
  }
  pen.textAlign = "left";
  pen.textBaseline = "alphabetic";
  drawLine(pen, view.day ? tr("Codebreaker daily") : view.variant.title, [48, 700, INK], 117, 76);
  drawLine(pen, view.score, [176, 800, view.status === "won" ? GOLD : MUTED], 322, -6);
  drawLine(pen, view.headline, [38, 600, INK], 386);
  if (view.day) {
    drawLine(pen, fullDay(view.day), [38, 600, INK], 548);
  } else {
    drawLine(pen, view.settings, [28, 400, MUTED], 472);
    drawSeed(pen, view.round.seed);
  }
  drawBoard(pen, view.rows, view.variant.has_bulls);
}
