// Calls over HTTP. This is the one module that talks to the server.
/** @import {Transport} from "./engine.js" */
import { language } from "../lib/words.js";
import { Refusal, Unavailable } from "./engine.js";

/** @type {Transport} */
export async function sendToServer(name, request) {
  let response;
  let reply;
  try {
    response = await fetch(`api/v1/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Codebreaker-Language": language.locale },
      body: JSON.stringify(request),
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
