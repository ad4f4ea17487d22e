// The one module that talks to the server.
/** @import {Calls, Move, Result, Round} from "../lib/types.js" */

/** The server understood, and said no. The message is for the player. */
export class Refusal extends Error {}

/** The call got no answer, and is worth making again. */
export class Unavailable extends Error {
  constructor(message = "Cannot reach the server.", seconds = 2) {
    super(message);
    this.seconds = seconds;
  }
}

/**
 * @template {keyof Calls} K
 * @param {K} name
 * @param {Calls[K][0]} body
 * @returns {Promise<Calls[K][1]>}
 */
export async function call(name, body) {
  let response;
  let reply;
  try {
    response = await fetch(`api/v1/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(20_000),
    });
    reply = await response.json();
  } catch {
    throw new Unavailable();
  }
  if (response.ok) return reply;
  if ([413, 422].includes(response.status)) throw new Refusal(reply.error);
  throw new Unavailable(reply?.error, Number(response.headers.get("Retry-After")) || undefined);
}

/** A stored round, less what only the browser needs. @param {Round & Partial<Result>} stored */
export const bare = ({ draft, notes, status, points, ended, ...round }) => round;

/** @param {Round} stored @param {Move} move */
export const play = (stored, move) => call("play", { round: bare(stored), move });

/**
 * Calls until the server answers. Gives null once the answer is no longer wanted.
 * @template {keyof Calls} K
 * @param {K} name
 * @param {Calls[K][0]} body
 * @param {() => boolean} wanted
 * @param {(reason: string) => void} waiting Told each new reason for the wait.
 */
export async function callPatiently(name, body, wanted, waiting) {
  let told = "";
  while (wanted()) {
    try {
      const reply = await call(name, body);
      return wanted() ? reply : null;
    } catch (error) {
      if (!wanted()) break;
      if (!(error instanceof Unavailable)) throw error;
      if (error.message !== told) waiting(`${error.message} One moment…`);
      told = error.message;
      await new Promise((resolve) => setTimeout(resolve, error.seconds * 1000));
    }
  }
  return null;
}
