// The masthead's menu, on every page. It runs before the first paint, so that the theme never flashes.
import { Comforts } from "../../store/comforts.js";
import { setUpComforts, showTheme } from "./comforts.js";
import { setUpLinks } from "./links.js";

function main() {
  const comforts = new Comforts(window);
  showTheme(comforts.read().theme);
  addEventListener("DOMContentLoaded", () => {
    setUpLinks();
    setUpComforts(comforts);
  });
  addEventListener("storage", ({ key }) => comforts.shelf.announce(key));
  addEventListener("pageshow", (event) => event.persisted && comforts.shelf.announce(null));
}

main();
