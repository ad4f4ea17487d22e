// Opening and closing the menu: all of it on a narrow screen, and its More on any.
import { byId } from "../../ui/dom.js";

const menuButton = () => /** @type {HTMLElement} */ (document.querySelector(".menu"));

/** @param {boolean} isOpen */
function show(isOpen) {
  menuButton().setAttribute("aria-expanded", `${isOpen}`);
  byId("more", HTMLDetailsElement).open = false;
}

/** Focus goes back to whichever control opened it. */
export function closeMenu() {
  show(false);
  const opener = menuButton().offsetWidth ? menuButton() : byId("more").firstElementChild;
  /** @type {HTMLElement} */ (opener).focus();
}

export function setUpLinks() {
  const [button, more] = [menuButton(), byId("more", HTMLDetailsElement)];
  const isOpen = () => button.getAttribute("aria-expanded") === "true";

  /** @param {Event} event */
  function closeIfOutside({ target }) {
    if (!(target instanceof Element && target.closest(".menu, #menu"))) show(false);
  }

  button.addEventListener("click", () => show(!isOpen()));
  // Not `click`, which iOS does not send for a tap on plain text.
  document.addEventListener("pointerdown", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && (isOpen() || more.open)) closeMenu();
  });
  // Back must not return to a page with its menu open.
  addEventListener("pagehide", () => show(false));
  button.setAttribute("aria-expanded", "false");
}
