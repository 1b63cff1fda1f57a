import { area, line } from "d3-shape";
import { html, nothing, svg } from "lit-html";
import { axes, figures, picture, plainFormat, textWidth, zoomed } from "./frame.js";

/** @import { Axis, Colour } from "./frame.js" */

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {Colour} colour
 * @property {number[][]} points Each is [x, y], or [x, y, low, high] to draw a band around the line.
 * @property {string} [dash] By default each series has its own, so colour isn't the only signal.
 *
 * @typedef {object} LineChart
 * @property {string} title Says in a sentence what the picture shows.
 * @property {Series[]} series
 * @property {Axis} x
 * @property {Axis} y
 * @property {number} [height]
 * @property {number} [marker] An x to mark, such as the current step.
 * @property {boolean} [labelled] Writes each point's value beside it, where there is room.
 * @property {number[]} [include] Values of y that the axis must reach, such as 0.
 * @property {(x: number) => void} [onPick]
 */

const DASHES = [undefined, "7 4", "2 4", "10 4 2 4", "14 4", "1 7"];

/** @param {LineChart} chart */
export function lineChart(chart) {
  return html`<div>${zoomed((width) => draw(chart, width))}${figures(chart.title, () => tabulate(chart))}</div>`;
}

/** @param {LineChart} chart @param {number} width */
function draw(chart, width) {
  const { title, x, y, height = 230, marker, include = [], onPick } = chart;
  const series = chart.series.map((one, index) => ({ dash: DASHES[index], ...one }));
  const points = series.flatMap((one) => one.points);
  const xs = [...new Set(points.map(([at]) => at))].sort((a, b) => a - b);
  const ys = [...include, ...points.flatMap((point) => point.slice(1))];
  const keys = series.length > 1 ? series : [];
  const plot = axes({ width, height, keys, x, y, xs, ys, headroom: chart.labelled ? 10 : 0 });
  const { toX, toY, top, bottom, formatX, formatY } = plot;
  const spacing = xs.length > 1 ? (toX(xs[xs.length - 1]) - toX(xs[0])) / (xs.length - 1) : width;
  const widest = Math.max(
    0,
    ...(chart.labelled ? points.map((p) => textWidth(formatY(p[1]))) : []),
  );

  /** @param {Series} one */
  const curve = ({ colour, dash, points }) => {
    const pixels = points.map(([at, ...values]) => [toX(at), ...values.map(toY)]);
    const pairs = /** @type {[number, number][]} */ (pixels);
    const band = area()
      .y0((_, i) => pixels[i][2])
      .y1((_, i) => pixels[i][3]);
    return svg`<g class="colour-${colour}">
      ${points[0]?.length === 4 ? svg`<path class="band" d=${band(pairs)}></path>` : nothing}
      <path class="line" d=${line()(pairs) ?? ""} stroke-dasharray=${dash ?? nothing}></path>
      ${spacing < 16 ? nothing : pairs.map(([cx, cy]) => svg`<circle class="mark" cx=${cx} cy=${cy} r="3.5"></circle>`)}
      ${
        chart.labelled && spacing > widest + 6
          ? pairs.map(
              ([px, py], i) =>
                svg`<text x=${px} y=${py - 8} text-anchor=${i === 0 ? "start" : "middle"}>${formatY(points[i][1])}</text>`,
            )
          : nothing
      }
    </g>`;
  };

  const lookups = series.map((one) => new Map(one.points.map(([at, value]) => [at, value])));
  /** The strip that answers for one x when it is pointed at. @param {number} at @param {number} index */
  const strip = (at, index) => {
    const start = (toX(xs[index - 1] ?? at) + toX(at)) / 2 - (index === 0 ? 6 : 0);
    const end = (toX(xs[index + 1] ?? at) + toX(at)) / 2 + (index === xs.length - 1 ? 6 : 0);
    const values = series.flatMap(({ name }, i) => {
      const value = lookups[i].get(at);
      return value === undefined ? [] : `${name}: ${formatY(value)}`;
    });
    return svg`<rect class="target ${onPick ? "pickable" : ""}" x=${start} y=${top} width=${end - start}
      height=${bottom - top} @click=${() => onPick?.(at)}
      ><title>${[`${x.label}: ${formatX(at)}`, ...values].join("\n")}</title></rect>`;
  };

  return picture(
    { title, width, height: plot.total },
    svg`${plot.marks}
      ${marker === undefined ? nothing : svg`<path class="marker" d="M${toX(marker)} ${top}V${bottom}"></path>`}
      ${series.map(curve)} ${xs.length > 400 ? nothing : xs.map(strip)}`,
  );
}

/** @param {LineChart} chart */
function tabulate({ series, x, y, onPick }) {
  const [formatX, formatY] = [x.format ?? plainFormat, y.format ?? plainFormat];
  const lookups = series.map((one) => new Map(one.points.map(([at, value]) => [at, value])));
  const xs = [...new Set(lookups.flatMap((lookup) => [...lookup.keys()]))].sort((a, b) => a - b);
  /** @param {number | undefined} value */
  const cell = (value) => (value === undefined ? "" : formatY(value));
  return {
    columns: [x.label, ...series.map(({ name }) => name)],
    rows: xs.map((at) => ({
      cells: [formatX(at), ...lookups.map((lookup) => cell(lookup.get(at)))],
      pick: onPick && (() => onPick(at)),
    })),
  };
}
