import { html, nothing } from "lit-html";
import { t } from "../../../ui/i18n.js";

/** @import { Host } from "../../../ui/screen.js" */

/** Has Python solve an input, with a progress bar that can stop it. */
export class Solving {
  /** From 0 to 1, while there is long work left. @type {number | undefined} */
  progress;
  #host;
  #input = { text: "", format: "" };
  #stopped = false;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Gives nothing while the user has stopped the work. Asking again carries on.
   * @param {{text: string, format: string, output: string, page?: string}} request
   * @param {AbortSignal} signal
   */
  async finish(request, signal) {
    this.#stopped &&= request.text === this.#input.text && request.format === this.#input.format;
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
