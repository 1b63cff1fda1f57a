/** `#/cards/fairness`: guess whether the seats are equal, then play many games to find out. */

import { html, nothing } from "lit-html";
import { announce } from "../../ui/announce.js";
import { checkbox, numberField } from "../../ui/controls.js";
import { download } from "../../ui/files.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { ask } from "../../ui/question.js";
import { newSeed, only } from "../../ui/route.js";
import { adoptStyles } from "../../ui/styles.js";
import css from "./fairness.css";
import {
  commonScales,
  endingsPanel,
  lengthsPanel,
  rulesPanel,
  settlingPanel,
  sideName,
} from "./results.js";
import {
  dealParams,
  ranksControl,
  rulesControl,
  rulesParams,
  SETUP_PARAMS,
  slipControls,
  strategyControl,
} from "./settings.js";
import { Simulation } from "./simulation.js";
import { inSlices } from "./slices.js";
import { playerName, SEATS } from "./table.js";

/** @import { Changes, Params } from "../../ui/route.js" */
/** @import { Host, Screen } from "../../ui/screen.js" */
/** @import { Watch } from "./results.js" */
/** @import { Side } from "./simulation.js" */
/** @import { Plan, Setup } from "./types.js" */

adoptStyles(css);

const SECOND_SIDE = ["vs-rules", "vs-missing-return", "vs-shared-seed", "vs-seats"];
const GUESSES = ["fair", "unfair"];

/** Outlives the screen, so that its results are still there after watching one of its games.
 * @type {{request: string, simulation: Simulation} | undefined} */
let latest;

class Fairness {
  #host;
  /** @type {Params} */
  #asked = {};
  /** @type {Simulation | undefined} */
  #simulation;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Params} params */
  async load(params) {
    const host = this.#host;
    const asked = only(params, [...SETUP_PARAMS, ...SECOND_SIDE, "games"]);
    const request = JSON.stringify(asked);
    const runs = params.run === "1";
    if (!runs || latest?.request !== request) this.#simulation?.stop();
    /** @type {Plan} */
    const plan = await host.cachedCall("cards.fairness.plan", asked);
    const kept = runs && latest?.request === request ? latest.simulation : undefined;
    const simulation = kept ?? new Simulation(asked, plan);
    [this.#asked, this.#simulation] = [asked, simulation];
    if (!runs) return simulation;

    latest = { request, simulation };
    const limits = (params.until?.split(",") ?? []).map((text) => Number(text) || 0);
    const portions = simulation.portionsLeft(limits);
    if (portions.length > 0 && !simulation.running) {
      host.attempt(
        async () => (await simulation.run(host, portions)) && announceVerdicts(simulation),
      );
    }
    const exact = simulation.sides.filter((side, at) => plan.sides[at].hasExact && !side.exact);
    if (exact.length > 0) {
      host.attempt(async () => {
        const wanted = () => this.#simulation === simulation;
        const chances = await inSlices(host, "cards.fairness.exact", asked, wanted);
        for (const side of exact) side.exact ??= chances ?? undefined;
      });
    }
    return simulation;
  }

  /** @param {Simulation | undefined} simulation */
  draw(simulation) {
    if (!simulation) return nothing;
    const host = this.#host;
    const scales = commonScales(simulation.sides);
    /** @param {Side} side @returns {Watch} */
    const watch = (side) => (seed) => this.#watch(side.setup, seed);
    /** @type {Record<string, (side: Side, index: number) => unknown>} */
    const panels = {
      endings: (side, index) =>
        endingsPanel(side, scales, watch(side), index ? "" : host.params.guess),
      rules: (side) => (side.summary ? nothing : rulesPanel(side.setup)),
      lengths: (side) => (side.summary ? lengthsPanel(side, scales, watch(side)) : nothing),
      settling: (side) => (side.summary ? settlingPanel(side, scales) : nothing),
    };
    const results = Object.entries(panels).map(([name, draw]) =>
      host.shows(name) ? simulation.sides.map(draw) : nothing,
    );
    return html`${host.locked ? nothing : this.#settings(simulation)}
      ${host.params.run === "1" ? this.#progress(simulation) : this.#question(simulation)}
      <div class="halves">${results}</div>`;
  }

  /** @param {Setup} setup @param {number} seed */
  #watch(setup, seed) {
    const href = this.#host.link("/cards", dealParams(setup, seed));
    // A real link, so that whatever holds this screen treats it as it does the others.
    const link = Object.assign(document.createElement("a"), { href });
    this.#host.root.append(link);
    link.click();
    link.remove();
  }

  /** @param {Changes} changes */
  #rerun = (changes) => this.#host.go({ until: null, ...changes });

  /** Another game deserves another guess. @param {Changes} changes */
  #guessAgain = (changes) => this.#rerun({ run: null, guess: null, ...changes });

