// The page of one of the three games, or of the dodger.
import { setUpGoal } from "./cards/goal.js";
import { setUpSaves } from "./cards/saves.js";
import { buildPage } from "./page.js";
import { setUpPuzzleForm } from "./starting.js";

function main() {
  buildPage((shell, parts) => {
    const { page, store } = shell;
    if (page.name === "dodger") setUpGoal(shell, parts);
    if (page.name in store.preferences) setUpPuzzleForm(shell, parts);
    if (page.name in store.saves) setUpSaves(shell, parts);
  });
}

main();
