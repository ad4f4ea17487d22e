// The menu of a narrow screen.

export function setUpLinks() {
  const button = /** @type {HTMLElement} */ (document.querySelector(".menu"));
  const links = /** @type {HTMLElement} */ (document.getElementById("menu"));

  const isOpen = () => button.getAttribute("aria-expanded") === "true";

  /** @param {boolean} open */
  const show = (open) => button.setAttribute("aria-expanded", String(open));

  /** @param {Event} event */
  function closeIfOutside(event) {
    const target = /** @type {Node} */ (event.target);
    if (!button.contains(target) && !links.contains(target)) show(false);
  }

  button.addEventListener("click", () => show(!isOpen()));
  // Not `click`, which iOS does not send for a tap on plain text.
  document.addEventListener("pointerdown", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    show(false);
    button.focus();
  });
  // Back must not return to a page with its menu open.
  addEventListener("pagehide", () => show(false));
  show(false);
}
