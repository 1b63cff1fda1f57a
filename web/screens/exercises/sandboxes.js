import { StartError } from "../../python/errors.js";
import { Session } from "./session.js";

/** Spares outlast their screen by this much, since the next one is often another exercise. */
const LINGER_MS = 2_000;

/** Hands out sandboxes, and starts spares ahead of need. Get it from `host.services`. */
export class Sandboxes {
  /** The oldest first. @type {Session[]} */
  #spares = [];
  /** The open screens that want spares, each with the exercise to import. @type {Set<{slug: string}>} */
  #keepers = new Set();
  /** Spares start one at a time, since two that start together would both be late. */
  #warming = Promise.resolve();
  #hasRun = false;
  #files;

  /** @param {import("../../python/client.js").Python} python */
  constructor(python) {
    this.#files = python.files;
  }

  /** A Python that has run nobody's code. Close it afterwards: code can change anything in it. */
  open() {
    const session = this.#spares.shift() ?? new Session(this.#files);
    this.#hasRun = true;
    // With another spare at hand, the next start-up can wait until the code has had its turn.
    const turn = this.#spares[0]?.isStarted ? session.closed : session.start();
    turn.then(() => this.#replenish()).catch(() => {});
    return session;
  }

  /**
   * Keeps spares started until the signal aborts. Rejects with a StartError if none can start.
   * @param {string} slug
   * @param {AbortSignal} signal
   */
  async keepSpare(slug, signal) {
    signal.throwIfAborted();
    const keeper = { slug };
    this.#keepers.add(keeper);
    signal.addEventListener("abort", () => {
      this.#keepers.delete(keeper);
      setTimeout(() => this.#release(), LINGER_MS);
    });
    for (const spare of this.#spares) {
      spare.call("exercises.sandbox.prepare", keeper).catch(() => {});
    }
    await this.#replenish();
  }

  /** A second spare lets Check follow Run at once. Phones, and frames that may be many, go without. */
  #wanted() {
    const isUnusedFrame = parent !== window && !this.#hasRun;
    return isUnusedFrame || matchMedia("(pointer: coarse)").matches ? 1 : 2;
  }

  #replenish() {
    this.#warming = this.#warming.catch(() => {}).then(() => this.#startSpares());
    return this.#warming;
  }

  async #startSpares() {
    while (this.#keepers.size > 0 && this.#spares.length < this.#wanted()) {
      const spare = new Session(this.#files);
      this.#spares.push(spare);
      await spare.call("exercises.sandbox.prepare", [...this.#keepers].at(-1)).catch((error) => {
        // It may have been taken and stopped meanwhile.
        if (error instanceof StartError) throw error;
      });
    }
  }

  #release() {
    if (this.#keepers.size === 0) for (const spare of this.#spares.splice(0)) spare.close();
  }
}
