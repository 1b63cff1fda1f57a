/**
 * For course pages: `<both-ends route="/board?numbers=7,-5,8">` is a frame that sizes itself.
 * It takes `title`, `lang` and `theme` too.
 */

import { changed, formatRoute, parseRoute } from "./ui/route.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const page = new URL("index.html", script.src);

class BothEnds extends HTMLElement {
  static observedAttributes = ["route", "title", "lang", "theme"];
  #frame = document.createElement("iframe");

  connectedCallback() {
    Object.assign(this.#frame.style, { width: "100%", height: "640px", border: "0" });
    this.style.display = this.#frame.style.display = "block";
    this.#frame.loading = "lazy";
    this.#frame.allow = "clipboard-write";
    this.attributeChangedCallback();
    this.replaceChildren(this.#frame);
    addEventListener("message", this);
  }

  disconnectedCallback() {
    removeEventListener("message", this);
  }

  attributeChangedCallback() {
    // A whole link from Share will do.
    const route = this.getAttribute("route") ?? "";
    const { path, params } = parseRoute(route.replace(/^[^?#]*#/, ""));
    const shown = changed(params, {
      embed: true,
      lang: this.lang.slice(0, 2) || params.lang,
      theme: this.getAttribute("theme") ?? params.theme,
    });
    const url = page + formatRoute({ path, params: shown });
    this.#frame.title = this.title || "Both Ends";
    if (this.#frame.src === url) return;
    // Setting the address of a frame that is in the page would add to the page's history.
    const wasShown = this.#frame.isConnected;
    this.#frame.remove();
    this.#frame.src = url;
    if (wasShown) this.append(this.#frame);
  }

  /** @param {MessageEvent} event */
  handleEvent({ source, data }) {
    if (source !== this.#frame.contentWindow || data?.subject !== "lti.frameResize") return;
    this.#frame.style.height = `${Number(data.height)}px`;
  }
}

if (!customElements.get("both-ends")) customElements.define("both-ends", BothEnds);
