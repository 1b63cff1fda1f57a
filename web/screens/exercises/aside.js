/** Another screen under the editor, such as the solver on a failing board, with the code still in view. */

import { html, nothing } from "lit-html";
import { t } from "../../ui/i18n.js";
import { panel } from "../../ui/panel.js";
import { parseRoute } from "../../ui/route.js";
import { sectionOf } from "../routes.js";
import { Stage } from "../stage.js";

/** @import { Route } from "../../ui/route.js" */
/** @import { Host } from "../../ui/screen.js" */

export class Aside {
  #host;
  /** @type {{title: () => string, element: HTMLElement, stage: Stage, route: Route, opener: Element | null} | undefined} */
  #open;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    host.signal.addEventListener("abort", () => this.#open?.stage.close());
  }

  /** @param {() => string} title @param {Route} route */
  async open(title, route) {
    this.#open?.stage.close();
    const element = document.createElement("div");
    const navigate = (/** @type {Route} */ next) => this.#show(next);
    const stage = new Stage(element, { python: this.#host.python, navigate, nested: true });
    element.addEventListener("click", (event) => this.#follow(event));
    this.#open = { title, element, stage, route, opener: document.activeElement };
    await this.#show(route);
    element.focus({ preventScroll: true });
    // An embed never scrolls its host.
    const box = element.closest(".panel");
    if (box && parent === window) scrollBy(0, box.getBoundingClientRect().top - innerHeight / 4);
  }

  /** Has the screen drawn again, as it must after a change of language. */
  refresh() {
    if (this.#open) this.#show(this.#open.route);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isInside = this.#open?.element.contains(/** @type {Node} */ (event.target));
    return Boolean(isInside && this.#open?.stage.press(event));
  }

  draw() {
    if (!this.#open) return nothing;
    const { title, element, route } = this.#open;
    const { run: _, ...params } = route.params;
    const page = html`<a class="button quiet small" href=${this.#host.link(route.path, params)}
      >${t("exercises.aside.full")}</a>`;
    const tools = html`${this.#host.embedded ? nothing : page}
      <button class="small" @click=${() => this.#close()}>${t("exercises.aside.close")}</button>`;
    return panel({ title: title(), tools, className: "exercise-aside" }, element);
  }

  /** @param {Route} route */
  async #show(route) {
    if (!this.#open) return;
    this.#open.route = route;
    this.#host.redraw();
    await this.#open.stage.show(route);
  }

  #close() {
    const { stage, opener } = this.#open ?? {};
    stage?.close();
    this.#open = undefined;
    this.#host.redraw();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: parent !== window });
  }

  /** Its links stay inside it: an embed has no Back button to return by. @param {MouseEvent} event */
  #follow(event) {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#/']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const route = parseRoute(link.getAttribute("href") ?? "");
    if (sectionOf(route.path) === "exercises") this.#close();
    else this.#show(route);
  }
}
