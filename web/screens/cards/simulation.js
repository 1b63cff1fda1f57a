/** Runs a plan's games in as many workers as pay, and adds them up in order. */

import { Python } from "../../python/client.js";
import { inSlices } from "./slices.js";

/** @import { Params } from "../../ui/route.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { Exact, Plan, Setup, Summary } from "./types.js" */

/**
 * @typedef {object} Side
 * @property {Setup} setup
 * @property {number[]} stops Where each portion of the games ends.
 * @property {number} added How many portions the summary holds.
 * @property {Map<number, object>} waiting Tallies that came back before an earlier one did.
 * @property {Summary} [summary]
 * @property {Pick<Summary, "games" | "shares">[]} history
 * @property {Exact} [exact]
 *
 * @typedef {{side: number, index: number, start: number, stop: number}} Portion
 */

const MOST_HELPERS = 3; // Each Python takes about 85 MB.
const PORTIONS_WORTH_A_HELPER = 10;
const HISTORY_SPACING = 1.08; // The chart's axis is logarithmic, so its points may thin out.

export class Simulation {
  /** @type {AbortController | undefined} */
  #running;
  #adding = Promise.resolve();
  #params;

  /** @param {Params} params @param {Plan} plan */
  constructor(params, plan) {
    this.#params = params;
    this.games = plan.games;
    /** @type {Side[]} */
    this.sides = plan.sides.map(({ setup, stops }) => ({
      setup,
      stops,
      added: 0,
      waiting: new Map(),
      history: [],
    }));
  }

  get running() {
    return this.#running !== undefined;
  }

  /** The games added up so far, for each side. */
  get done() {
    return this.sides.map(({ summary }) => summary?.games ?? 0);
  }

  /** @param {number[]} limits The most games for each side. @returns {Portion[]} */
  portionsLeft(limits) {
    return this.sides
      .flatMap(({ stops, added }, side) =>
        stops
          .map((stop, index) => ({ side, index, start: stops[index - 1] ?? 0, stop }))
          .filter(({ index, stop }) => index >= added && stop <= (limits[side] ?? stop)),
      )
      .sort((a, b) => a.start - b.start);
  }

  /** Resolves with whether it reached the end. @param {Host} host @param {Portion[]} portions */
  async run(host, portions) {
    const running = new AbortController();
    const { signal } = running;
    this.#running = running;
    const stop = () => this.#running === running && this.stop();
    host.signal.addEventListener("abort", stop, { signal });

    const cores = navigator.hardwareConcurrency ?? 1;
    const wanted = Math.floor(portions.length / PORTIONS_WORTH_A_HELPER);
    const helpers = Array.from(
      { length: Math.min(cores - 1, wanted, MOST_HELPERS) },
      () => new Python({ files: host.python.files }),
    );
    for (const helper of helpers) signal.addEventListener("abort", () => helper.close());

    /** @type {Set<Promise<void>>} */
    const underWay = new Set();
    /** @param {Pick<Python, "call">} python @param {Portion} portion */
    const play = async (python, portion) => {
      const params = { ...this.#params, ...portion };
      const tally = await inSlices(python, "cards.fairness.play", params, () => !signal.aborted);
      if (tally) await this.#add(host, portion, tally, signal);
    };
    /** A helper that can't start, or dies, leaves its work to the others. @param {Python} helper */
    const help = async (helper) => {
      await helper.prepare("cards");
      while (!signal.aborted && portions.length > 0) {
        const [portion] = portions.splice(0, 1);
        const work = play(helper, portion).catch((error) => {
          portions.unshift(portion);
          throw error;
        });
        underWay.add(work);
        await work.finally(() => underWay.delete(work));
      }
    };
    try {
      for (const helper of helpers) help(helper).catch(() => helper.close());
      while (!signal.aborted && (portions.length > 0 || underWay.size > 0)) {
        const portion = portions.shift();
        await (portion ? play(host, portion) : Promise.allSettled(underWay));
      }
      return !signal.aborted;
    } finally {
      stop();
    }
  }

  /** Takes effect at once. What has been added up stays. */
  stop() {
    this.#running?.abort();
    this.#running = undefined;
  }

  /**
   * Only the first so many games are ever counted, so the figures don't depend on the workers.
   * @param {Host} host @param {Portion} portion @param {object} tally @param {AbortSignal} signal
   */
  #add(host, portion, tally, signal) {
    const side = this.sides[portion.side];
    side.waiting.set(portion.index, tally);
    const add = async () => {
      while (side.waiting.has(side.added) && !signal.aborted) {
        const tallies = [side.summary?.tally, side.waiting.get(side.added)].filter(Boolean);
        const summary = await host.call("cards.fairness.add_up", { ...this.#params, tallies });
        if (signal.aborted) return;
        side.waiting.delete(side.added++);
        side.summary = summary;
        const { games, shares } = summary;
        const [earlier, latest] = [side.history.at(-2), side.history.at(-1)];
        if (earlier && latest && latest.games < earlier.games * HISTORY_SPACING) side.history.pop();
        side.history.push({ games, shares });
        host.redraw();
      }
    };
    this.#adding = this.#adding.then(add, add);
    return this.#adding;
  }
}
