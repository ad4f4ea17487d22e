// A link as a QR code, for a friend in the same room. The markup is the macro `qr`.
/** @import {Engine} from "../engine/engine.js" */
/** @import {Tone} from "./status.js" */
import { byId } from "./dom.js";

/** Readers need this many blank squares all round. */
const MARGIN = 4;

/**
 * @param {{engine: Engine, complain: (error: unknown, tone: Tone) => void}} shell
 * @param {HTMLInputElement} field It holds the link.
 * @returns {() => void} To be called when the link has changed.
 */
export function setUpQr({ engine, complain }, field) {
  const [toggle, picture] = [byId("open-qr"), byId("qr")];
  let drawn = "";

  async function draw() {
    const [url, isWanted] = [field.value, toggle.getAttribute("aria-expanded") === "true"];
    picture.toggleAttribute("hidden", !isWanted || url !== drawn);
    if (!isWanted || url === drawn) return;
    try {
      const { size, path } = await engine.call("qr", { url: new URL(url).href });
      if (url !== field.value) return;
      const side = size + 2 * MARGIN;
      picture.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
      picture.firstElementChild?.setAttribute("d", path);
      drawn = url;
      await draw();
    } catch (error) {
      toggle.setAttribute("aria-expanded", "false");
      complain(error, "toast");
    }
  }

  toggle.addEventListener("click", async () => {
    toggle.setAttribute("aria-expanded", `${toggle.getAttribute("aria-expanded") !== "true"}`);
    await draw();
    picture.scrollIntoView({ block: "nearest" });
  });
  return draw;
}
