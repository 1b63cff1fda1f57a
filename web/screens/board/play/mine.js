import { html, nothing } from "lit-html";
import { InputError, StartError } from "../../../python/errors.js";
import { t } from "../../../ui/i18n.js";
import { problem } from "../../../ui/panel.js";
import { hasSettings, ruleParams } from "../rules-editor.js";

/** @import { Message, PlayView } from "../../../generated/api.js" */
/** @import { Host } from "../../../ui/screen.js" */

/** A seat for the player that the student wrote. A link alone never makes their code run. */
export class MySeat {
  #host;
  #play;
  #allowed;
  #thinking = false;
  /** What went wrong, and in which position. @type {{game: PlayView, why: Message} | undefined} */
  #failure;
  /** @type {ReturnType<typeof import("../../exercises/my-player.js").openMyPlayer> | undefined} */
  #player;

  /** @param {Host} host @param {(move: string) => void} play */
  constructor(host, play) {
    this.#host = host;
    this.#play = play;
    // Only the exercise's own button can give true. A link gives text.
    this.#allowed = /** @type {unknown} */ (host.params.run) === true;
    host.signal.addEventListener("abort", () => this.#stop());
  }

  /** @param {PlayView} game */
  draw(game) {
    if (!isDue(game)) return nothing;
    if (this.#allowed) return html`<p class="row play-next hint">${t("board.mine.thinking")}</p>`;
    const allow = () => {
      this.#allowed = true;
      this.#failure = undefined;
      this.#host.redraw();
    };
    const { game: then, why } = this.#failure ?? {};
    const isSame =
      `${then?.remaining} ${then?.options.length}` === `${game.remaining} ${game.options.length}`;
    return html`${problem(isSame ? why : undefined)}
      <div class="row play-next">
        <button class="primary" @click=${allow}>${t("board.mine.run")}</button>
        <a class="button" href=${this.#host.link("/exercises/player")}>${t("board.mine.edit")}</a>
      </div>
      ${hasSettings(this.#host.params) ? html`<p class="hint">${t("board.mine.counts")}</p>` : nothing}`;
  }

  /** @param {PlayView} game */
  moveIfDue(game) {
    if (!isDue(game) || !this.#allowed || this.#thinking) return;
    this.#thinking = true;
    const { params } = this.#host;
    this.#host.attempt(async () => {
      try {
        const move = await this.#ask(game);
        if (params === this.#host.params) this.#play(move);
      } catch (error) {
        this.#stop();
        if (!(error instanceof InputError || error instanceof StartError)) throw error;
        this.#failure = { game, why: error.explanation };
      } finally {
        this.#thinking = false;
      }
    });
  }

  /** @param {PlayView} game */
  async #ask({ remaining }) {
    const { openMyPlayer } = await import("../../exercises/my-player.js");
    this.#host.signal.throwIfAborted();
    this.#player ??= openMyPlayer(this.#host);
    return this.#player.move(remaining, ruleParams(this.#host.params));
  }

  #stop() {
    this.#player?.close();
    this.#player = undefined;
    this.#allowed = false;
  }
}

/** @param {PlayView} game */
function isDue({ seats, mover, step, turns, ending, retry }) {
  return seats[mover].kind === "mine" && step === turns.length && !ending && !retry;
}
