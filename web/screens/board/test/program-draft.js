/** The code in the editor. What is typed over a link's code is kept apart from the student's own. */

import { html, nothing } from "lit-html";
import { t } from "../../../ui/i18n.js";
import { stored } from "../../../ui/storage.js";
import { EXAMPLES } from "./examples.js";

/** @import { Host } from "../../../ui/screen.js" */

export class ProgramDraft {
  #host;
  #example;
  #isStored = true;

  /** @param {Host} host @param {string} example */
  constructor(host, example) {
    this.#host = host;
    this.#example = example;
  }

  /** Where it is stored. */
  get name() {
    const linked = this.#host.params.code;
    return linked === undefined ? "program" : `program:${checksum(linked)}`;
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
    this.#host.drafts.set(this.name, code);
    if (this.#outlastsTheTab) this.#isStored = stored.set(this.name, code);
    this.#host.redraw();
  }

  /** As a link, so that the student's own program stays. @param {string} code */
  showExample(code) {
    this.#host.go({ code, format: "algospot" });
  }

  notices() {
    const { code: linked } = this.#host.params;
    /** @param {string} key @param {() => void} action */
    const button = (key, action) => html`<button class="small" @click=${action}>${t(key)}</button>`;
    const hasOwn = this.#typed("program") !== null;
    const ways = [
      ...(hasOwn ? [button("test.link.back", () => this.#host.go({ code: null }))] : []),
      ...(this.code === linked ? [] : [button("test.link.original", () => this.#restore(linked))]),
    ];
    const isLinked = linked !== undefined && ways.length > 0;
    return html`${isLinked ? html`<div class="row">${ways}</div>` : nothing}
      ${this.#isStored ? nothing : html`<p class="notice bad" role="alert">${t("test.not_stored")}</p>`}`;
  }

  /** In a course, the next student at this computer mustn't find it. */
  get #outlastsTheTab() {
    return !this.#host.embedded && this.#host.progress.student === undefined;
  }

  /** @param {string} name @returns {string | null} */
  #typed(name) {
    return this.#host.drafts.get(name) ?? (this.#outlastsTheTab ? stored.get(name) : null);
  }

  /** The editor's Undo brings the changes back. @param {string} code */
  #restore(code) {
    this.type(code);
    this.#host.reload();
  }
}

/** FNV-1a. @param {string} text */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (const letter of text) sum = Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (sum >>> 0).toString(36);
}
