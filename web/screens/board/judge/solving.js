import { html, nothing } from "lit-html";
import { t } from "../../../ui/i18n.js";
import { PROBLEM } from "../format-picker.js";

/** @import { Host } from "../../../ui/screen.js" */

/** Has Python solve an input, with a progress bar that can stop it. */
export class Solving {
  /** From 0 to 1, while there is long work left. @type {number | undefined} */
  progress;
  #host;
  /** @type {Record<string, string | undefined>} */
  #input = {};
  #stopped = false;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Gives nothing while the user has stopped the work. Asking again carries on.
   * @param {Record<string, string | undefined>} request The problem, `text`, `output` and `page`.
   * @param {AbortSignal} signal
   */
  async finish(request, signal) {
    const names = ["text", ...PROBLEM];
    this.#stopped &&= names.every((name) => request[name] === this.#input[name]);
    this.#input = request;
    if (this.#stopped) return undefined;
    /** @param {number} share */
    const onProgress = (share) => {
      this.progress = share;
      this.#host.redraw();
    };
    try {
      return await this.#host.job("board.judge.view", request, { signal, onProgress });
    } finally {
      if (!this.#stopped) this.progress = undefined;
    }
  }

  draw() {
    if (this.progress === undefined) return nothing;
    const toggle = () => {
      this.#stopped = !this.#stopped;
      this.#host.reload();
    };
    const label = t(this.#stopped ? "judge.stopped" : "judge.solving");
    return html`<div class="panel judge-progress">
      <span role="status">${label}</span>
      <progress aria-label=${label} .value=${this.progress}></progress>
      <button @click=${toggle}>${t(this.#stopped ? "judge.continue" : "judge.stop")}</button>
    </div>`;
  }
}
