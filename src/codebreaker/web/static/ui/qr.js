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
  const isOpen = () => toggle.getAttribute("aria-expanded") === "true";
  let drawn = "";

  async function draw() {
    const [url, isWanted] = [field.value, isOpen()];
    picture.toggleAttribute("hidden", !isWanted || url !== drawn);
    if (!isWanted || url === drawn) return;
    try {
      const wanted = () => url === field.value && isOpen();
      const code = await engine.callWhile(wanted, "qr", { url: new URL(url).href });
      if (!code) return;
      const { size, path } = code;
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
    toggle.setAttribute("aria-expanded", `${!isOpen()}`);
    await draw();
    picture.scrollIntoView({ block: "nearest" });
  });
  return draw;
}
