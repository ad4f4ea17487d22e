// The solver page: rows from another board, entered by hand.
/** @import {Input} from "../../ui/keys.js" */
/** @import {Row} from "../../lib/types.js" */

import { catalog, count, describeRules } from "../../lib/catalog.js";
import { isCode, isRules, isVariant } from "../../store/formats.js";
import { Slot } from "../../store/storage.js";
import { Board } from "../../ui/board.js";
import { ask } from "../../ui/confirm.js";
import { button, byId, ignoreDoubleClicks, onPress } from "../../ui/dom.js";
import { History } from "../../ui/history.js";
import { readDigit } from "../../ui/keys.js";
import { EMPTY } from "../../ui/peg.js";
import { readRules, showRules } from "../../ui/rules-form.js";
import { notify, say, withdraw } from "../../ui/status.js";
import { advise } from "./findings.js";

/** @typedef {{variant: string, rules: string, boards: Record<string, Row[]>}} Sheet */

/** @param {any} row @param {string} rules */
const isRow = (row, rules) =>
  isCode(row?.guess, rules) && Array.isArray(row.clue) && row.clue.every(Number.isInteger);
/** @param {[string, any]} entry */
const isBoard = ([rules, rows]) =>
  isRules(rules) && Array.isArray(rows) && rows.every((row) => isRow(row, rules));
/** @type {Slot<Sheet>} Each rule set keeps its own rows, so changing the rules loses none. */
const slot = new Slot(
  "sessionStorage",
  "solver",
  {
    variant: isVariant,
    rules: isRules,
    boards: (boards) => boards instanceof Object && Object.entries(boards).every(isBoard),
  },
  "This tab’s list of rows",
);
const sheet = slot.read() ?? { variant: "color", rules: "4x6r", boards: {} };
const variant = () => catalog.variants[sheet.variant];
const rows = () => sheet.boards[sheet.rules] ?? [];

const rulesForm = byId("choose", HTMLFormElement);
const useShapes = byId("use-shapes", HTMLInputElement);
const clueForm = byId("clue", HTMLFormElement);
/** @type {number | null} The row being edited. */
let editing = null;

const board = new Board(variant(), catalog.rules[sheet.rules], onInput);
const list = new History(
  "Edit row",
  (index) => edit(index),
  (index) => {
    const drop = button("✕", () => remove(index), { "aria-label": `Remove row ${index + 1}` });
    ignoreDoubleClicks(drop);
    drop.addEventListener("click", (event) => event.stopPropagation());
    return [drop];
  },
);

/** @param {Input} input */
function onInput(input) {
  if (input.type !== "submit") return board.edit(input);
  const missing = ["exact", "misplaced"].find((name) => clueForm[name].value === "");
  if (board.draft.includes(EMPTY)) {
    say("Fill every position of the guess first.", "bad");
    board.focus();
  } else if (missing) {
    say(`Choose the clue’s ${missing} count.`);
    clueForm[missing][0].focus();
  } else submit();
}

/** Takes the row at once, so that typing can go on, and hands it back if it is refused. */
function submit() {
  const [before, index] = [rows(), editing];
  /** @type {Row} */
  const row = {
    guess: board.draft,
    clue: [Number(clueForm.exact.value), Number(clueForm.misplaced.value)],
  };
  change(before.toSpliced(index ?? before.length, 1, row), (cause) => {
    change(before);
    edit(index, row);
    say(cause, "bad");
  });
  byId("submit").scrollIntoView({ block: "nearest" });
}

/**
 * @param {number | null} index A row to take into the entry row, or null for a new one.
 * @param {Row} [row] What to enter for it.
 */
function edit(index, row = index === null ? undefined : rows()[index]) {
  editing = index;
  const isOld = index !== null;
  board.fill(row?.guess);
  clueForm.reset();
  if (row) [clueForm.exact.value, clueForm.misplaced.value] = row.clue;
  const number = (index ?? rows().length) + 1;
  byId("entry-number").textContent = `${number}`;
  byId("submit").textContent = isOld ? `Update row ${number}` : "Add row";
  byId("cancel").hidden = !isOld;
  list.mark(isOld ? [number] : []);
  if (isOld) say(`Editing row ${number}.`);
  board.focus();
}

/** @param {number} index */
function remove(index) {
  const [before, draft] = [rows(), editing === null ? board.draft : ""];
  change(before.toSpliced(index, 1));
  board.fill(draft);
  notify("removed", `Row ${index + 1} was removed.`, { label: "Undo", act: () => change(before) });
}

/** @param {Row[]} next @param {(cause: string) => void} [refused] */
function change(next, refused) {
  sheet.boards[sheet.rules] = next;
  slot.write(sheet);
  draw(refused);
}

/** @param {(cause: string) => void} [refused] */
function draw(refused) {
  say("");
  withdraw("removed");
  list.show(variant(), rows(), true);
  edit(null);
  byId("reset").parentElement?.toggleAttribute("hidden", rows().length === 0);
  advise(
    { variant: sheet.variant, rules: sheet.rules, rows: rows() },
    {
      edit,
      remove,
      refused,
      mark: (numbers) => editing === null && list.mark(numbers),
      correct: (index, clue) => change(rows().with(index, { ...rows()[index], clue })),
      use(guess) {
        edit(null);
        board.fill(guess);
        say("Play it, then choose the clue that it got.");
        clueForm.exact[0].focus();
      },
    },
  );
}

function setUp() {
  const rules = catalog.rules[sheet.rules];
  useShapes.checked = sheet.variant === "shapes";
  byId("color-rules").hidden = useShapes.checked;
  byId("settings").textContent = describeRules(sheet.rules, variant().noun);
  for (const radio of clueForm.querySelectorAll("input")) {
    radio.parentElement?.toggleAttribute("hidden", Number(radio.value) > rules.positions);
  }
  board.setUp(variant(), rules);
  byId("keys").textContent = `Type the ${variant().noun}s, Enter, the two counts, Enter`;
  draw();
}

rulesForm.addEventListener("change", ({ target }) => {
  sheet.variant = useShapes.checked ? "shapes" : "color";
  sheet.rules = variant().only_rules ?? readRules(rulesForm);
  slot.write(sheet);
  setUp();
  if (target instanceof HTMLElement) target.focus();
});

clueForm.addEventListener("keydown", (event) => {
  const { name } = /** @type {HTMLInputElement} */ (event.target);
  const digit = readDigit(event);
  if (event.key === "Enter") onInput({ type: "submit" });
  else if (digit === null || digit > board.rules.positions) return;
  else {
    clueForm[name].value = digit;
    clueForm.misplaced[Number(clueForm.misplaced.value)].focus();
  }
  event.preventDefault();
});

onPress("cancel", () => draw());
onPress("reset", async () => {
  const loss = `That removes ${count(rows().length, "row")}.`;
  if (await ask("Start over?", loss, "Remove")) change([]);
});

showRules(rulesForm, sheet.rules);
setUp();
