/** @import { Bytes } from "./types.js" */

/** @param {Bytes} bytes */
export function isGzip(bytes) {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * A file's contents as a response, whether or not the host has already unzipped it.
 * @param {Bytes} bytes
 * @param {string} [type]
 */
export function unzipped(bytes, type = "application/octet-stream") {
  // WebKit can't stream a Blob in a data: worker, but it can stream a Response.
  const body = new Response(bytes).body;
  const plain = isGzip(bytes) ? body?.pipeThrough(new DecompressionStream("gzip")) : body;
  return new Response(plain, { headers: { "Content-Type": type } });
}
