import { html, render } from "lit-html";

/** @typedef {(width: number, rem: number, height: number) => unknown} Draw */

class SizedBox extends HTMLElement {
  /** @type {Draw | undefined} */
  #draw;
  #width = 0;
  #height = Infinity;
  #rem = 16;
  // Drawn in the next frame, since changing a size inside the observer's own round is an error.
  #observer = new ResizeObserver(() => {
    const same = this.clientWidth === this.#width && this.#givenHeight() === this.#height;
    if (!same) requestAnimationFrame(() => this.#measure());
  });

  /** @param {Draw} draw */
  set draw(draw) {
    this.#draw = draw;
    if (this.#width > 0) render(draw(this.#width, this.#rem, this.#height), this);
  }

  connectedCallback() {
    this.#observer.observe(this);
    queueMicrotask(() => this.#measure());
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #givenHeight() {
    return getComputedStyle(this).contain === "size" ? this.clientHeight : Infinity;
  }

  #measure() {
    this.#width = this.clientWidth;
    this.#height = this.#givenHeight();
    // Read here, since reading a style in the middle of a redraw works them all out twice.
    this.#rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (this.#draw) this.draw = this.#draw;
  }
}

customElements.define("sized-box", SizedBox);

/**
 * Draws for the room there is, in pixels, so that a picture's text keeps its size on a phone.
 * The height is Infinity, unless the picture `fills` a pane of a workspace that fits the window.
 * @param {Draw} draw
 */
export function sized(draw, { fills = false } = {}) {
  return html`<sized-box class=${fills ? "fills" : ""} .draw=${draw}></sized-box>`;
}
