import { html, nothing, svg } from "lit-html";
import { t } from "../i18n.js";
import { figures, picture, plainFormat, textWidth, zoomed } from "./frame.js";

/**
 * @typedef {object} Bar
 * @property {string} label
 * @property {number} value
 * @property {import("./frame.js").Colour} colour
 * @property {[number, number]} [interval] Drawn as a whisker.
 * @property {number} [reference] A value to compare with, such as the exact one; drawn as a diamond.
 * @property {() => void} [onPick]
 *
 * @typedef {object} BarChart
 * @property {string} title Says in a sentence what the picture shows.
 * @property {Bar[]} bars
 * @property {{label: string, value: string, reference?: string}} columns The headings of its table.
 * @property {(value: number) => string} [format]
 * @property {boolean} [tracks] Draws the room that each bar has to grow in.
 * @property {number} [max] Give two charts the same, to compare them.
 */

const ROW = 30;

/** Bars that lie on their side, each with its label and its figure. @param {BarChart} chart */
export function barChart(chart) {
  return html`<div>${zoomed((width) => draw(chart, width))}${figures(chart.title, () => tabulate(chart))}</div>`;
}

/** @param {BarChart} chart @param {number} width */
function draw({ title, bars, format = plainFormat, max, tracks }, width) {
  /** @param {Bar} bar */
  const reach = ({ value, interval, reference }) =>
    Math.max(value, interval?.[1] ?? 0, reference ?? 0);
  const left = 10 + Math.max(0, ...bars.map(({ label }) => textWidth(label)));
  const room =
    width - left - 14 - Math.max(0, ...bars.map(({ value }) => textWidth(format(value))));
  const most = max ?? (Math.max(0, ...bars.map(reach)) || 1);
  /** @param {number} value */
  const toX = (value) => left + Math.min(1, value / most) * Math.max(room, 0);
  const rows = bars.map((bar, index) => {
    const { label, value, colour, interval, reference, onPick } = bar;
    return svg`<g class="colour-${colour}" transform="translate(0 ${(index + 0.5) * ROW})">
      <text dy="0.35em">${label}</text>
      ${tracks ? svg`<rect class="track" x=${left} y="-9" width=${toX(most) - left} height="18" rx="3"></rect>` : nothing}
      <rect class="mark" x=${left} y="-9" width=${toX(value) - left} height="18" rx="3"></rect>
      ${interval ? svg`<path class="whisker" d="M${toX(interval[0])} -5v10m0 -5H${toX(interval[1])}m0 -5v10"></path>` : nothing}
      ${reference === undefined ? nothing : svg`<path class="reference" d="M${toX(reference)} -6l5 6-5 6-5-6z"></path>`}
      <text x=${toX(tracks ? most : reach(bar)) + 9} dy="0.35em">${format(value)}</text>
      <rect class="target ${onPick ? "pickable" : ""}" y=${-ROW / 2} width=${width} height=${ROW}
        @click=${() => onPick?.()}></rect>
    </g>`;
  });
  return picture({ title, width, height: bars.length * ROW }, rows);
}

/** @param {BarChart} chart */
function tabulate({ bars, columns, format = plainFormat }) {
  const intervals = bars.some(({ interval }) => interval);
  return {
    columns: [
      columns.label,
      columns.value,
      ...(intervals ? [t("shell.chart.interval")] : []),
      ...(columns.reference ? [columns.reference] : []),
    ],
    rows: bars.map(({ label, value, interval, reference, onPick }) => ({
      cells: [
        label,
        format(value),
        ...(intervals ? [interval?.map((end) => format(end)).join(" – ") ?? ""] : []),
        ...(columns.reference ? [reference === undefined ? "" : format(reference)] : []),
      ],
      pick: onPick,
    })),
  };
}
