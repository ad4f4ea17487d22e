// Finding a link of ours, from whichever host, in text that a player has pasted.

/** A page's name, and any query or fragment. */
const LINK =
  /(?:^|\/)(color|shapes|digits|daily|dodger|puzzles|duel|friends|learn|solver|progress|help)(?:\/[a-z]+\.html|\/)?(?:(\?\w.*|#[a-z].*)|(?![\w/-]|\.\w))/;
/** A puzzle's query ends in its rules, so it is known to be whole. */
const WHOLE = /^\?[^?/]*[&;]rules=\d+x\d+[ru]/;
const BETWEEN_WORDS = /[\s<>"]+/;
const BACKUP = /(?:#|%23)backup(?:=|%3d)([\w-]*(?:\.end)?)/i;
const ADDRESS =
  /\bhttps?:\/\/|\bwww\.\w|\w\.(?:com|org|net|io)\b|(?:\w\.[a-z]{2,}|localhost|\d(?:\.\d+){3})(?::\d+)?\//i;
/** Home has no name of its own: it is a host, or a folder. */
const HOME = /^\W*(?:https?:\/\/)?[^/@]+(?:\/(?:[^?#]*\/)?(?:index\.html)?)?(?:\?lang=\w+)?\W*$/;
/** Where mail has broken a line, and perhaps quoted it. */
const BREAK = /[ \t]*[\r\n][\s>]*/;
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** Whether it has a web address in it, ours or not. @param {string} text */
export const hasAddress = (text) => ADDRESS.test(text);

/** One that is not whole is given too, for Progress to refuse. @param {string} text */
function findBackup(text) {
  const whole = BACKUP.exec(text.replace(/[\s>\p{Cf}]/gu, ""))?.[1];
  const data = whole?.endsWith(".end") ? whole : BACKUP.exec(text)?.[1];
  return data === undefined ? null : `progress#backup=${data}`;
}

/** @param {string} word */
function linkIn(word) {
  const [, page, rest = ""] = LINK.exec(word) ?? [];
  if (!page || !(rest || hasAddress(word))) return null;
  // What ends a sentence is no part of a link, unless that ends in its seed.
  return page + (/[?&]seed=[^&#]*$/.test(rest) ? rest : rest.replace(/\W+$/, ""));
}

/** It may run over several lines, and it ends on the line that has its rules. @param {string} text */
function findPuzzle(text) {
  let start = "";
  for (const line of text.split(BREAK)) {
    const words = (start + line).split(BETWEEN_WORDS);
    const link = words.map(linkIn).find((it) => it && WHOLE.test(it.replace(/^[a-z]+/, "")));
    if (link) return link;
    start = words[words.length - 1];
  }
  return null;
}

/** Those of games, each once, such as from a whole chat. @param {string} text */
export function findPuzzleLinks(text) {
  const links = text
    .replace(UNSEEN, "")
    .split(BETWEEN_WORDS)
    .map((word) => linkIn(word) ?? "");
  return [...new Set(links)].filter((link) =>
    /^(color|shapes|digits|daily|dodger)\?.*seed=/.test(link),
  );
}

/** Many sites have a page called help, so any other comes first, and a seed before all. @param {string[]} words */
function findPage(words) {
  const links = words.flatMap((word) => linkIn(word) ?? []);
  return (
    links.find((link) => /[?&](seed|rows)=/.test(link)) ??
    links.find((link) => !link.startsWith("help")) ??
    links[0]
  );
}

/**
 * Its address within this site, such as `color?seed=77&rules=4x6r`. Empty for Home, and null if there
 * is none.
 * @param {string} pasted
 */
export function findLink(pasted) {
  const text = pasted.replace(UNSEEN, "");
  const words = text.split(BETWEEN_WORDS);
  const isHome = (/** @type {string} */ word) => hasAddress(word) && HOME.test(word);
  return (
    findBackup(text) ?? findPuzzle(text) ?? findPage(words) ?? (words.some(isHome) ? "" : null)
  );
}
