/** The real screen on one page of a lesson, and where the student has taken it. */

import { language } from "../../ui/i18n.js";
import { formatRoute } from "../../ui/route.js";
import { Nested } from "../nested.js";

/** @import { Route } from "../../ui/route.js" */
/** @import { Host } from "../../ui/screen.js" */

export class Exhibit {
  #nested;
  #drafts;
  #shown = "";

  /**
   * @param {Host} host @param {string} page Names the page within its lesson.
   * @param {(route: Route) => void} onRoute Set `moved` to let it happen.
   */
  constructor(host, page, onRoute) {
    this.#drafts = host.drafts.within(`page ${page}`);
    this.#nested = new Nested(host, onRoute);
    this.element = this.#nested.element;
  }

  /** Where the student has taken it, if anywhere. @type {Route | undefined} */
  get moved() {
    return this.#drafts.get("route");
  }

  set moved(route) {
    this.#drafts.set("route", route);
  }

  /** Shows `moved`, or else `start`. Call it once `element` is in the page, and so has a width.
   * @param {Route} start */
  update(start) {
    const route = this.moved ?? start;
    const wanted = language() + formatRoute(route);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#nested.show(route);
  }

  /** Shows the screen again even if its route is the same, which undoes a refused change. */
  refresh() {
    this.#shown = "";
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    return this.#nested.press(event);
  }

  close() {
    this.#nested.close();
  }
}
