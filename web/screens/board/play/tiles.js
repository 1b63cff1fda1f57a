/** The row of tiles. Each keeps its place all game, and leaves an outline when it goes. */

import { html, nothing } from "lit-html";
import { number } from "../../../ui/format.js";
import { t } from "../../../ui/i18n.js";
import { sized } from "../../../ui/sized.js";
import { styled } from "../../../ui/styles.js";

/** @import { MoveButton, PlayAction } from "../../../generated/api.js" */
/** @import { Scene } from "./preview.js" */

const REPLY_DELAY_MS = 420;

/** A computer's reply waits for the move before it to land. @param {Scene} scene @param {PlayAction} action */
export function delayOf({ played, seats }, action) {
  const answers = action === played.at(-1) && played.length > 1;
  const kinds = played.slice(-2).map(({ player }) => seats[player].kind === "person");
  return answers && kinds[0] && !kinds[1] ? REPLY_DELAY_MS : 0;
}

/** The characters in the longest number. @param {number[]} numbers */
export function longest(numbers) {
  return Math.max(...numbers.map((value) => String(value).length));
}

/** @param {Scene} scene @param {((move: string) => void) | undefined} play Absent when nobody may move. */
export function tiles(scene, play) {
  const { buttons } = scene;
  const gone = byTile(scene.played);
  const planned = byTile(scene.line ?? []);

  /** @param {number} value @param {number} index */
  const tile = (value, index) => {
    const leaving = gone.get(index)?.action;
    const plan = planned.get(index);
    const options = play ? scene.options.filter(({ tiles }) => tiles.includes(index)) : [];
    const take = options.find(({ move }) => buttons[move].takes);
    const state = leaving
      ? `${buttons[leaving.move].takes ? "taken" : "discarded"} ${leaving.player}`
      : "present";
    return html`<li class="tile ${state} ${take ? "end" : ""}"
      aria-hidden=${leaving ? "true" : nothing}
      data-motion=${leaving ? nothing : `tile-${index}`}
      data-removed-by=${options.map(({ move }) => move).join(" ")}
      ${styled({ "--delay": `${leaving ? delayOf(scene, leaving) : 0}ms` })}
      ><span>${number(value)}</span>${take ? endButton(take.move, buttons[take.move], value, play) : nothing}${
        plan
          ? html`<small class=${plan.action.player} aria-hidden="true">${plan.order}</small>`
          : nothing
      }</li>`;
  };

  const label = t("board.play.row", { count: scene.numbers.length - gone.size });
  return sized(
    (
      width,
      rem,
    ) => html`<ol class="tiles" aria-label=${label} ${styled(layout(scene.numbers, width / rem))}>
      ${scene.numbers.map(tile)}
    </ol>`,
  );
}

/** @param {string} move @param {MoveButton} button @param {number} value @param {((move: string) => void) | undefined} play */
function endButton(move, { end }, value, play) {
  const label = t(`board.play.${end}_end`, { value });
  return html`<button data-focus="end-${move}" aria-label=${label} @click=${() => play?.(move)}></button>`;
}

/** @param {PlayAction[]} actions */
function byTile(actions) {
  return new Map(
    actions.flatMap((action, index) =>
      action.tiles.map((tile) => [tile, { action, order: index + 1 }]),
    ),
  );
}

/** One row if the numbers stay legible in it, or else even rows. @param {number[]} numbers @param {number} room In rem. */
function layout(numbers, room) {
  const [count, characters] = [numbers.length, longest(numbers)];
  const gap = room / count > 4 ? 0.6 : 0.25;
  const legible = Math.max(1.8, 0.5 * characters + 0.4);
  /** @param {number} least */
  const across = (least) => Math.max(1, Math.floor((room + gap) / (least + gap)));
  const roomy = Math.max(legible, room > 30 && count <= 60 ? 2.7 : 2.1);
  const rows = count <= across(legible) ? 1 : Math.ceil(count / across(roomy));
  const columns = Math.ceil(count / rows);
  const size = Math.min(
    (room + gap) / columns - gap,
    Math.max(rows > 2 ? 3.2 : 4.8, legible * 1.4),
  );
  const font = Math.min(2, size * 0.46, (size - 0.3) / (0.62 * characters));
  const height = Math.max(rows > 2 ? 2.1 : 3, font * (rows > 2 ? 2.5 : 3));
  return {
    "--columns": columns,
    "--tile-gap": `${gap}rem`,
    "--tile-width": `${size}rem`,
    "--tile-height": `${height}rem`,
    "--tile-font": `${font}rem`,
  };
}
