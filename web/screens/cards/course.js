/** The course of a game: the hands' sizes so far, and the chances from here on. */

import { html, nothing } from "lit-html";
import { lineChart } from "../../ui/charts/line.js";
import { t } from "../../ui/i18n.js";
import { panel } from "../../ui/panel.js";
import { colourOf, outcomeBars } from "./outcomes.js";
import { inSlices } from "./slices.js";
import { playerName, SEATS } from "./table.js";

/** @import { Message } from "../../python/types.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { Frame, Share } from "./types.js" */

/** @param {Frame[]} frames @param {number} step @param {(step: number) => void} go */
export function sizesPanel(frames, step, go) {
  const series = SEATS.map((seat) => ({
    name: playerName(seat),
    colour: colourOf(seat),
    points: frames.map(({ hands }, round) => [round, hands[seat].length]),
  }));
  return panel(
    { title: t("table.sizes"), picture: "hand-sizes" },
    lineChart({
      title: t("table.sizes.title"),
      series,
      x: { label: t("table.sizes.round"), whole: true },
      y: { label: t("table.sizes.cards"), whole: true },
      include: [0],
      marker: step,
      height: 220,
      onPick: go,
    }),
  );
}

/** With `chances=1`, plays on from whichever round is drawn, many times over. */
export class Chances {
  #host;
  #asked = "";
  /** @type {{request: string, step: number, games: number, shares: Share[], stuck: Message[]} | undefined} */
  #found;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {object} game Its parameters. @param {number} step @param {boolean} playing @param {string} fairness A link. */
  draw(game, step, playing, fairness) {
    const on = this.#host.params.chances === "1";
    const request = JSON.stringify([game, step]);
    if (on && !playing) this.#ask(request, game, step);
    else this.#asked = "";
    const found = on ? this.#found : undefined;
    const fresh = found?.request === request;
    const title = found
      ? t(found.step ? "table.chances.found" : "table.chances.dealt", {
          round: found.step,
          games: found.games,
        })
      : "";
    let status = t(on ? "table.chances.working" : "table.chances.intro");
    if (on && (fresh || playing)) status = fresh ? title : t("table.chances.paused");
    return panel(
      { title: t("table.chances"), picture: found && "chances" },
      html`<p class="hint" role="status">${status}</p>
        ${outcomeBars({ title: title || t("table.chances"), shares: found?.shares })}
        ${found?.stuck.map((line) => html`<p class="hint">${t(line)}</p>`)}
        <div class="row">
          <button aria-pressed=${on} @click=${() => this.#host.go({ chances: !on }, { replace: true })}>
            ${t("table.chances.show")}
          </button>
          ${this.#host.locked ? nothing : html`<a href=${fairness}>${t("table.chances.all_deals")}</a>`}
        </div>`,
    );
  }

  /** @param {string} request @param {object} game @param {number} step */
  #ask(request, game, step) {
    if (request === this.#asked) return;
    this.#asked = request;
    if (request === this.#found?.request) return;
    this.#host.attempt(async () => {
      const wanted = () => this.#asked === request;
      const answer = await inSlices(this.#host, "cards.watch.chances", { ...game, step }, wanted);
      if (answer) this.#found = { request, step, ...answer };
    });
  }
}
