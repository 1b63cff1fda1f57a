/** Choosing the next game: a random board, a puzzle or your own, and the rules. */

import { html } from "lit-html";
import { MAX_PLAY_SIZE, VARIANT_PUZZLES, VARIANTS } from "../../../generated/constants.js";
import { select } from "../../../ui/controls.js";
import { t } from "../../../ui/i18n.js";
import { panel } from "../../../ui/panel.js";
import { newSeed } from "../../../ui/route.js";
import { BoardForm, variantOf, variantSwitch } from "../board-form.js";

/** @import { Changes } from "../../../ui/route.js" */
/** @import { Host } from "../../../ui/screen.js" */

const SIZES = [4, 6, 8, 10, 12, 16, 20, 30, 50, 100, 200];

export class Setup {
  #host;
  #start;
  #form;
  /** @type {number | undefined} */
  #size;

  /** @param {Host} host @param {(changes: Changes) => void} start Begins a game with these changes. */
  constructor(host, start) {
    this.#host = host;
    this.#start = start;
    this.#form = new BoardForm(host, {
      limit: MAX_PLAY_SIZE,
      onBoard: (numbers) => start({ numbers: numbers.join(), puzzle: null, size: null }),
    });
  }

  /** @param {number[] | undefined} numbers Absent if the link's board can't be read. */
  draw(numbers) {
    const { params } = this.#host;
    const size = this.#size ?? (params.puzzle ? undefined : numbers?.length) ?? 10;
    const puzzles = VARIANT_PUZZLES[variantOf(params.variant)];
    return panel(
      { title: t("board.panel.setup") },
      html`<div class="row">
          <button class="primary" @click=${() => this.deal({ size })}>${t("board.setup.new")}</button>
          ${select({
            label: t("board.setup.size"),
            hideLabel: true,
            value: String(size),
            options: [...new Set([...SIZES, size])]
              .sort((a, b) => a - b)
              .map((count) => ({
                value: String(count),
                label: t("board.setup.numbers", { count }),
              })),
            onChange: (count) => {
              this.#size = Number(count);
              this.deal({ size: count });
            },
          })}
          ${this.#form.draw(numbers ?? params.numbers)}
        </div>
        ${variantSwitch(params.variant, (variant) =>
          this.#start({ variant, puzzle: null, numbers: numbers?.join() ?? params.numbers }),
        )}
        <details ?open=${Boolean(params.puzzle)}>
          <summary>${t("board.setup.puzzles")}</summary>
          <div class="row">
            ${puzzles.map(
              (puzzle) => html`<button class="small" @click=${() => this.deal({ puzzle })}
                >${t(`board.puzzle.${puzzle}`)}</button>`,
            )}
          </div>
        </details>`,
    );
  }

  /** The numbers go in the address, so that the link draws at once. @param {Changes} wish */
  deal(wish) {
    const seed = newSeed();
    const named = variantOf(this.#host.params.variant);
    const variant = named === VARIANTS[0] ? null : named;
    this.#host.attempt(async () => {
      const { numbers } = await this.#host.call("board.play.view", { ...wish, seed, variant });
      this.#start({ numbers: numbers.join(), seed, variant, puzzle: wish.puzzle, size: null });
    });
  }
}
