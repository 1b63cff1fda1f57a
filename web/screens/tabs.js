/** The links between the screens of one section. */

import { html, nothing } from "lit-html";
import { t } from "../ui/i18n.js";
import { only, sectionOf, tabsOf } from "../ui/route.js";

/** @import { Params } from "../ui/route.js" */

/** The parameters that go along from one of a section's tabs to another.
 * @type {Record<string, string[]>} */
const SHARED = {
  board: ["numbers", "variant", "take", "discard", "ends", "score"],
  deque: ["layout", "size", "chunk", "fill"],
  cards: ["rules", "ranks"],
};

/**
 * @param {import("../ui/screen.js").Host} host
 * @param {import("../ui/drafts.js").Drafts} places Where each tab was left.
 */
export function tabs(host, places) {
  const section = sectionOf(host.path);
  const routes = tabsOf(host.routes, section);
  if (routes.length === 0) return nothing;

  /** A tab opens where it was left, unless what they share has changed since. @param {string} path */
  const paramsFor = (path) => {
    if (path === host.path) return host.params;
    /** @type {Params | undefined} */
    const left = places.get(path);
    const fits = left && SHARED[section].every((name) => left[name] === host.params[name]);
    return fits ? left : only(host.params, SHARED[section]);
  };
  return html`<nav class="segmented" aria-label=${t(`shell.section.${section}`)}>
    ${routes.map(
      ({ path, tab }) => html`<a href=${host.link(path, paramsFor(path))}
        aria-current=${path === host.path ? "page" : nothing}>${t(`shell.tab.${tab}`)}</a>`,
    )}
  </nav>`;
}
