import { html, nothing } from "lit-html";
import { t } from "../../../ui/i18n.js";

/** The recurrence of the current cell's table, with the move being tried marked.
 * @param {import("./walkthrough.js").Shown} shown */
export function recurrence({ overview, view }) {
  const written = overview.recurrences[view.cell?.[0] ?? 0];
  if (!written) return nothing;
  const terms = written.terms.map(
    ({ text, counts }, index, { length }) =>
      html` <span class="term ${index === view.term ? "now" : ""}">${text}${
        counts ? html` <span class="muted">[${counts}]</span>` : nothing
      }${index < length - 1 ? "," : " )"}</span>`,
  );
  return html`<div class="recurrence" data-panel="recurrence" role="group" aria-label=${t("solver.panel.recurrence")}>
    <code translate="no">${written.head}(${terms}</code>
    <p class="hint">${t("solver.recurrence.key")}</p>
  </div>`;
}
