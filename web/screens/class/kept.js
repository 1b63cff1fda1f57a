/** The class's work and marks, kept for this tab so that a reload loses neither. */

import { site } from "../../python/files.js";
import { unzipped } from "../../python/gzip.js";
import { readFile } from "../../ui/files.js";
import { storedForTab } from "../../ui/storage.js";
import { parsed } from "../../ui/store.js";

/** @import { HandIn, Mark } from "../../generated/api.js" */

export class KeptClass {
  /** Whether the storage has taken everything so far. */
  isWhole = true;
  #store = storedForTab.within("class ");
  #marks = this.#store.within("mark ");

  /** @returns {Promise<{handIns: HandIn[], marks: Map<string, Mark>, isStopped: boolean}>} */
  async load() {
    // Another release, or a course that is being edited, may mark the same work otherwise.
    if (this.#store.get("release") !== site.release || site.release === "preview") {
      for (const name of this.#marks.names()) this.#marks.remove(name);
    }
    const packed = this.#store.get("hand-ins");
    const bytes = Uint8Array.from(atob(packed ?? ""), (char) => char.charCodeAt(0));
    return {
      handIns: parsed(await unzipped(bytes).text()) ?? [],
      marks: new Map(this.#marks.names().map((name) => [name, parsed(this.#marks.get(name))])),
      isStopped: this.#store.get("stopped") === "true",
    };
  }

  /** A tab may keep about 5 MB, and a class's code is much alike, so it is packed.
   * @param {HandIn[]} handIns @param {Map<string, Mark>} marks */
  async replace(handIns, marks) {
    const text = new Blob([JSON.stringify(handIns)]).stream();
    const bytes = await new Response(text.pipeThrough(new CompressionStream("gzip"))).blob();
    const packed = await readFile(new File([bytes], "hand-ins"), Infinity);
    for (const name of this.#store.names()) this.#store.remove(name);
    this.isWhole = true;
    if (handIns.length === 0) return;
    this.isWhole = this.#store.set("hand-ins", packed);
    for (const [task, mark] of marks) this.addMark(task, mark);
  }

  /** One that doesn't fit is only worked out again. @param {string} task @param {Mark} mark */
  addMark(task, mark) {
    if (!this.isWhole) return;
    this.#store.set("release", site.release);
    this.#marks.set(task, JSON.stringify(mark));
  }

  /** @param {boolean} isStopped */
  setStopped(isStopped) {
    this.#store.set("stopped", String(isStopped));
  }
}
