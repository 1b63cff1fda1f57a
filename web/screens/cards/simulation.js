/** Runs a plan's games in as many workers as pay, and adds them up in order. */

import { Python } from "../../python/client.js";

/** @import { Params } from "../../ui/route.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { ExactChances, SidePlan, SimulationPlan, Tally, TallyView } from "../../generated/api.js" */

/**
 * @typedef {Pick<TallyView, "games" | "shares">[]} History
 * @typedef {{tally?: Tally, history: History}} Totals All that must be kept of a side's games.
 *
 * @typedef {object} Side
 * @property {SidePlan} plan
 * @property {TallyView} [summary]
 * @property {History} history
 * @property {Map<number, Tally>} waiting Tallies that came back out of turn, by their first game.
 * @property {ExactChances} [exact]
 *
 * @typedef {{side: number, start: number, stop: number}} Portion
 */

const RUNS_KEPT = 4;
const MOST_HELPERS = 3; // Each Python takes about 85 MB.
const PORTIONS_WORTH_A_HELPER = 10;
const HISTORY_SPACING = 1.08; // The chart's axis is logarithmic, so its points may thin out.

export class Simulation {
  /** @type {AbortController | undefined} */
  #running;
  #adding = Promise.resolve();
  #host;

  /** @param {Host} host @param {Params} params @param {SimulationPlan} plan */
  constructor(host, params, plan) {
    this.#host = host;
    this.params = params;
    this.games = plan.games;
    /** @type {Side[]} */
    this.sides = plan.sides.map((plan) => ({ plan, history: [], waiting: new Map() }));
  }

  /** @param {Params} params */
  isOf(params) {
    const text = (/** @type {Params} */ each) => JSON.stringify(Object.entries(each).sort());
    return text(params) === text(this.params);
  }

  /** The latest runs, the newest first. @returns {{params: Params, totals: Totals[]}[]} */
  get #kept() {
    return this.#host.drafts.get("runs") ?? [];
  }

  #keep() {
    const totals = this.sides.map(({ summary, history }) => ({ tally: summary?.tally, history }));
    const others = this.#kept.filter(({ params }) => !this.isOf(params));
    this.#host.drafts.set("runs", [{ params: this.params, totals }, ...others].slice(0, RUNS_KEPT));
  }

  /** Takes up what was played before. @param {number[]} limits The most games for each side. */
  async restore(limits) {
    const totals = this.#kept.find(({ params }) => this.isOf(params))?.totals ?? [];
    for (const [at, { tally, history }] of totals.entries()) {
      if (!tally || (history.at(-1)?.games ?? 0) > limits[at]) continue;
      const summary = await this.#sum([tally]);
      Object.assign(this.sides[at], { summary, history: [...history] });
    }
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
      .flatMap(({ plan }, side) => {
        const [first, last] = [this.done[side], Math.min(this.games, limits[side] ?? this.games)];
        const stops = [...plan.stops.filter((stop) => stop < last), last].filter((s) => s > first);
        return stops.map((stop, at) => ({ side, start: stops[at - 1] ?? first, stop }));
      })
      .sort((a, b) => a.start - b.start);
  }

  /** Resolves with whether it reached the end. @param {Portion[]} portions */
  async run(portions) {
    const host = this.#host;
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
    /** @param {Python} python @param {Portion} portion */
    const play = async (python, portion) => {
      const params = { ...this.params, ...portion };
      const tally = await python.jobs.run("cards.fairness.play", params, { signal });
      await this.#add(portion, tally, signal);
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
        await (portion ? play(host.python, portion) : Promise.allSettled(underWay));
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
   * @param {Portion} portion @param {Tally} tally @param {AbortSignal} signal
   */
  #add(portion, tally, signal) {
    const side = this.sides[portion.side];
    side.waiting.set(portion.start, tally);
    const next = () => side.waiting.get(this.done[portion.side]);
    const add = async () => {
      while (next() && !signal.aborted) {
        const summary = await this.#sum([side.summary?.tally, next()].filter(Boolean));
        if (signal.aborted) return;
        side.waiting.delete(this.done[portion.side]);
        side.summary = summary;
        const { games, shares } = summary;
        const [earlier, latest] = [side.history.at(-2), side.history.at(-1)];
        if (earlier && latest && latest.games < earlier.games * HISTORY_SPACING) side.history.pop();
        side.history.push({ games, shares });
        this.#keep();
        this.#host.redraw();
      }
    };
    this.#adding = this.#adding.then(add, add);
    return this.#adding;
  }

  /** @param {unknown[]} tallies */
  #sum(tallies) {
    return this.#host.call("cards.fairness.add_up", { ...this.params, tallies });
  }
}
