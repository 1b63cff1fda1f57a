import { html, nothing } from "lit-html";
import { t } from "../ui/i18n.js";
import { sectionOf, tabsOf } from "../ui/route.js";

/**
 * The links between the screens of one section.
 * @param {import("../ui/screen.js").Host} host
 * @param {import("./places.js").Places} places
 */
export function tabs(host, places) {
  const section = sectionOf(host.path);
  const routes = tabsOf(host.routes, section);
  if (routes.length === 0) return nothing;
  return html`<nav class="segmented" aria-label=${t(`shell.section.${section}`)}>
    ${routes.map(
      ({ path, tab }) => html`<a href=${host.link(path, places.ofTab(path, host))}
        aria-current=${path === host.path ? "page" : nothing}>${t(`shell.tab.${tab}`)}</a>`,
    )}
  </nav>`;
}
