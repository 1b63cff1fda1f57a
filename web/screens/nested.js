import { nothing, render } from "lit-html";
import { parseRoute } from "../ui/route.js";
import { Stage } from "./stage.js";

/** @import { Route } from "../ui/route.js" */
/** @import { Host } from "../ui/screen.js" */

/** A screen inside another. Its route lives in memory, and not in the address. */
export class Nested {
  element = document.createElement("div");
  #stage;
  #life = new AbortController();

  /**
   * @param {Host} host The outer screen. This one closes with it.
   * @param {(route: Route) => void} onRoute Gets the screen's own changes, and the links followed
   *   in it: an embed has no Back button to return by. Call `show` to let them happen.
   */
  constructor(host, onRoute) {
    const { signal } = this.#life;
    const { python, routes, progress, services } = host;
    const app = { python, routes, progress, services, drafts: host.drafts.within("nested") };
    this.#stage = new Stage(this.element, { app, navigate: onRoute, nested: true });
    host.signal.addEventListener("abort", () => this.close(), { signal });
    this.element.addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a[href^='#/']");
      const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!link || elsewhere || event.defaultPrevented) return;
      event.preventDefault();
      onRoute(parseRoute(link.getAttribute("href") ?? ""));
    });
  }

  /** @param {Route} route */
  show(route) {
    return this.#stage.show(route);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    return this.#stage.press(event);
  }

  close() {
    this.#life.abort();
    this.#stage.close();
    // Or the pictures' observers would keep the elements in memory.
    render(nothing, this.element);
  }
}
