/** Students by activities: the real score, beside the one that was claimed. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { scoreText } from "../../ui/course/notices.js";
import { language, t } from "../../ui/i18n.js";
import { panel, scroller } from "../../ui/panel.js";
import { parseRoute } from "../../ui/route.js";

/** @import { ActivityColumn, ScoreCell, StudentScores } from "../../generated/api.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { Shown } from "./classroom.js" */

/** The address that opens the entry at a place, or none. @typedef {(place: number | null) => string} LinkTo */

/** @param {number | null} score */
export function scoreBadge(score) {
  if (score === null) return html`<span class="badge">${t("marking.verdict.not-graded")}</span>`;
  const tone = score === 1 ? "good" : score === 0 ? "bad" : "current";
  return html`<span class="badge ${tone}">${scoreText(score)}</span>`;
}

/** @param {Shown} shown @param {LinkTo} linkTo @param {Host} host */
export function sheet({ report }, linkTo, host) {
  const { columns, rows } = report.sheet;
  const title = t("marking.sheet");
  // While a large class is being marked, few of its rows change from one report to the next.
  const body = rows.map((each) =>
    guard([JSON.stringify(each), language(), linkTo(0)], () => row(each, linkTo)),
  );
  const table = html`<table class="data">
    <thead><tr><th scope="col">${t("marking.student")}</th>${columns.map((each) => heading(each, host))}</tr></thead>
    <tbody>${body}</tbody>
  </table>`;
  return panel(
    { title, className: "class-sheet" },
    html`${scroller(title, table)}<p class="hint">${t("marking.sheet.hint")}</p>`,
  );
}

/** @param {ActivityColumn} column @param {Host} host */
function heading({ activity, part, title, link, mean }, host) {
  const { path, params } = parseRoute(link);
  // Sets of predictions have the same titles, so the start of their input tells them apart.
  const input = (activity.split("?")[1] ?? "").replace(/(?<=^.{20}).+/, "…");
  const facts = [part === "predictions" ? input : t(`marking.part.${part}`)].filter(Boolean);
  if (mean !== null) facts.push(t("marking.mean", { score: scoreText(mean) }));
  return html`<th scope="col" data-activity=${activity}>
    ${link ? html`<a href=${host.link(path, params)}>${t(title)}</a>` : t(title)}
    <small>${facts.join(" · ")}</small>
  </th>`;
}

/** @param {StudentScores} scores @param {LinkTo} linkTo */
function row({ student, cells, unread }, linkTo) {
  return html`<tr>
    <th scope="row"><bdi>${student.name}</bdi>
      ${student.on_platform ? html`<small><bdi>${student.on_platform}</bdi></small>` : nothing}
      ${unread > 0 ? html`<small class="class-unread">${t("marking.not_graded", { count: unread })}</small>` : nothing}</th>
    ${cells.map((each) => html`<td>${each ? cell(each, linkTo) : absent()}</td>`)}
  </tr>`;
}

function absent() {
  return html`<span class="class-absent" role="img" aria-label=${t("marking.absent")}>–</span>`;
}

/** @param {ScoreCell} cell @param {LinkTo} linkTo */
function cell({ places, score, claimed, is_overclaimed, is_waiting, right }, linkTo) {
  const claim = claimed !== null && t("marking.claimed", { score: scoreText(claimed) });
  const waiting = html`<span class="hint">${t("marking.waiting")}</span>`;
  return html`<a class="class-cell" href=${linkTo(places[0])}>
    ${is_waiting ? waiting : scoreBadge(score)}
    ${claim ? html`<small class=${is_overclaimed ? "class-overclaimed" : ""}>${claim}</small>` : nothing}
    ${right === null ? nothing : html`<small>${t("marking.right_answers", { count: right })}</small>`}
    ${places.length > 1 ? html`<small>${t("marking.attempts", { count: places.length })}</small>` : nothing}
  </a>`;
}
