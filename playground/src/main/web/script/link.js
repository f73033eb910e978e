// A link's fragment is "#v1=" and the level's map, zlib-compressed, in unpadded base64url.
// Links that are out there must keep opening: a change of format takes a new number.

import { fromBase64, toBase64Url } from "./encoding.js";
import { MAX_CELLS } from "./model/level.js";

const MAX_LENGTH = 1_000_000;
/** Room for the largest board, even if it is narrow and so has many line ends. */
const MAX_MAP_BYTES = 2 * MAX_CELLS;

/** @typedef {"linkDamaged" | "linkTooLarge" | "linkTooNew"} LinkFault the key of a message */

export class LinkError extends Error {
  /** @param {LinkFault} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

/** @param {string} map */
export async function fragmentOf(map) {
  const packed = new Blob([map]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (bytes.length * 4 > (MAX_LENGTH - 4) * 3 || map.length > MAX_MAP_BYTES) {
    throw new LinkError("linkTooLarge");
  }
  return `#v1=${toBase64Url(bytes)}`;
}

/** @param {string} fragment */
export async function mapOf(fragment) {
  const [, version, payload] = /^#v(\d+)=(.*)$/.exec(fragment) ?? [];
  if (Number(version) > 1) throw new LinkError("linkTooNew");
  if (fragment.length > MAX_LENGTH) throw new LinkError("linkTooLarge");
  if (version !== "1") throw new LinkError("linkDamaged");
  try {
    return await inflate(fromBase64(payload));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("linkDamaged");
  }
}

/**
 * Gives up at the limit, since a short link can unpack to gigabytes.
 *
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function inflate(bytes) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_MAP_BYTES) output.error(new LinkError("linkTooLarge"));
      else output.enqueue(chunk);
    },
  });
  // A browser unpacks each piece whole, so small pieces are what keeps the limit effective.
  let sent = 0;
  const pieces = new ReadableStream({
    pull(output) {
      if (sent < bytes.length) output.enqueue(bytes.subarray(sent, (sent += 1024)));
      else output.close();
    },
  });
  return readText(pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit));
}

/** @param {ReadableStream} stream */
async function readText(stream) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
  }
  return text;
}
