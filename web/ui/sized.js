import { html, render } from "lit-html";

/** @typedef {(width: number, rem: number) => unknown} Draw */

class SizedBox extends HTMLElement {
  /** @type {Draw | undefined} */
  #draw;
  #width = 0;
  #rem = 16;
  // Drawn in the next frame, since changing a size inside the observer's own round is an error.
  #observer = new ResizeObserver(() => {
    if (this.clientWidth !== this.#width) requestAnimationFrame(() => this.#measure());
  });

  /** @param {Draw} draw */
  set draw(draw) {
    this.#draw = draw;
    if (this.#width > 0) render(draw(this.#width, this.#rem), this);
  }

  connectedCallback() {
    Object.assign(this.style, { display: "block", contain: "inline-size", width: "100%" });
    this.#observer.observe(this);
    queueMicrotask(() => this.#measure());
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #measure() {
    this.#width = this.clientWidth;
    // Read here, since reading a style in the middle of a redraw works them all out twice.
    this.#rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (this.#draw) this.draw = this.#draw;
  }
}

customElements.define("sized-box", SizedBox);

/** Draws for the width there is, in pixels, so that a picture's text keeps its size on a phone.
 * @param {Draw} draw */
export function sized(draw) {
  return html`<sized-box .draw=${draw}></sized-box>`;
}
