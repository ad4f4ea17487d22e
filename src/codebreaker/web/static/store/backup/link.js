// A backup in a link's fragment, which no host receives: `#backup=`, gzip in base64url, and `.end`.
import { Refusal } from "../../engine/engine.js";
import { tr } from "../../lib/words.js";
import { requireWithinLimit } from "./file.js";

const streams = /** @type {any} */ (globalThis);

/** Safari has no compression before 16.4, and then there is the file alone. */
export const canPack = () => "CompressionStream" in streams;

/** @param {string} text */
export async function packBackup(text) {
  const packed = new Response(
    new Blob([text]).stream().pipeThrough(new streams.CompressionStream("gzip")),
  );
  const signs = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return `#backup=${btoa(signs.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}.end`;
}

/** It stops as soon as the text passes the limit. @param {string} fragment */
export async function unpackBackup(fragment) {
  const [, signs] = /^#backup=(.*)\.end/.exec(fragment) ?? [];
  if (signs === undefined)
    throw new Refusal(tr("The link was cut short. Copy it again, or use the file."));
  if (!canPack()) throw new Refusal(tr("This browser is too old for such a link. Use the file."));
  let size = 0;
  const limit = new TransformStream({
    transform(piece, next) {
      size += piece.length;
      requireWithinLimit(size);
      next.enqueue(piece);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(signs.replaceAll("-", "+").replaceAll("_", "/")), (sign) =>
      sign.charCodeAt(0),
    );
    // In small pieces, since each is unpacked whole, to as much as a thousand times its size.
    let start = 0;
    const pieces = new ReadableStream({
      pull(next) {
        if (start < bytes.length) next.enqueue(bytes.subarray(start, start + 2048));
        else next.close();
        start += 2048;
      },
    });
    return await new Response(
      pieces.pipeThrough(new streams.DecompressionStream("gzip")).pipeThrough(limit),
    ).text();
  } catch {
    requireWithinLimit(size);
    throw new Refusal(
      tr("The link is damaged, or part of it is missing. Copy it again, or use the file."),
    );
  }
}
