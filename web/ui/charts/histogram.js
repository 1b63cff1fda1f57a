import { html, svg } from "lit-html";
import { axes, figures, picture, plainFormat, zoomed } from "./frame.js";

/** @import { Axis, Colour } from "./frame.js" */

/**
 * A bin holds the whole numbers from `first` to `last`.
 * @typedef {{first: number, last: number, value: number, onPick?: () => void}} Bin
 * @typedef {{title: string, bins: Bin[], x: Axis, y: Axis, colour?: Colour, height?: number}} Histogram
 */

/** @param {Histogram} chart */
export function histogram(chart) {
  const { title, bins, x, y } = chart;
  const format = y.format ?? plainFormat;
  const tabulate = () => ({
    columns: [x.label, y.label],
    rows: bins.map((bin) => ({ cells: [nameOf(bin), format(bin.value)], pick: bin.onPick })),
  });
  return html`<div>${zoomed((width) => draw(chart, width))}${figures(title, tabulate)}</div>`;
}

/** @param {Bin} bin */
function nameOf({ first, last }) {
  return first === last ? String(first) : `${first}–${last}`;
}

/** @param {Histogram} chart @param {number} width */
function draw({ title, bins, x, y, colour = "1", height = 230 }, width) {
  const xs = bins.flatMap(({ first, last }) => [first - 0.5, last + 0.5]);
  const ys = [0, ...bins.map(({ value }) => value)];
  const plot = axes({ width, height, keys: [], x: { ...x, whole: true }, y, xs, ys });
  const { toX, toY, top, bottom } = plot;
  const columns = bins.map((bin) => {
    const left = toX(bin.first - 0.5);
    const span = toX(bin.last + 0.5) - left;
    return svg`<rect class="mark" x=${left + 0.5} y=${toY(bin.value)} width=${Math.max(span - 1, 0.5)}
        height=${bottom - toY(bin.value)}></rect>
      <rect class="target ${bin.onPick ? "pickable" : ""}" x=${left} y=${top} width=${span}
        height=${bottom - top} @click=${() => bin.onPick?.()}
        ><title>${nameOf(bin)}: ${plot.formatY(bin.value)}</title></rect>`;
  });
  const marks = svg`${plot.marks}<g class="colour-${colour}">${columns}</g>`;
  return picture({ title, width, height: plot.total }, marks);
}
