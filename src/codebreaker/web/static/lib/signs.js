// The 32 signs of a link's fragment. No chat app takes one for markup or for the link's end.
import { hash } from "./hash.js";

export const SIGNS = "abcdefghijklmnopqrstuvwxyz234567";

/** From 0 to 31. The hash's top bits are well mixed, except by the text's last signs. @param {number} index @param {string} text */
export const digit = (index, text) => hash(`${index}|${text}`) >>> 27;

/** Four signs that show whether the text has changed. @param {string} text */
export const checkOf = (text) => [0, 1, 2, 3].map((index) => SIGNS[digit(index, text)]).join("");

/** @param {number} number @param {number} length */
export const toSigns = (number, length = 1) =>
  number
    .toString(32)
    .padStart(length, "0")
    .replace(/./g, (each) => SIGNS[Number.parseInt(each, 32)]);

/** @param {string} signs */
export const fromSigns = (signs) =>
  [...signs].reduce((number, sign) => 32 * number + SIGNS.indexOf(sign), 0);
