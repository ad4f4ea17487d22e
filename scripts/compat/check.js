// Fails if a script, style sheet or template under a folder needs more than the oldest supported
// browsers have:  node scripts/compat/check.js FOLDER
/** @import {Use} from "./support.js" */
import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isHarmless } from "./harmless.js";
import { scriptUses } from "./scripts.js";
import { styleUses } from "./styles.js";
import { lacking } from "./support.js";
import { syntaxFault } from "./syntax.js";
import { templateUses } from "./templates.js";

/** @param {string} path @param {number} line @param {string} message */
function fail(path, line, message) {
  console.log(`${relative(".", path)}:${line}: ${message}`);
  process.exitCode = 1;
}

/** @param {string} path @param {Use[]} uses */
function judge(path, uses) {
  for (const { feature, line, prefixes } of uses) {
    const browsers = isHarmless(feature) ? [] : lacking(feature, prefixes);
    if (browsers.length > 0) fail(path, line, `${feature} is not in ${browsers.join(", ")}`);
  }
}

const folder = process.argv[2];
const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
/** @param {string} suffix */
const files = (suffix) =>
  names.filter((name) => name.endsWith(suffix)).map((name) => resolve(folder, name));

for (const path of files(".css")) judge(path, styleUses(readFileSync(path, "utf8")));
for (const path of files(".html")) judge(path, templateUses(readFileSync(path, "utf8")));
const scripts = files(".js");
for (const [index, uses] of scriptUses(scripts).entries()) {
  const path = scripts[index];
  const fault = syntaxFault(path, readFileSync(path, "utf8"));
  if (fault) fail(path, fault.line, fault.message);
  judge(path, uses);
}
