/** The code in the editor. What is typed over a link's code is kept apart from the student's own. */

import { html, nothing } from "lit-html";
import { savingNotices } from "../../../ui/course/notices.js";
import { digest } from "../../../ui/digest.js";
import { t } from "../../../ui/i18n.js";
import { asWork } from "../../exercises/saved.js";
import { EXAMPLES } from "./examples.js";

/** @import { Host } from "../../../ui/screen.js" */

const OWN = "programs/own";

export class ProgramDraft {
  #host;
  #example;
  #last;

  /** @param {Host} host @param {string} example */
  constructor(host, example) {
    this.#host = host;
    this.#example = example;
    this.#last = this.code;
    host.progress.watch(() => {
      // Code that came back, or from another window, may be in another language.
      const isFromOutside = this.code !== this.#last;
      this.#last = this.code;
      if (isFromOutside) host.reload();
      else host.redraw();
    }, host.signal);
  }

  /** The activity that holds it. */
  get name() {
    const linked = this.#host.params.code;
    return linked === undefined ? OWN : `programs/${digest(linked)}`;
  }

  /** @returns {string} */
  get code() {
    return this.#typed(this.name) ?? this.#host.params.code ?? this.#example;
  }

  get isExample() {
    return Object.values(EXAMPLES).includes(this.code);
  }

  /** @param {string} code */
  type(code) {
    this.#last = code;
    this.#host.progress.record(this.name, { state: { code } });
  }

  /** Call it before the code is replaced, to offer it back afterwards. @param {string} key */
  offerBack(key) {
    if (this.#typed(this.name)) this.#host.offerBack(key, { activity: this.name });
  }

  /** As a link, so that the student's own program stays. @param {string} code */
  showExample(code) {
    this.#host.go({ code, format: "algospot" });
  }

  notices() {
    const { params, progress } = this.#host;
    /** @param {string} key @param {() => void} action */
    const button = (key, action) => html`<button class="small" @click=${action}>${t(key)}</button>`;
    const revert = () => {
      this.offerBack("exercises.link.reverted");
      progress.record(this.name, { state: {} });
    };
    const ways = [
      ...(this.#typed(OWN) ? [button("test.link.back", () => this.#host.go({ code: null }))] : []),
      ...(this.code === params.code ? [] : [button("test.link.original", revert)]),
    ];
    const isLinked = params.code !== undefined && ways.length > 0;
    return html`${isLinked ? html`<div class="row">${ways}</div>` : nothing}
      ${savingNotices(progress, [this.name])}`;
  }

  /** @param {string} name */
  #typed(name) {
    return asWork(this.#host.progress.get(name)?.state)?.code;
  }
}
