/** The last few games or runs of a screen, so that one which a setting replaced can be had back. */

import { html, nothing } from "lit-html";
import { t } from "../../ui/i18n.js";
import { changed, DISPLAY, formatRoute, only } from "../../ui/route.js";

/** @import { Changes } from "../../ui/route.js" */

const MOST_KEPT = 4;

/** @template {{link: Changes}} Entry `link` has the parameters that open it again. */
export class Recent {
  #host;

  /** @param {import("../../ui/screen.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** The newest first. @returns {(Entry & {name: string})[]} */
  get #entries() {
    return this.#host.drafts.get("recent") ?? [];
  }

  /** @param {string} name */
  get(name) {
    return this.#entries.find((entry) => entry.name === name);
  }

  /** @param {string} name @param {Entry} [entry] Without one, the name is forgotten. */
  set(name, entry) {
    const others = this.#entries.filter((each) => each.name !== name);
    const entries = entry ? [{ ...entry, name }, ...others] : others;
    this.#host.drafts.set("recent", entries.slice(0, MOST_KEPT));
  }

  /** A line of links to them. @param {(entry: Entry) => string} describe */
  draw(describe) {
    const { locked, path, params } = this.#host;
    if (locked || this.#entries.length === 0) return nothing;
    return html`<div class="row" data-recent>
      <span class="muted">${t("table.recent")}</span>
      ${this.#entries.map((entry) => {
        const href = formatRoute({ path, params: changed(only(params, DISPLAY), entry.link) });
        return html`<a href=${href}>${describe(entry)}</a>`;
      })}
    </div>`;
  }
}
