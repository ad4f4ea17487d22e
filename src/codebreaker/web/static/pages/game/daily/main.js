// The daily's page. With a script of its own, no other game loads its calendar.
import { setUpDaily } from "../cards/daily.js";
import { buildPage } from "../page.js";

function main() {
  buildPage(setUpDaily);
}

main();
