// Sees that the page is in the player's language: that of ?lang=, or their last choice, or the
// browser's. If it is not, the same page in that language replaces it. This blocks the first
// paint, so that no other language flashes, and so it is a classic script that imports nothing.
{
  const [CHOICE, LEFT] = ["codebreaker:language", "codebreaker:page-left"];
  const FIELD = /([?&])lang=([^&]*)&?/;
  const root = document.documentElement;
  /** @type {Record<string, string>} An export has a file for each language. A server goes by ?lang=. */
  const files = JSON.parse(root.dataset.languages ?? "");

  /** @template T @param {() => T} use */
  const withStorage = (use) => {
    try {
      return use();
    } catch {
      return undefined; // It is blocked or full, or holds nothing.
    }
  };
  /** @param {string} [tag] */
  const codeOf = (tag) =>
    Object.keys(files).find((code) => code === `${tag}`.toLowerCase().split("-")[0]);
  const fields = () =>
    [...document.querySelectorAll("input")].filter((it) => it.type === "text" && !it.readOnly);
  const queryAlone = () => location.search.replace(FIELD, "$1").replace(/[?&]$/, "");

  /** Whether the page is being left for that. @param {string} [asked] */
  const followChoice = (asked) => {
    const chosen = codeOf(asked);
    if (chosen)
      withStorage(() =>
        localStorage.setItem(
          CHOICE,
          JSON.stringify({ version: 1, code: chosen, seen: Date.now() }),
        ),
      );
    const tags = asked
      ? [asked]
      : [withStorage(() => JSON.parse(localStorage[CHOICE]).code), ...navigator.languages];
    const code = tags.map(codeOf).find(Boolean) ?? "en";
    const query =
      asked || !files[code] ? `?lang=${code}${queryAlone().replace("?", "&")}` : queryAlone();
    const address = new URL(files[code] + query + location.hash, location.href).href;
    if (code === root.lang || address === location.href) return false;
    const left = {
      state: history.state,
      isOpen: Boolean(document.body),
      typed: fields().map(({ value }) => value),
    };
    withStorage(() => sessionStorage.setItem(LEFT, JSON.stringify(left)));
    root.hidden = true;
    stop();
    location.replace(address);
    return true;
  };

  // An address names no language, so that one which is copied opens in its reader's own.
  if (!followChoice(FIELD.exec(location.search)?.[2])) {
    const left = withStorage(() => JSON.parse(sessionStorage[LEFT]));
    const state = left?.state ?? history.state;
    const path = location.pathname.replace(/\/[a-z]{2,3}\.html$/, "/");
    withStorage(() => sessionStorage.removeItem(LEFT));
    // After a choice in mid-play, the hint that was being read comes back, and what was typed.
    if (left?.isOpen) root.dataset.reworded = "";
    addEventListener("load", () => {
      for (const [index, field] of fields().entries()) field.value ||= left?.typed[index] ?? "";
    });
    if (location.host) history.replaceState(state, "", path + queryAlone() + location.hash);
  }
  addEventListener("languagechosen", (event) =>
    followChoice(/** @type {CustomEvent} */ (event).detail),
  );
  addEventListener("pageshow", (event) => event.persisted && followChoice());
}
