/** From a click or a key to one of the moves that Python offers. */

/** @import { MoveButton, PlayAction } from "../../../generated/api.js" */
/** @import { Scene } from "./preview.js" */

/**
 * A button under the board. With few moves there is one for each. With many there is one for each
 * key, and it makes the move that reaches the tile picked, or has the count typed.
 * @typedef {object} Slot
 * @property {string} id
 * @property {string} move
 * @property {MoveButton} button
 * @property {PlayAction | undefined} option Absent if the move can't be made now.
 * @property {boolean} chosen Whether it is the move that was picked or typed.
 */

export class Chooser {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{tile: number, letter: string} | undefined} */
  #picked;
  /** @type {number | undefined} */
  typed;
  /** The slot that the mouse or the focus is on. @type {string | undefined} */
  #pointedSlot;
  /** @type {number | undefined} */
  #pointedTile;
  /** Makes a move, if it is legal once the moves before it are made. */
  submit;
  #redraw;

  /** @param {(move: string) => void} submit @param {() => void} redraw */
  constructor(submit, redraw) {
    this.submit = submit;
    this.#redraw = redraw;
  }

  /** A choice lasts for as long as its position does. @param {Scene} scene */
  follow(scene) {
    /** @param {Scene | undefined} one */
    const place = (one) => `${one?.step} ${one?.remaining} ${one?.options.length}`;
    if (place(scene) !== place(this.#scene)) this.#picked = this.typed = undefined;
    this.#scene = scene;
  }

  get tile() {
    return this.#picked?.tile;
  }

  /** What the drawing depends on, besides the scene. */
  get state() {
    return `${this.tile} ${this.#picked?.letter} ${this.typed} ${this.#pointedSlot} ${this.#pointedTile}`;
  }

  /** Whether a person is to move. */
  get enabled() {
    return this.#scene?.seats[this.#scene.mover].kind === "person";
  }

  get #options() {
    return this.enabled ? (this.#scene?.options ?? []) : [];
  }

  get #buttons() {
    return this.#scene?.buttons ?? {};
  }

  /** @returns {Slot[]} */
  slots() {
    const [buttons, picking] = [this.#buttons, this.#scene?.picking];
    const moves = Object.keys(buttons);
    const ids = picking ? [...new Set(moves.map((move) => buttons[move].letter))] : moves;
    return ids.map((id) => {
      const wanted = picking ? this.moveFor(id) : id;
      const move = wanted ?? /** @type {string} */ (this.#withLetter(id)[0]);
      const button = buttons[move];
      const option = this.#scene?.options.find((one) => one.move === wanted);
      const chosen = this.typed ? button.count === this.typed : id === this.#picked?.letter;
      return { id, move, button, option, chosen: chosen && Boolean(option) };
    });
  }

  /** The moves to show on the tiles, as if they were about to be made. @returns {PlayAction[]} */
  shown() {
    if (!this.enabled) return [];
    const slots = this.slots();
    const pointed =
      slots.find(({ id }) => id === this.#pointedSlot)?.option ??
      (this.#pointedTile === undefined ? undefined : this.optionAt(this.#pointedTile));
    return pointed ? [pointed] : slots.flatMap(({ chosen, option }) => (chosen && option) || []);
  }

  /** What a tile stands for: the shortest take that includes it. @param {number} tile */
  optionAt(tile) {
    const picking = this.#scene?.picking;
    if (tile === this.tile) return this.#reaching(tile, this.#picked?.letter)[0];
    const all = this.#reaching(tile);
    const takes = all.filter(({ move }) => this.#buttons[move].takes);
    const [best, next] = picking && takes.length === 0 ? all : takes;
    // Halfway between the ends, a click that plays at once would be a guess.
    const isTie = next?.tiles.length === best?.tiles.length && next?.tiles[0] !== best?.tiles[0];
    return isTie && !picking ? undefined : best;
  }

  /** With many moves, the first click picks a tile and the second plays. @param {number} tile */
  click(tile) {
    const option = this.optionAt(tile);
    if (!option) return;
    if (!this.#scene?.picking || tile === this.tile) return this.submit(option.move);
    this.#pick(tile, option);
  }

  /** Picks a tile by the arrow keys, from the same end as before. @param {number} tile */
  extend(tile) {
    const option = this.#reaching(tile, this.#picked?.letter)[0] ?? this.optionAt(tile);
    if (option) this.#pick(tile, option);
  }

  /** @param {string} digit */
  type(digit) {
    const longer = Number(`${this.typed ?? ""}${digit}`);
    const fits = this.#options.some(({ tiles }) => tiles.length >= longer);
    this.typed = (fits ? longer : Number(digit)) || undefined;
    this.#picked = undefined;
    this.#redraw();
  }

  clear() {
    this.#picked = this.typed = undefined;
    this.#redraw();
  }

  /** @param {{slot?: string, tile?: number}} target Neither, when the pointer leaves. */
  point({ slot, tile }) {
    if (slot === this.#pointedSlot && tile === this.#pointedTile) return;
    [this.#pointedSlot, this.#pointedTile] = [slot, tile];
    this.#redraw();
  }

  /** @param {number} tile @param {PlayAction} option */
  #pick(tile, { move }) {
    this.#picked = { tile, letter: this.#buttons[move].letter };
    this.typed = undefined;
    this.#redraw();
  }

  /** The move that a key makes now. @param {string} letter @returns {string | undefined} */
  moveFor(letter) {
    const moves = this.#withLetter(letter);
    if (this.typed) return moves.find((move) => this.#buttons[move].count === this.typed);
    return (this.#picked && this.#reaching(this.#picked.tile, letter)[0]?.move) ?? moves[0];
  }

  /** @param {string} letter */
  #withLetter(letter) {
    return Object.keys(this.#buttons).filter((move) => this.#buttons[move].letter === letter);
  }

  /** The moves that remove a tile, shortest first. @param {number} tile @param {string} [letter] */
  #reaching(tile, letter) {
    return this.#options
      .filter(({ tiles }) => tiles[0] <= tile && tile < tiles[0] + tiles.length)
      .filter(({ move }) => !letter || this.#buttons[move].letter === letter)
      .sort((a, b) => a.tiles.length - b.tiles.length);
  }
}

/** Listeners that say what the mouse or the keyboard is on. A finger points at nothing.
 * @param {Chooser} chooser @param {{slot?: string, tile?: number}} target */
export function pointing(chooser, target) {
  return {
    /** @param {Event} event */
    enter: (event) => {
      const element = /** @type {Element} */ (event.target);
      const isMouse = event instanceof PointerEvent && event.pointerType === "mouse";
      if (isMouse || element.matches(":focus-visible")) queueMicrotask(() => chooser.point(target));
    },
    // Later, since a redraw that removes the focused button sends this in its middle.
    leave: () => queueMicrotask(() => chooser.point({})),
  };
}
