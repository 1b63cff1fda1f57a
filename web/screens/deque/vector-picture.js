/** The vector's buffer, under the old one while its elements move out. */

import { html, nothing, svg } from "lit-html";
import { t } from "../../ui/i18n.js";
import {
  CELL_HEIGHT,
  describeCells,
  drawCells,
  fitted,
  flow,
  units,
  WIDEST_PITCH,
} from "./cells.js";

/** @import { Placed, Pointing, Room } from "./cells.js" */
/** @import { VectorPicture } from "../../generated/api.js" */

const ARROW_ROOM = 18;
const ROW_HEIGHT = CELL_HEIGHT + 42;
const MARGIN = 7;

/** The hop that brought an element from the slot beside it. @param {Placed} cell @param {number} shift @param {number} pitch */
function hop({ x, y, width }, shift, pitch) {
  const end = x + width / 2 - 3 * shift;
  // The first of a wrapped row came from the row above.
  const start = Math.max(0, end - shift * (pitch - 6));
  return svg`<path class="hop" d="M${start} ${y - 7}Q${(start + end) / 2} ${y - 24} ${end} ${y - 7}
    m${-6 * shift} 0h${6 * shift}l${-shift} -6"></path>`;
}

/** @param {VectorPicture} picture @param {Pointing} pointing @param {Room} given */
export function vectorPicture(picture, pointing, given) {
  const { span, zoom } = given;
  const width = given.width / zoom;
  const { cells, outgrown, capacity, size, shift } = picture;
  const room = width - 2 * MARGIN;
  const pitch = Math.max(
    34 * span,
    Math.min(WIDEST_PITCH * span, room / Math.max(1, units(cells))),
  );
  const x = MARGIN + Math.max(0, (room - units(cells) * pitch) / 2);
  const area = { x, width: room, pitch, rowHeight: ROW_HEIGHT };
  const old = flow(outgrown, { ...area, y: ARROW_ROOM });
  const top = ARROW_ROOM + (outgrown.length > 0 ? old.height + 34 : 0);
  const row = flow(cells, { ...area, y: top });
  const height = top + row.height + 24;
  const moved = row.placed.filter(({ run }) => shift !== 0 && run.mark === "moved");
  const label = t("deque_page.say.vector", { size, capacity, cells: describeCells(cells) });
  return html`<svg class="deque-memory" data-picture role="img" aria-label=${label}
    width=${given.width} height=${height * zoom} viewBox="0 0 ${width} ${height}">${svg`
    ${capacity > 0 ? nothing : fitted(t("deque_page.no_buffer"), 0, height / 2, width, 15, "note")}
    ${
      picture.is_new
        ? svg`<g class="chunk new"><rect x=${x - 5} y=${top - 5} width=${row.width + 10}
            height=${row.height + 10} rx="10"></rect></g>`
        : nothing
    }
    ${moved.map((cell) => hop(cell, shift, pitch))}
    ${drawCells([...old.placed, ...row.placed], "vector", pointing)}`}</svg>`;
}
