/** Clang's package keeps the `fetch` that it finds when it loads. This one answers from memory. */

import { unzipped } from "../python/gzip.js";

/** @type {PromiseWithResolvers<Record<string, import("../python/types.js").Bytes>>} */
export const clangFiles = Promise.withResolvers();

globalThis.fetch = async (url) => {
  const name = String(url).replace(/.*\//, "");
  return unzipped((await clangFiles.promise)[name], "application/wasm");
};
