import { html, nothing } from "lit-html";
import { t } from "../../../ui/i18n.js";

/** @import { Host } from "../../../ui/screen.js" */
/** @import { Results } from "./types.js" */

const QUIET_MS = 150; // Work that ends sooner shows no progress bar, which would only flicker.

/** Drives Python through an input slice by slice, with a progress bar that can stop it. */
export class Solving {
  /** From 0 to 1, while there is long work left. @type {number | undefined} */
  progress;
  #host;
  #job = { name: "", text: "", format: "" };
  #stopped = false;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Gives nothing if the user stops the work or changes the address. Asking again carries on.
   * @param {string} text
   * @param {{format: string, output: string, page?: string}} view
   * @returns {Promise<Results | undefined>}
   */
  async finish(text, view) {
    const host = this.#host;
    const { params } = host;
    if (text !== this.#job.text || view.format !== this.#job.format) {
      this.#job = { name: String(Math.random()), text, format: view.format };
      this.#stopped = false;
    }
    const request = { ...view, job: this.#job.name };
    const started = performance.now();
    try {
      while (!this.#stopped) {
        let answer = await host.call("board.judge.view", request);
        if (answer.needsText) answer = await host.call("board.judge.view", { ...request, text });
        if ("output" in answer) return answer;
        if (host.params !== params) break;
        if (performance.now() - started > QUIET_MS) {
          this.progress = answer.progress;
          host.redraw();
        }
      }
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
