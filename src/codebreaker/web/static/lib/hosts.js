// How far a link reaches.

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/;
/** Private and link-local addresses, a carrier's or a VPN's shared ones, and local names. */
const PRIVATE = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[(f[cd]..|fe[89ab].):/,
  /^([\w-]+|.+\.(local|lan|home|internal|home\.arpa))\.?$/,
];

/** @param {string} url */
export function reachOf(url) {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return "computer";
  return PRIVATE.some((pattern) => pattern.test(hostname)) ? "network" : "anywhere";
}
