/** Run, Check and Stop. */

import { InputError, isAbort, StartError } from "../../python/errors.js";
import { language } from "../../ui/i18n.js";
import { Sandboxes } from "./sandboxes.js";
import { Interrupted } from "./session.js";

/** @import { Message, Printout, Report } from "../../generated/api.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { Session } from "./session.js" */

/**
 * How a run ended: with a script's output, a check's report, or only a message.
 * @typedef {{code: string, run?: Printout, report?: Report, problem?: Message, stopped?: boolean}} Outcome
 */

export class Runner {
  /** @type {"starting" | "running" | "checking" | undefined} */
  busy;
  /** Why no code can run here. @type {Message | undefined} */
  obstacle;
  #host;
  #slug;
  #sandboxes;
  #hasSpare = false;
  /** @type {{session: Session, code: string} | undefined} */
  #current;

  /** @param {Host} host @param {string} slug */
  constructor(host, slug) {
    this.#host = host;
    this.#slug = slug;
    this.#sandboxes = host.services.get(Sandboxes);
    host.signal.addEventListener("abort", () => this.stop());
  }

  /** It is still there after a look at another screen. @returns {Outcome | undefined} */
  get outcome() {
    return this.#host.drafts.get("outcome");
  }

  /** Starts a sandbox while the student reads. */
  async warmUp() {
    if (this.#hasSpare) return;
    this.#hasSpare = true;
    try {
      await this.#sandboxes.keepSpare(this.#slug, this.#host.signal);
    } catch (error) {
      if (error instanceof StartError) this.obstacle = error.explanation;
      this.#host.redraw();
    }
  }

  /** @param {string} code */
  run(code) {
    return this.#attempt(code, "running", async (session) => ({
      run: await session.call("exercises.sandbox.run", { code }),
    }));
  }

  /** @param {string} code */
  check(code) {
    const params = { slug: this.#slug, lang: language() };
    return this.#attempt(code, "checking", async (session) => {
      try {
        return { report: await session.call("exercises.sandbox.check", { ...params, code }) };
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
        session.close();
        const { why, explanation } = error;
        return this.#host
          .call("exercises.catalog.interrupted", { ...params, why, last: session.lastNote })
          .then((report) => ({ report }))
          .catch(() => ({ problem: explanation })); // The note may have been forged.
      }
    });
  }

  stop() {
    if (this.#current) this.#finish({ code: this.#current.code, stopped: true });
  }

  /**
   * @param {string} code
   * @param {"running" | "checking"} activity
   * @param {(session: Session) => Promise<Omit<Outcome, "code">>} work
   * @returns {Promise<Outcome | undefined>} Nothing, if it was stopped or never began.
   */
  async #attempt(code, activity, work) {
    if (this.busy) return undefined;
    const session = this.#sandboxes.open();
    this.#current = { session, code };
    const isCurrent = () => this.#current?.session === session;
    /** @type {Outcome} */
    let outcome;
    try {
      this.obstacle = undefined;
      this.#show(session.isStarted ? activity : "starting");
      await session.start();
      if (isCurrent()) this.#show(activity);
      outcome = { code, ...(await work(session)) };
    } catch (error) {
      if (isAbort(error)) return undefined;
      const isExplained = error instanceof InputError || error instanceof StartError;
      const problem = isExplained ? error.explanation : { key: "shell.failure.no_start" };
      outcome = { code, problem };
    }
    if (!isCurrent()) return undefined;
    this.#finish(outcome);
    return outcome;
  }

  /** @param {Outcome} outcome */
  #finish(outcome) {
    this.#current?.session.close();
    this.#current = undefined;
    this.#host.drafts.set("outcome", outcome);
    this.#show(undefined);
  }

  /** @param {Runner["busy"]} busy */
  #show(busy) {
    this.busy = busy;
    this.#host.redraw();
  }
}
