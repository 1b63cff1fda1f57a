/** The files that a teacher drops or chooses, and reading them. Nothing leaves the browser. */

import { DROPPED_FOLDER, MAX_DROPPED_FILES } from "../../generated/constants.js";
import { Python } from "../../python/client.js";
import { InputError } from "../../python/errors.js";

/** @import { SiteFiles } from "../../python/files.js" */

/** `name` has the folders that lead to it. With no `file`, it couldn't be opened.
 * @typedef {{name: string, file?: File}} Dropped */

/** @param {FileList} files From a file input. @returns {Dropped[]} */
export function chosenFiles(files) {
  return [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
}

/** Call it during the event, since the items are gone afterwards. @param {DataTransfer} transfer */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  /** @type {Dropped[]} */
  const found = [];
  for (const item of items.map((each) => each.webkitGetAsEntry() ?? each.getAsFile())) {
    if (item instanceof File) found.push({ name: item.name, file: item });
    else if (item) await collect(item, found);
  }
  return found;
}

/** @param {FileSystemEntry} entry @param {Dropped[]} found */
async function collect(entry, found) {
  refuseIfTooMany(found);
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      found.push({
        name,
        file: await new Promise((resolve, reject) => leaf.file(resolve, reject)),
      });
      return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    // A folder is listed a hundred entries at a time.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (some.length === 0) return;
      for (const inner of some) await collect(inner, found);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    found.push({ name });
  }
}

/** @param {Dropped[]} dropped */
function refuseIfTooMany(dropped) {
  if (dropped.length <= MAX_DROPPED_FILES) return;
  throw new InputError({ key: "marking.error.files", values: { limit: MAX_DROPPED_FILES } });
}

/**
 * A Python of its own reads them straight from the disk, so a large ZIP is never held in memory.
 * @param {Dropped[]} dropped
 * @param {SiteFiles} files
 * @param {{signal: AbortSignal, onProgress: (share: number) => void}} options
 */
export async function readHandIns(dropped, files, { signal, onProgress }) {
  refuseIfTooMany(dropped);
  // A read that failed inside Python would end it, so a file that can't be read is left out.
  const tries = await Promise.allSettled(dropped.map(({ file }) => file?.slice(0, 1).text()));
  const blobs = dropped.flatMap(({ file }, place) =>
    file && tries[place].status === "fulfilled" ? [{ name: String(place), data: file }] : [],
  );
  const python = new Python({ files, mount: { folder: DROPPED_FOLDER, blobs } });
  signal.addEventListener("abort", () => python.close());
  try {
    const names = dropped.map(({ name }) => name);
    return await python.jobs.run("marking.report.read", { names }, { signal, onProgress });
  } finally {
    python.close();
  }
}
