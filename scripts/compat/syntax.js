// Syntax that is too new. One such token stops a whole script, and every script that imports it.
import { basename } from "node:path";
import { parse } from "acorn";

/** Where a script stops parsing, if it does. @param {string} path @param {string} text */
export function syntaxFault(path, text) {
  // This one must run in the browsers that can run nothing else.
  const isNotice = basename(path) === "too-old.js";
  const ecmaVersion = isNotice ? 5 : 2022;
  try {
    parse(text, { ecmaVersion, sourceType: isNotice ? "script" : "module" });
    return undefined;
  } catch (error) {
    const { loc, message } = /** @type {SyntaxError & {loc: {line: number}}} */ (error);
    return { line: loc.line, message: `not ES${ecmaVersion}: ${message}` };
  }
}
