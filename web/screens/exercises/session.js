/** Where students' code runs: a confined Python for each run. */

import { Python } from "../../python/client.js";
import { spawnConfined } from "../../python/confined.js";
import { InputError, isAbort, StartError, WorkerLost } from "../../python/errors.js";
import { loadCatalogues } from "../../ui/i18n.js";
import { hasShape, isMessage } from "./answers.js";

/** @import { Answers } from "../../generated/api.js" */

const MEMORY_LIMIT = 256 * 2 ** 20;

/** Python stops the code by counting its steps. This is for loops inside C, which it can't count. */
export const PATIENCE_MS = 10_000;

/** The catalogues that word what becomes of a student's code. */
export const CATALOGUES = ["exercises", "grader", "judge"];

/** The code ended its Python, or had to be ended with it. */
export class Interrupted extends InputError {
  /** @param {"time" | "memory" | "recursion" | "died"} why */
  constructor(why) {
    super({ key: `grader.interrupted.${why}` });
    this.why = why;
  }
}

export class Session {
  /** The last note of `pylib.exercises.progress`. @type {string | null} */
  lastNote = null;
  isStarted = false;
  /** @type {PromiseWithResolvers<void>} */
  #closing = Promise.withResolvers();
  closed = this.#closing.promise;
  #python;
  /** @type {Promise<void> | undefined} */
  #started;

  /** @param {import("../../python/files.js").SiteFiles} [files]
   * @param {{memoryLimit?: number, patience?: number, onNote?: (note: string) => void}} [options] */
  constructor(files, { memoryLimit = MEMORY_LIMIT, patience = PATIENCE_MS, onNote } = {}) {
    this.#python = new Python({
      files,
      spawn: spawnConfined,
      memoryLimit,
      patience,
      retry: false,
      onProgress: (note) => {
        this.lastNote = note;
        onNote?.(note);
      },
    });
  }

  /** Starts Python, if that hasn't begun. Rejects with a StartError. */
  start() {
    this.#started ??= this.#start().catch((error) => {
      this.#started = undefined;
      throw explainStart(error);
    });
    return this.#started;
  }

  /**
   * Runs an endpoint. Rejects with an InputError (such as `Interrupted`), a StartError, or an
   * AbortError once the session is closed.
   * @template {keyof Answers & string} Name
   * @param {Name} name
   * @param {object} [params]
   * @returns {Promise<Answers[Name]>}
   */
  async call(name, params) {
    await this.start();
    const answer = await this.#python.call(name, params).catch((error) => {
      throw explainCall(error);
    });
    if (!hasShape(name, answer)) throw new Interrupted("died");
    return answer;
  }

  /** Ends the code at once. */
  close() {
    this.#python.close();
    this.#closing.resolve();
  }

  async #start() {
    await Promise.all([loadCatalogues(CATALOGUES), this.#python.prepare("exercises")]);
    this.isStarted = true;
  }
}

/** @param {unknown} error */
function explainStart(error) {
  if (!(error instanceof StartError)) return error;
  const isRefused =
    /\.(policy|no_worker)$/.test(error.explanation.key) || /module|import/i.test(error.detail);
  return isRefused ? new StartError({ key: "exercises.sandbox.blocked" }) : error;
}

/** @param {unknown} error */
function explainCall(error) {
  if (isAbort(error) || error instanceof StartError) return explainStart(error);
  if (error instanceof InputError) {
    return isMessage(error.explanation) ? error : new Interrupted("died");
  }
  if (error instanceof WorkerLost && error.explanation.key.endsWith("hung")) {
    return new Interrupted("time");
  }
  if (/call stack|recursion|stack overflow/i.test(String(error))) {
    return new Interrupted("recursion");
  }
  const isMemory = /MemoryError|out of memory|allocation failed/i.test(String(error));
  return new Interrupted(isMemory ? "memory" : "died");
}
