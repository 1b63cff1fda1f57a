/** Where students' code runs: a confined Python for each run, and spares that are already started. */

import { Python } from "../../python/client.js";
import { spawnConfined } from "../../python/confined.js";
import { InputError, isAbort, StartError, WorkerLost } from "../../python/errors.js";
import { loadCatalogues } from "../../ui/i18n.js";
import { hasShape, isMessage } from "./answers.js";

/** @import { Answers } from "../../generated/api.js" */

const MEMORY_LIMIT = 256 * 2 ** 20;

/** Python stops the code by counting its steps. This is for loops inside C, which it can't count. */
const PATIENCE_MS = 10_000;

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
  #python = new Python({
    spawn: spawnConfined,
    memoryLimit: MEMORY_LIMIT,
    patience: PATIENCE_MS,
    retry: false,
    onProgress: (note) => {
      this.lastNote = note;
    },
  });
  /** @type {Promise<void> | undefined} */
  #started;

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
   * @param {object} params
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

/** The oldest first. @type {Session[]} */
const spares = [];
/** Those who want spares, each with the exercise to import. @type {Set<{slug: string}>} */
const keepers = new Set();
/** Spares start one at a time, since two that start together would both be late. */
let warming = Promise.resolve();
let hasRun = false;

/** A Python that has run nobody's code. Close it afterwards: code can change anything in it. */
export function openSession() {
  const session = spares.shift() ?? new Session();
  hasRun = true;
  // With another spare at hand, the next start-up can wait until the code has had its turn.
  const turn = spares[0]?.isStarted ? session.closed : session.start();
  turn.then(replenish).catch(() => {});
  return session;
}

/**
 * Keeps spares started until the signal aborts. Rejects with a StartError if none can start.
 * @param {string} slug
 * @param {AbortSignal} signal
 */
export async function keepSpare(slug, signal) {
  signal.throwIfAborted();
  const keeper = { slug };
  keepers.add(keeper);
  signal.addEventListener("abort", () => {
    keepers.delete(keeper);
    // The next screen is often another exercise.
    setTimeout(release, 2_000);
  });
  for (const spare of spares) spare.call("exercises.sandbox.prepare", keeper).catch(() => {});
  await replenish();
}

/** A second spare lets Check follow Run at once. Phones, and frames that may be many, go without. */
function sparesWanted() {
  const isThrifty = matchMedia("(pointer: coarse)").matches || (parent !== window && !hasRun);
  return isThrifty ? 1 : 2;
}

function replenish() {
  warming = warming
    .catch(() => {})
    .then(async () => {
      while (keepers.size > 0 && spares.length < sparesWanted()) {
        const spare = new Session();
        spares.push(spare);
        await spare
          .call("exercises.sandbox.prepare", [...keepers][keepers.size - 1])
          .catch((error) => {
            // It may have been taken and stopped meanwhile.
            if (error instanceof StartError) throw error;
          });
      }
    });
  return warming;
}

function release() {
  if (keepers.size === 0) for (const spare of spares.splice(0)) spare.close();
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
