/** Which code is in the editor: the student's saved work, or code that came in a link. */

import { html, nothing } from "lit-html";
import { t } from "../../ui/i18n.js";
import { saveCode, savedCode } from "./saved.js";

/** @import { Host } from "../../ui/screen.js" */

export class Draft {
  starter = "";
  #host;
  #slug;

  /** @param {Host} host @param {string} slug */
  constructor(host, slug) {
    this.#host = host;
    this.#slug = slug;
  }

  get isLinked() {
    const { code } = this.#host.params;
    return code !== undefined && code !== savedCode(this.#host.progress, this.#slug);
  }

  get code() {
    return this.#host.params.code ?? savedCode(this.#host.progress, this.#slug) ?? this.starter;
  }

  /** Whether saving this code would replace other work. */
  get wouldReplace() {
    return this.isLinked && savedCode(this.#host.progress, this.#slug) !== null;
  }

  /** Changes to a link's code stay in the address, unless there is no work to replace. @param {string} code */
  type(code) {
    if (this.wouldReplace) this.#host.go({ code }, { replace: true });
    else this.keep(code);
  }

  /** Makes code the student's saved work. @param {string} [code] */
  keep(code = this.code) {
    saveCode(this.#host.progress, this.#slug, code);
    this.leaveLink();
  }

  leaveLink() {
    if (this.#host.params.code !== undefined) this.#host.go({ code: null }, { replace: true });
  }

  /** Asks about any other code that has a claim to be the student's work. */
  notices() {
    return this.isLinked ? this.#linkNotice() : nothing;
  }

  #linkNotice() {
    const first = this.wouldReplace ? "" : "_first";
    return html`<div class="notice" data-linked>
      <p>${t(`exercises.link.note${first}`)}</p>
      <div class="row">
        <button class="small" @click=${() => this.leaveLink()}>${t(`exercises.link.back${first}`)}</button>
        <button class="small" @click=${() => this.keep()}>${t(`exercises.link.keep${first}`)}</button>
      </div>
    </div>`;
  }
}
