// Taking every result from a chat that was pasted into "Paste a link", on whichever page.
/** @import {Snapshot} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { Refusal } from "../../engine/engine.js";
import { together, trn } from "../../lib/words.js";
import { readPlainLink } from "../../rules/link.js";
import { openPastedLinks } from "../../store/pasted-links.js";
import { listIsFull, takeLink } from "../links.js";

/** Its puzzle is null if it is broken. @param {Shell} shell @param {string} address */
async function read({ catalog, engine }, address) {
  const { pathname, search, hash } = new URL(address, "https://example.org");
  const variant = /** @type {Snapshot["variant"]} */ (pathname.slice(1).replace("daily", "color"));
  const request = { variant, query: search.slice(1) };
  const link =
    readPlainLink(catalog, request) ??
    (await engine.call("link", request).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    }));
  return { link, search, hash };
}

/** @param {Shell} shell */
export async function takePastedLinks(shell) {
  const pasted = openPastedLinks(window);
  const addresses = pasted.read();
  if (!addresses) return;
  const links = [];
  for (const address of addresses) links.push(await read(shell, address));
  const all = links.map(
    ({ link, ...address }) => link?.puzzle && takeLink(shell, link.puzzle, link, address),
  );
  pasted.remove();
  const count = (/** @type {string} */ outcome) =>
    all.filter((it) => it?.outcome === outcome).length;
  const [own, removed, damaged] = [
    count("own"),
    count("removed"),
    all.filter((it) => !it || it.damaged).length,
  ];
  const news = [
    trn(
      "Found {count} result from friends.",
      "Found {count} results from friends.",
      count("taken"),
    ),
    own && trn("{count} link is your own.", "{count} links are your own.", own),
    removed &&
      trn(
        "{count} link is from someone you removed.",
        "{count} links are from someone you removed.",
        removed,
      ),
    damaged && trn("{count} link is damaged.", "{count} links are damaged.", damaged),
    count("full") &&
      trn("{count} result was left out.", "{count} results were left out.", count("full")),
    count("full") && listIsFull(),
  ];
  shell.notices.notify("pasted", together(...news));
}
