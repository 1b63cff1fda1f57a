/** Grades one entry at a time, each where it can be ended. */

import { ANSWER_TIME_LIMITS } from "../../generated/constants.js";
import { InputError, isAbort } from "../../python/errors.js";
import { checkIn } from "../exercises/runner.js";
import { PATIENCE_MS, Session } from "../exercises/session.js";

/** @import { Cpp } from "../../cpp/cpp.js" */
/** @import { ClassEntry, Mark, Message, Report } from "../../generated/api.js" */
/** @import { Python } from "../../python/client.js" */

/** A busy or sleeping computer can cause these too, so they are believed only the second time. */
const BY_THE_CLOCK =
  /^(grader\.(interrupted|accident)\.time|cpp\.limit\.hung|marking\.error\.slow)$/;

const SLOW = "marking.error.slow";

export class Marker {
  #python;
  #cpp;
  #signal;
  /** @type {Set<Session>} */
  #open = new Set();
  /** @type {Session | undefined} */
  #shared;
  /** The milliseconds that each student's answers have taken. @type {Map<number, number>} */
  #spent = new Map();

  /** @param {Python} python The page's own. @param {Cpp} cpp @param {AbortSignal} signal Ends everything. */
  constructor(python, cpp, signal) {
    this.#python = python;
    this.#cpp = cpp;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      for (const session of this.#open) session.close();
    });
  }

  /**
   * Rejects only with an AbortError, or a StartError if there is nowhere to run it.
   * @param {ClassEntry} entry @param {string} lang @returns {Promise<Mark>}
   */
  async mark(entry, lang) {
    if (entry.part === "exercises") return this.#markSurely(entry, lang);
    const spent = this.#spent.get(entry.student.number) ?? 0;
    if (spent >= ANSWER_TIME_LIMITS * PATIENCE_MS) return this.#notGraded("marking.error.spent");
    this.#shared ??= this.#newSession();
    await this.#shared.start(); // That isn't on the student's time.
    const started = performance.now();
    const mark = await this.#markSurely(entry, lang);
    const taken = mark.message.key === SLOW ? Infinity : performance.now() - started;
    this.#spent.set(entry.student.number, spent + Math.min(taken, PATIENCE_MS));
    return mark;
  }

  /** @param {ClassEntry} entry @param {string} lang @returns {Promise<Mark>} */
  async #markSurely(entry, lang) {
    const mark = await this.#markOnce(entry, lang);
    return BY_THE_CLOCK.test(mark.message.key) ? this.#markOnce(entry, lang) : mark;
  }

  /** @param {ClassEntry} entry @param {string} lang @returns {Promise<Mark>} */
  async #markOnce(entry, lang) {
    this.#signal.throwIfAborted();
    if (entry.part !== "exercises") return this.#answers(entry.content, lang);
    const params = { slug: entry.activity, code: entry.content, lang };
    const outcome = await this.#check(params, entry.looks_cpp).catch((error) => {
      if (error instanceof InputError) return { problem: error.explanation };
      throw error;
    });
    return this.#python.call("marking.report.mark", { slug: entry.activity, ...outcome });
  }

  /** Code can change anything in its Python, so nobody's runs after another's.
   * @param {{slug: string, code: string, lang: string}} params @param {boolean} looksCpp */
  async #check(params, looksCpp) {
    if (looksCpp && (await this.#ask("exercises.catalog.is_cpp", params)))
      return this.#inCpp(params);
    const session = this.#newSession();
    try {
      return await checkIn(session, this.#python, params);
    } finally {
      this.#close(session);
    }
  }

  /** @param {object} params @returns {Promise<{report?: Report, problem?: Message}>} */
  async #inCpp(params) {
    if (!this.#cpp.isIncluded) return { problem: { key: "cpp.failure.left_out" } };
    try {
      const signal = this.#signal;
      return { report: await this.#cpp.call("exercises.sandbox.check", params, { signal }) };
    } catch (error) {
      // The visualiser shares the compiler, and ends it when it is closed midway.
      if (isAbort(error) && !this.#signal.aborted) return this.#inCpp(params);
      throw error;
    }
  }

  /** @param {string} content @param {string} lang */
  #answers(content, lang) {
    return this.#ask("marking.answers.mark", { content, lang }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return this.#notGraded(SLOW);
    });
  }

  /** @param {string} key */
  #notGraded(key) {
    return this.#python.call("marking.report.mark", { problem: { key } });
  }

  /** What reads a student's work and runs none of it shares a sandbox, while that lasts.
   * @type {Session["call"]} */
  async #ask(name, params) {
    this.#shared ??= this.#newSession();
    const session = this.#shared;
    try {
      return await session.call(name, params);
    } catch (error) {
      this.#close(session);
      this.#shared = undefined;
      throw error;
    }
  }

  #newSession() {
    this.#signal.throwIfAborted();
    const session = new Session(this.#python.files);
    this.#open.add(session);
    return session;
  }

  /** @param {Session} session */
  #close(session) {
    session.close();
    this.#open.delete(session);
  }
}