  /** @param {Simulation} simulation */
  #settings({ sides: [first, second], games }) {
    const { params } = this.#host;
    const { ranks, seed, topCard } = first.setup;
    /** @param {Changes} changes */
    const changeSecond = (changes) =>
      this.#rerun(Object.fromEntries(Object.entries(changes).map(([k, v]) => [`vs-${k}`, v])));
    /** @param {boolean} on */
    const compare = (on) =>
      this.#rerun({
        ...Object.fromEntries(SECOND_SIDE.map((name) => [name, null])),
        "vs-rules": on && (topCard ? "random-draw" : "top-card"),
      });
    return html`<div class="halves">
        ${sideSettings(first.setup, this.#guessAgain, t("table.rules"))}
        ${second ? sideSettings(second.setup, changeSecond, t("fairness.second_rules")) : nothing}
      </div>
      <div class="row run-settings">
        ${numberField({
          label: t("fairness.games"),
          value: params.games ?? games,
          onChange: (games) => this.#rerun({ games }),
        })}
        ${ranksControl(ranks, this.#guessAgain)}
        ${numberField({
          label: t("fairness.seed"),
          value: params.seed ?? seed,
          onChange: (text) => this.#rerun({ seed: text }),
        })}
        ${checkbox({ label: t("fairness.compare"), checked: Boolean(second), onChange: compare })}
      </div>`;
  }

  /** @param {Simulation} simulation */
  #question({ sides: [{ setup }], games }) {
    const prompt = { key: "fairness.guess", values: { name: sideName(setup), count: games } };
    const choices = GUESSES.map((guess) => ({ key: `fairness.guess.${guess}`, values: {} }));
    const question = { step: 0, prompt, choices, answers: [], explanation: prompt };
    return ask(question, (given) =>
      this.#rerun({ run: true, guess: given === null ? null : GUESSES[given] }),
    );
  }

  /** @param {Simulation} simulation */
  #progress(simulation) {
    const done = simulation.done.reduce((sum, count) => sum + count);
    const games = simulation.games * simulation.sides.length;
    const state = simulation.running ? "stop" : done < games ? "resume" : "again";
    const actions = {
      stop: () => {
        simulation.stop();
        this.#host.go({ until: simulation.done.join(",") }, { replace: true });
        announceVerdicts(simulation);
      },
      resume: () => {
        this.#host.go({ until: null }, { replace: true });
        this.#host.reload();
      },
      again: () => this.#rerun({ seed: newSeed() }),
    };
    const text = t("fairness.progress", { done, games });
    return html`<div class="panel run-bar" data-state=${state}>
      <button class="primary" data-focus="question" ?disabled=${state === "again" && this.#host.locked}
        @click=${actions[state]}>${t(`fairness.${state}`)}</button>
      <progress aria-label=${t("fairness.progress.label")} max=${games} value=${done}></progress>
      <span class="muted">${text}</span>
      <button ?disabled=${done === 0} @click=${() => this.#host.attempt(() => this.#save(simulation))}>
        ${icon("download")} ${t("fairness.csv")}
      </button>
    </div>`;
  }

  /** @param {Simulation} simulation */
  async #save({ sides }) {
    const tallies = sides.map(({ summary }) => summary?.tally ?? null);
    const text = await this.#host.call("cards.fairness.csv", { ...this.#asked, tallies });
    download("card-games.csv", text, "text/csv");
  }
}

/** @param {Setup} setup @param {(changes: Changes) => void} change @param {string} label */
function sideSettings(setup, change, label) {
  /** Only random draw lets a seat choose. @param {number} seat @param {string} name */
  const choose = (seat, name) => {
    const seats = setup.seats.map((old, at) => (at === seat ? name : old));
    change(rulesParams({ ...setup, topCard: false, seats }));
  };
  return html`<div class="row toolbar card-settings">
    ${rulesControl(setup, change, label)}
    <details>
      <summary>${t("fairness.more")}</summary>
      <div class="stack tight">
        ${slipControls(setup, change)}
        <div class="row">${SEATS.map((seat) =>
          strategyControl(playerName(seat), setup.seats[seat], (name) => choose(seat, name)),
        )}</div>
        <p class="hint">${t("fairness.strategies")}</p>
      </div>
    </details>
  </div>`;
}

/** @param {{sides: Side[]}} simulation */
function announceVerdicts({ sides }) {
  const lines = sides.flatMap(({ setup, summary }) => {
    if (!summary) return [];
    const played = t("fairness.played", { count: summary.games });
    return [`${sideName(setup)}, ${played}. ${t(summary.verdict.headline)}`];
  });
  announce(lines.join(" "));
}

/** @type {Screen} */
export default {
  title: "fairness.name",
  catalogues: ["cards", "table", "fairness"],
  panels: {
    rules: "table.rules",
    endings: "fairness.endings",
    settling: "fairness.settling",
    lengths: "fairness.lengths",
  },
  open: (host) => new Fairness(host),
};
