// Shows the chosen theme. This blocks the first paint, so that the theme never flashes, and so it
// is a classic script that imports nothing. pages/menu/ tells it of each later choice.
{
  /** @param {string} theme */
  const show = (theme) => {
    document.documentElement.dataset.theme = theme;
    // The browser's own bars follow too.
    const isChosen = theme === "light" || theme === "dark";
    for (const tint of document.querySelectorAll("meta[name=theme-color]")) {
      const its = tint.getAttribute("data-theme");
      const fixed = its === theme ? "all" : "not all";
      tint.setAttribute("media", isChosen ? fixed : `(prefers-color-scheme: ${its})`);
    }
  };

  addEventListener("themechange", (event) => show(/** @type {CustomEvent} */ (event).detail));
  try {
    // store/device-settings.js writes this.
    show(JSON.parse(localStorage["codebreaker:comforts"]).theme);
  } catch {
    // With none stored, or storage blocked, the sheets follow the device.
  }
}
