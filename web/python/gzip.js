/** @import { Bytes } from "./types.js" */

const SLICE_BYTES = 1 << 20;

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
  const plain = isGzip(bytes) ? sliced(bytes).pipeThrough(new DecompressionStream("gzip")) : bytes;
  return new Response(plain, { headers: { "Content-Type": type } });
}

/**
 * One slice to a task. Chromium ends a worker by force once it has been busy for two seconds more,
 * and in the middle of a stream that crashes the tab. A Blob's stream would do, but WebKit can't
 * read one in a data: worker.
 * @param {Bytes} bytes
 * @returns {ReadableStream<BufferSource>}
 */
function sliced(bytes) {
  let start = 0;
  return new ReadableStream({
    async pull(stream) {
      if (start > 0) await new Promise((resolve) => setTimeout(resolve));
      stream.enqueue(bytes.subarray(start, start + SLICE_BYTES));
      start += SLICE_BYTES;
      if (start >= bytes.length) stream.close();
    },
  });
}
