/** The map and its chunks: side by side where they fit, and one under another where they don't. */

import { html, nothing, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { grouped } from "../../ui/format.js";
import { t } from "../../ui/i18n.js";
import {
  CELL_HEIGHT,
  describeCells,
  drawCells,
  fitted,
  flow,
  NARROWEST_PITCH,
  units,
  WIDEST_PITCH,
} from "./cells.js";

/** @import { Placed, Pointing, Room } from "./cells.js" */
/** @import { ChunkRun, DequePicture } from "../../generated/api.js" */

/**
 * @typedef {{run: ChunkRun, x: number, y: number, width: number, height: number, cells: Placed[]}} Box
 * @typedef {{slots: Box[], chunks: Box[], height: number, stacked: boolean, label: number[]}} Plan
 */

const PADDING = 5;
const CHUNK_GAP = 10;
const FOLDED_UNITS = 1.6;
const SLOT_HEIGHT = 30;
const LABEL_WIDTH = 48;
const ROW_HEIGHT = CELL_HEIGHT + 28;
const CHUNKS_TOP = 92;
const FLAT_HEIGHT = CHUNKS_TOP + ROW_HEIGHT + 4;
const SMALLEST_ZOOM = 0.7;

/** @param {ChunkRun} run @param {{x: number, y: number, width: number, pitch: number}} area @returns {Box} */
function placeChunk(run, { x, y, width, pitch }) {
  const inner = { x: x + PADDING, y: y + PADDING, width: width - 2 * PADDING };
  const row = flow(run.cells, { ...inner, pitch, rowHeight: ROW_HEIGHT });
  const filled = run.count > 1 ? FOLDED_UNITS * pitch - 3 : row.width;
  const size = { width: filled + 2 * PADDING, height: row.height + 2 * PADDING };
  return { run, x, y, ...size, cells: row.placed };
}

/** @param {DequePicture} picture @param {number} width @param {number} span @returns {Plan | undefined} */
function sideBySide({ map, chunks }, width, span) {
  const needed = chunks.reduce((sum, run) => sum + (units(run.cells) || FOLDED_UNITS), 0);
  const margins = chunks.length * (2 * PADDING - 3 + CHUNK_GAP) - CHUNK_GAP;
  const pitch = Math.min(WIDEST_PITCH * span, (width - 4 - margins) / Math.max(1, needed));
  const slotPitch = Math.min(54, (width - LABEL_WIDTH - 4) / Math.max(1, map.length));
  if (pitch < NARROWEST_PITCH * span || slotPitch < NARROWEST_PITCH) return undefined;
  const left = (width - map.length * slotPitch + LABEL_WIDTH) / 2;
  const size = { width: slotPitch - 3, height: SLOT_HEIGHT, cells: [] };
  const slots = map.map((run, order) => ({ run, x: left + order * slotPitch, y: 20, ...size }));
  let x = (width - needed * pitch - margins) / 2;
  const boxes = chunks.map((run) => {
    const box = placeChunk(run, { x, y: CHUNKS_TOP, width, pitch });
    x += box.width + CHUNK_GAP;
    return box;
  });
  const label = [left - LABEL_WIDTH, 20 + SLOT_HEIGHT / 2];
  return { slots, chunks: boxes, height: FLAT_HEIGHT, stacked: false, label };
}

/** @param {DequePicture} picture @param {number} width @param {number} span @returns {Plan} */
function stacked({ map, chunks }, width, span) {
  const left = 104;
  const widest = Math.max(1, ...chunks.map((run) => units(run.cells)));
  const room = width - left - 2;
  const pitch = Math.max(38 * span, Math.min(WIDEST_PITCH * span, (room - 2 * PADDING) / widest));
  let y = 24;
  const boxes = chunks.map((run) => {
    const box = placeChunk(run, { x: left, y, width: room, pitch });
    y += box.height + 24;
    return box;
  });
  const size = { width: 38, height: 25, cells: [] };
  const slots = map.map((run, order) => ({ run, x: 30, y: 24 + order * 28, ...size }));
  const height = Math.max(y, 28 + map.length * 28);
  return { slots, chunks: boxes, height, stacked: true, label: [26, 10] };
}

/** @param {Box} from @param {Box} to @param {boolean} sideways */
function curve(from, to, sideways) {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  if (sideways) {
    const end = to.y + PADDING + CELL_HEIGHT / 2;
    return `M${x} ${y}H${x + 18}C${x + 40} ${y} ${to.x - 22} ${end} ${to.x} ${end}`;
  }
  const end = to.x + to.width / 2;
  return `M${x} ${y}C${x} ${y + 36} ${end} ${to.y - 32} ${end} ${to.y}`;
}

/** @param {Box} box @param {boolean} pointed @param {boolean} sideways */
function mapSlot({ run, x, y, width, height }, pointed, sideways) {
  const middle = y + height / 2;
  const [labelX, labelY, labelWidth] = sideways ? [-2, middle, 32] : [x, y - 10, width];
  return svg`<g class="pointer ${run.held ? "held" : ""} ${pointed ? "pointed" : ""} ${run.mark ?? ""}">
    <rect x=${x} y=${y} width=${width} height=${height} rx="6"></rect>
    ${fitted(String(run.slot), labelX, labelY, labelWidth, 12, "note")}
    ${run.count > 1 ? fitted(`×${grouped(run.count)}`, x, middle, width, 12) : nothing}
  </g>`;
}

/** @param {Box} box @param {Pointing} pointing */
function chunkBox({ run, x, y, width, height }, pointing) {
  const open = () => run.middle !== null && pointing.choose(run.middle);
  return svg`<g class="chunk ${run.middle === null ? "" : "fold"} ${run.mark ?? ""}"
    data-motion="chunk-${run.key}" @click=${open}>
    <rect x=${x} y=${y} width=${width} height=${height} rx="10"></rect>
    ${
      run.count > 1
        ? svg`${fitted(grouped(run.count), x, y + 19, width, 14)}
          ${fitted(t("deque_page.fold.chunks"), x, y + 35, width, 12, "note")}`
        : nothing
    }
  </g>`;
}

/** @param {DequePicture} picture */
function describe({ chunks, map_size, chunk_size, size }) {
  const parts = chunks.map(({ slot, count, cells }) =>
    count > 1
      ? t("deque_page.say.chunks", { slot, count })
      : t("deque_page.say.chunk", { slot, cells: describeCells(cells) }),
  );
  return [t("deque_page.say.deque", { size, map_size, chunk_size }), ...parts].join(" ");
}

/** @param {DequePicture} picture @param {Pointing} pointing @param {Room} room */
export function dequePicture(picture, pointing, room) {
  const { span, height: tallest = Infinity } = room;
  const zoom = Math.max(SMALLEST_ZOOM, Math.min(room.zoom, tallest / FLAT_HEIGHT));
  const width = room.width / zoom;
  const plan = sideBySide(picture, width, span) ?? stacked(picture, width, span);
  const { slots, chunks, height, label } = plan;
  const holdsIndex = (/** @type {Box} */ { run }) =>
    run.cells.some((cell) => cell.element !== null && cell.index === pointing.index);
  const pointed = chunks.find(holdsIndex)?.run.slot;
  const held = slots.filter(({ run }) => run.held);
  /** @param {Box} from */
  const link = (from) => {
    const to = chunks.findLast(({ run }) => run.slot <= from.run.slot) ?? from;
    return svg`<path class="link ${from.run.slot === pointed ? "pointed" : ""}" d=${curve(from, to, plan.stacked)}></path>`;
  };
  /** @param {Box} box */
  const dot = ({ run, x, y, width, height }) =>
    svg`<circle data-motion="pointer-${run.key}" cx=${x + width / 2} cy=${y + height / 2} r="3.5"></circle>`;
  const single = held.filter(({ run }) => run.count === 1);
  const folded = held.filter(({ run }) => run.count > 1);
  return html`<svg class="deque-memory" data-picture role="img" aria-label=${describe(picture)}
    width=${room.width} height=${height * zoom} viewBox="0 0 ${width} ${height}">${svg`
    ${
      slots.length > 0
        ? fitted(t("deque.kind.map"), label[0], label[1], LABEL_WIDTH - 4, 15, "note")
        : fitted(t("deque_page.no_map"), 0, height / 2, width, 15, "note")
    }
    ${folded.map(link)}
    <g class="map ${picture.map_mark ?? ""}">
      ${slots.map((box) => mapSlot(box, box.run.slot === pointed, plan.stacked))}
    </g>
    ${single.map(link)} ${repeat(single, ({ run }) => run.key, dot)}
    ${repeat(
      chunks,
      ({ run }) => run.key,
      (box) => chunkBox(box, pointing),
    )}
    ${drawCells(
      chunks.flatMap((box) => box.cells),
      "deque",
      pointing,
    )}`}</svg>`;
}
