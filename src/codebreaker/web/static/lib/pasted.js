// Finding a link of ours, from whichever host, in text that a player has pasted.

/** Mail may have broken its long line. */
const BACKUP = /#backup=(?:[\w\s-]*\.end|[\w-]*)/;
const LINK =
  /(?:^|[\s/])(color|shapes|digits|daily|puzzles|duel|solver|progress|help)(?:\/[a-z]+\.html|\/)?([?#][^\s<>"]*)/g;
const BARE =
  /\bhttps?:\/\/\S+\/(color|shapes|digits|daily|puzzles|duel|solver|progress|help)\/?(?![\w/-]|\.\w)/;

/** Its address within this site, such as `color?seed=77&rules=4x6r`. Null if there is none. @param {string} text */
export function findLink(text) {
  const backup = BACKUP.exec(text)?.[0];
  if (backup) return `progress${backup.replace(/\s/g, "")}`;
  const [, page, rest] =
    [...text.matchAll(LINK)].find(([, , after]) => /^\?\w|^#[a-z]/.test(after)) ?? [];
  if (!page) return BARE.exec(text)?.[1] ?? null;
  // What ends a sentence is no part of a link, unless that ends in its seed.
  return page + (/[?&]seed=[^&#]*$/.test(rest) ? rest : rest.replace(/\W+$/, ""));
}
