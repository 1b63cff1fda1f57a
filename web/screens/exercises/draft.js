/** Which code is in the editor: the student's saved work, or code that came in a link. */

import { html, nothing } from "lit-html";
import { digest } from "../../ui/digest.js";
import { t } from "../../ui/i18n.js";
import { exerciseActivity, saveCode, savedCode } from "./saved.js";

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

  get #saved() {
    return savedCode(this.#host.progress, this.#slug);
  }

  /** What became of the link's code is saved under a name of its own, beside the student's work. */
  get #linkActivity() {
    return `links/${this.#slug}/${digest(this.#host.params.code ?? "")}`;
  }

  /** @returns {{code?: unknown, isKept?: unknown}} */
  get #link() {
    return this.#host.progress.get(this.#linkActivity)?.state ?? {};
  }

  get isLinked() {
    const { params, embedded, progress } = this.#host;
    if (params.code === undefined || this.#linkedCode === this.#saved) return false;
    // A frame opens at the same link on every visit, where a teacher has set it as the starter.
    // What a course holds was written in this very frame.
    const isBegun = this.#link.isKept || progress.student !== undefined;
    return !(embedded && isBegun && this.#saved !== null);
  }

  get #linkedCode() {
    const { code } = this.#link;
    return typeof code === "string" ? code : this.#host.params.code;
  }

  get code() {
    return this.isLinked ? this.#linkedCode : (this.#saved ?? this.starter);
  }

  /** Whether saving this code would replace other work. */
  get wouldReplace() {
    return this.isLinked && this.#saved !== null;
  }

  /** Changes to a link's code stay with the link, unless there is no work to replace. @param {string} code */
  type(code) {
    if (this.wouldReplace) this.#host.progress.record(this.#linkActivity, { state: { code } });
    else this.keep(code);
  }

  /** Makes code the student's saved work. @param {string} [code] */
  keep(code = this.code) {
    saveCode(this.#host.progress, this.#slug, code);
    if (this.#host.params.code === undefined) return;
    this.#host.progress.record(this.#linkActivity, { state: { isKept: true } });
    this.#leaveLink();
  }

  /** Call it before the code is replaced, to offer it back afterwards.
   * @param {string} key @param {string} [id] The activity that holds it. */
  offerBack(key, id = this.isLinked ? this.#linkActivity : exerciseActivity(this.#slug)) {
    this.#host.offerBack(key, { activity: id });
  }

  #leaveLink() {
    this.#host.go({ code: null }, { replace: true });
  }

  /** Asks about any other code that has a claim to be the student's work. */
  notices() {
    if (!this.isLinked) return nothing;
    const first = this.wouldReplace ? "" : "_first";
    const isEdited = this.code !== this.#host.params.code;
    const back = () => {
      if (isEdited) this.#host.offerBack("exercises.link.left");
      this.#leaveLink();
    };
    const keep = () => {
      if (!first) this.offerBack("exercises.link.replaced", exerciseActivity(this.#slug));
      this.keep();
    };
    const revert = () => {
      this.offerBack("exercises.link.reverted");
      this.#host.progress.record(this.#linkActivity, { state: {} });
    };
    return html`<div class="notice" data-linked>
      <p>${t(`exercises.link.note${first}`)} ${isEdited ? t("exercises.link.edited") : nothing}</p>
      <div class="row">
        <button class="small" @click=${back}>${t(`exercises.link.back${first}`)}</button>
        <button class="small" @click=${keep}>${t(`exercises.link.keep${first}`)}</button>
        ${isEdited ? html`<button class="small" @click=${revert}>${t("exercises.link.original")}</button>` : nothing}
      </div>
    </div>`;
  }
}
