/** What the student must know about where their progress is kept. It needs the catalogue "course". */

import { html, nothing } from "lit-html";
import { download } from "../files.js";
import { percent } from "../format.js";
import { t } from "../i18n.js";

/** To the nearest percent, but only a full score reads 100%. @param {number} score */
export function scoreText(score) {
  return percent(score < 1 ? Math.min(score, 0.99) : 1, 0);
}

/**
 * Warns of whatever will keep these activities from being saved or marked.
 * @param {import("../progress.js").Progress} progress
 * @param {string[]} ids
 * @param {unknown} [remedy] Such as a button that downloads the work.
 */
export function savingNotices(progress, ids, remedy = nothing) {
  const { platform } = progress;
  const keys = [];
  const unreadable = ids.flatMap((id) => progress.unreadable(id) ?? []).join("\n");
  if (unreadable) keys.push("course.damaged");
  if (!ids.every((id) => progress.isStored(id))) {
    const isKept = progress.courseKeeps && ids.every((id) => progress.isAssigned(id));
    keys.push(isKept ? "course.unstored_but_sent" : "course.unstored");
  }
  if (platform && platform.status !== "ready") keys.push(`course.${platform.status}`);
  if (ids.some((id) => platform?.tooLong.has(id))) keys.push("course.too_long");
  else if (ids.some((id) => progress.get(id)?.partial)) keys.push("course.was_too_long");
  if (keys.length === 0) return nothing;
  const rescue = html`<button @click=${() => download("bothends-unreadable.txt", unreadable)}
    >${t("course.damaged.download")}</button>`;
  return html`<div class="notice current" role="alert" data-progress-notice>
    ${keys.map((key) => html`<p>${t(key)}</p>`)}
    ${unreadable || remedy !== nothing ? html`<div class="row">${unreadable ? rescue : nothing} ${remedy}</div>` : nothing}
  </div>`;
}
