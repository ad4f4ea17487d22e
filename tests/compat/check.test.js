// The compatibility check, run on small samples, so that no upgrade can make it blind unnoticed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { HARMLESS } from "../../scripts/compat/harmless.js";
import { lacking, parts } from "../../scripts/compat/support.js";

const CHECK = fileURLToPath(new URL("../../scripts/compat/check.js", import.meta.url));

/** The end of a file's name, its text, and what the check must say of it. */
const TOO_NEW = [
  [".js", '"a b".split(/(?<= )/);', "lookbehind_assertion is not in Safari 16, Safari on iOS 16"],
  [".js", 'new RegExp("(?<!a)b");', "lookbehind_assertion"],
  [".js", "/[a--b]/v;", "not ES2022"],
  [".js", 'import a from "./a.json" with { type: "json" };', "not ES2022"],
  [".js", "class A { static {} }", "initialization_blocks"],
  [".js", "await 1;", "await.top_level"],
  [".js", "new Intl.Segmenter();", "Intl.Segmenter is not in Firefox 115"],
  [".js", "Array.fromAsync([]);", "Array.fromAsync"],
  [".js", "const mine = new Set([1]); mine.union(mine);", "Set.union"],
  [".js", "new Map().keys().map(String);", "Iterator.map"],
  [".js", "Object.groupBy([], String);", "Object.groupBy"],
  [".js", "const { groupBy } = Map;", "Map.groupBy"],
  [".js", "Promise.withResolvers();", "Promise.withResolvers"],
  [".js", '"a".isWellFormed();', "String.isWellFormed"],
  [".js", 'document.querySelector("nav")?.showPopover();', "HTMLElement.showPopover"],
  [".js", "JSON.parse('{}').checkVisibility();", "Element.checkVisibility"],
  [".js", 'document.body.ariaLabel = "a";', "Element.ariaLabel"],
  [".js", 'URL.parse("a");', "URL.parse_static"],
  [".js", "AbortSignal.any([]);", "AbortSignal.any_static"],
  [".js", "requestIdleCallback(() => {});", "requestIdleCallback"],
  [".js", 'new CompressionStream("gzip");', "api.CompressionStream"],
  [".js", "document.body.focus({ focusVisible: true });", "options_focusVisible_parameter"],
  [".js", 'addEventListener("scrollend", () => {});', "scrollend_event"],
  [".js", 'document.querySelector("a:has(b)");', "css.selectors.has"],
  [".js", 'document.body.setAttribute("popover", "");', "global_attributes.popover"],
  ["/too-old.js", "[].map((each) => each);", "not ES5"],
  [".css", "a:not(:has(b)) { color: red }", "css.selectors.has is not in Firefox 115"],
  [".css", "a { b { color: red } }", "css.selectors.nesting"],
  [".css", "a { &:hover { color: red } }", "css.selectors.nesting"],
  [".css", "a { @media print { color: red } }", "css.selectors.nesting"],
  [".css", "a { mask-image: none }", "mask-image is not in Chrome 110"],
  [".css", "@media print { a { field-sizing: content } }", "field-sizing"],
  [".css", "a { grid-template-rows: subgrid }", "grid-template-rows.subgrid"],
  [".css", "a { --mixed: color-mix(in srgb, red, blue) }", "color-mix"],
  [".css", "a { color: rgb(from red r g b) }", "relative_syntax"],
  [".css", "a { height: calc(2 * 1lh) }", "length.lh"],
  [".css", "@media (width < 30rem) {}", "range_syntax"],
  [".css", "@media (scripting: none) {}", "media.scripting"],
  [".css", "@container style(--a: 1) {}", "style_queries"],
  [".css", "@starting-style {}", "starting-style"],
  [".html", "<nav popover></nav>", "global_attributes.popover"],
  [".html", '<button {% if a > 1 %}popovertarget="a"{% endif %}>', "button.popovertarget"],
  [".html", '<details name="a"></details>', "details.name"],
  [".html", '<input type="week">', "input.type_week"],
  [".html", "<search></search>", "elements.search"],
];

const FINE = [
  [".js", "[1].toSorted().findLast(Boolean); structuredClone(Object.hasOwn({}, 'a'));"],
  [".js", "const ours = { union() {}, showPopover() {} }; ours.union(); ours.showPopover();"],
  [".js", "// Not /(?<= )/, and not Intl.Segmenter.\n/(?<name>a)/; async () => await 1;"],
  [".css", "a { -webkit-mask-image: none; mask-image: none }"],
  [".css", "@supports selector(:has(a)) { a:has(b) { color: red } }"],
  [".css", '@container (min-width: 1px) { a[title=":has"] { height: 1svh; content: "1lh" } }'],
  [".html", "{# <nav popover> #}<dialog inert>popover</dialog>"],
  [".html", '<link rel="manifest" href="a.json">'],
];

/** Checks the samples together. Each starts on line 2 of its own file. @param {string[][]} samples */
function check(samples) {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  try {
    for (const [index, [ending, text]] of samples.entries()) {
      const path = join(folder, `${index}${ending}`);
      mkdirSync(dirname(path), { recursive: true });
      const isModule = ending === ".js";
      writeFileSync(path, `${isModule ? "export {};" : ""}\n${text}`);
    }
    return spawnSync(process.execPath, [CHECK, "."], { cwd: folder, encoding: "utf8" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("what is too new fails the check, which names its file and line", () => {
  const { status, stdout, stderr } = check(TOO_NEW);
  const lines = stdout.replaceAll("\\", "/").split("\n");
  const missed = TOO_NEW.filter(
    ([ending, , words], index) =>
      !lines.some((line) => line.startsWith(`${index}${ending}:2: `) && line.includes(words)),
  );
  assert.deepEqual({ status, stderr, missed }, { status: 1, stderr: "", missed: [] });
});

test("what is supported, guarded, harmless or only looks new passes", () => {
  const { status, stdout, stderr } = check(FINE);
  assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: "", stderr: "" });
});

test("only features that some supported browser lacks are listed as harmless", () => {
  const needless = Object.keys(HARMLESS).filter((feature) =>
    [feature, ...parts(feature)].every((each) => lacking(each).length === 0),
  );
  assert.deepEqual(needless, []);
});
