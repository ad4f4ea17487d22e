// A chat's links, which wait in the tab on their way from the menu of any page to Friends.
import { StorageArea } from "./area.js";

/** @param {Pick<Window, "sessionStorage">} browser */
export function openPastedLinks(browser) {
  const area = new StorageArea(() => browser.sessionStorage, { notify() {}, withdraw() {} });
  return {
    read: () => area.get("pasted")?.split("\n"),
    /** Whether they are stored. @param {string[]} links */
    write: (links) => area.put("pasted", links.join("\n")),
    remove: () => area.remove("pasted"),
  };
}
