import { formatRoute, parseRoute } from "../ui/route.js";
import { inFrame } from "./frame.js";

/** @import { Route } from "../ui/route.js" */

// Browsers refuse a page that rewrites its address too often; Safari allows 100 times in 10 s.
const BURST = 20;
const REST_MS = 150;

/** Keeps the address bar and the route in step. */
export class Address {
  route = parseRoute(location.hash);
  /** @type {(route: Route) => void} */
  #onChange;
  #writesLeft = BURST;
  #behind = false;
  /** Goes with each entry of the history. */
  #state = history.state;

  /** @param {(route: Route) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("hashchange", () => this.#read());
    document.addEventListener("click", (event) => this.#follow(event));
  }

  /** @param {Route} route @param {boolean} [replace] Leave no entry for the Back button. */
  go(route, replace = false) {
    // A frame's history is its host's, and isn't ours to fill.
    const push = !replace && !inFrame && formatRoute(route) !== formatRoute(this.route);
    if (push && this.#behind) this.#write(false);
    this.route = route;
    if (push || this.#writesLeft > 0) this.#write(push);
    else this.#behind = true;
    this.#onChange(route);
  }

  /** @param {boolean} push */
  #write(push) {
    const url = new URL(formatRoute(this.route), location.href);
    this.#behind = false;
    try {
      history[push ? "pushState" : "replaceState"](this.#state, "", url);
    } catch {
      // The route lives on in memory, and Share reads it from there.
    }
    this.#writesLeft--;
    setTimeout(
      () => {
        this.#writesLeft++;
        if (this.#behind) this.#write(false);
      },
      (BURST - this.#writesLeft) * REST_MS,
    );
  }

  #read() {
    this.#behind = false;
    this.route = parseRoute(location.hash);
    this.#onChange(this.route);
  }

  /** @param {MouseEvent} event */
  #follow(event) {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#/']") : null;
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || event.defaultPrevented || link.hasAttribute("target")) return;
    event.preventDefault();
    this.go(parseRoute(link.getAttribute("href") ?? ""));
  }
}
