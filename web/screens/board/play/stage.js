/** The two seats, the tiles, the moves and the sentence between them. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { PLAYERS, SEAT_KINDS } from "../../../generated/constants.js";
import { select } from "../../../ui/controls.js";
import { number, signed } from "../../../ui/format.js";
import { t } from "../../../ui/i18n.js";
import { sentence } from "../../../ui/panel.js";
import { delayOf, longest, tiles } from "./tiles.js";

/** @import { Player, PlaySeat } from "../../../generated/api.js" */
/** @import { Scene } from "./preview.js" */

/** @typedef {{kind: string, depth?: number}} SeatChoice Only a player that looks ahead has a depth. */

/**
 * @typedef {object} Handlers Each is absent while it isn't allowed.
 * @property {(move: string) => void} [play]
 * @property {(player: Player, seat: SeatChoice) => void} [reseat]
 */

const DEPTHS = [2, 3, 4, 6, 8];
const PILE_CHARACTERS = 16;

/** @param {Scene} scene @param {Handlers} handlers @param {unknown} tools */
export function stage(scene, { play, reseat }, tools) {
  const { buttons } = scene;
  const moves = Object.keys(buttons).sort((a, b) => buttons[a].end.localeCompare(buttons[b].end));
  return html`<section class="panel play-stage ${scene.mover}" aria-label=${t("board.play.stage")}>
    <div class="play-seats">${PLAYERS.map((player) => seatCard(scene, player, reseat))}</div>
    <div class="play-row">${tiles(scene, play)}</div>
    <div class="play-moves">
      ${moves.map((move) => moveButton(scene, move, play))} ${sentence(narration(scene))}
    </div>
    ${tools}
  </section>`;
}

/** @param {Scene} scene @param {Player} player @param {Handlers["reseat"]} reseat */
function seatCard(scene, player, reseat) {
  const { numbers, buttons, played, scores, ending } = scene;
  const name = t(`board.player.${player}`);
  const moving = scene.options.length > 0 && scene.mover === player;
  const status = ending?.winner === player ? "winner" : moving ? "to_move" : undefined;
  const taken = played.filter((action) => action.player === player && buttons[action.move].takes);
  const shown = taken.slice(-Math.floor(PILE_CHARACTERS / (Math.max(2, longest(numbers)) + 1)));
  const score = scores ? number(scores[player]) : taken.length > 0 ? "…" : "0";
  return html`<div class="play-seat ${player} ${status ? "active" : ""}" role="group" aria-label=${name}>
    <p class="play-name"><b>${name}</b> ${status ? html`<span>${t(`board.play.${status}`)}</span>` : nothing}</p>
    <p class="play-score ${score.length > 5 ? "long" : ""}"
      ><span class="visually-hidden">${t("board.play.score")} </span>${score}</p>
    ${seatMenu(name, scene.seats[player], reseat && ((seat) => reseat(player, seat)))}
    <p class="play-pile" aria-hidden="true">
      ${repeat(
        shown,
        ({ tiles }) => tiles[0],
        (action) => html`<span data-motion="tile-${action.tiles[0]}"
          data-motion-delay=${delayOf(scene, action)}>${number(numbers[action.tiles[0]])}</span>`,
      )}
    </p>
  </div>`;
}

/** @param {string} name @param {PlaySeat} current @param {((seat: SeatChoice) => void) | undefined} choose */
function seatMenu(name, current, choose) {
  const depths = [...new Set([...DEPTHS, current.depth])].sort();
  /** @param {string} kind @returns {SeatChoice[]} */
  const choices = (kind) =>
    kind === "lookahead" ? depths.map((depth) => ({ kind, depth })) : [{ kind }];
  const seats = SEAT_KINDS.flatMap(choices);
  const labels = seats.map(({ kind, depth }) => t(`board.seat.${kind}`, { count: depth }));
  const index = seats.findIndex(
    ({ kind, depth = current.depth }) => kind === current.kind && depth === current.depth,
  );
  if (!choose) return html`<p class="field muted">${labels[index]}</p>`;
  return select({
    label: t("board.play.who", { name }),
    hideLabel: true,
    value: String(index),
    options: labels.map((label, place) => ({ value: String(place), label })),
    onChange: (place) => choose(seats[Number(place)]),
  });
}

/** @param {Scene} scene @param {string} move @param {Handlers["play"]} play */
function moveButton({ options, buttons }, move, play) {
  const option = options.find((one) => one.move === move);
  const lead = option?.lead ?? undefined;
  const best = option?.cost === 0;
  const key = move === move.toLowerCase() ? move.toUpperCase() : `Shift+${move}`;
  return html`<button data-move=${move} ?disabled=${!option || !play} aria-keyshortcuts=${key}
    @click=${() => play?.(move)}>
    <span>${t(buttons[move].label)}</span>
    ${
      lead === undefined
        ? html`<kbd aria-hidden="true">${key.replace("Shift+", "⇧")}</kbd>`
        : html`<span class="badge ${best ? "good" : ""}"
            >${best ? t("board.play.best", { lead }) : signed(lead)}</span>`
    }
  </button>`;
}

/** @param {Scene} scene */
function narration({ said, ending }) {
  const words = said.map((message) => html`<span class="play-said">${t(message)}</span> `);
  if (!ending) return words;
  return html`${words}
    <strong class="play-result ${ending.winner ?? "tie"}" data-final-lead=${ending.lead}>${t(ending.result)}</strong>
    ${ending.possible.map((message) => t(message)).join(" ")}`;
}
