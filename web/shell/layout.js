import { html, nothing, render } from "lit-html";
import { SECTIONS } from "../generated/constants.js";
import { fixed } from "../ui/format.js";
import { language, loadCatalogues, t } from "../ui/i18n.js";
import { icon, logo } from "../ui/icons.js";
import { changed, formatRoute, linkTo, sectionOf, without } from "../ui/route.js";
import { stored } from "../ui/storage.js";
import { adoptStyles } from "../ui/styles.js";
import { LANGUAGES } from "../ui/words.js";
import css from "./layout.css";
import { isDark } from "./preferences.js";

/** @import { Python } from "../python/client.js" */
/** @import { Address } from "./address.js" */

adoptStyles(css);

/** What surrounds the stage: navigation, Python's progress and the footer. */
export class Layout {
  stage = document.createElement("main");
  #address;
  #python;
  #updateOffered = false;

  /** @param {Address} address @param {Python} python */
  constructor(address, python) {
    this.#address = address;
    this.#python = python;
    python.addEventListener("change", () => this.draw());
    python.files.addEventListener("progress", () => python.starting && this.draw());
  }

  offerUpdate() {
    this.#updateOffered = true;
    this.draw();
  }

  async draw() {
    try {
      await loadCatalogues(["core", "shell"]);
    } catch {
      return dispatchEvent(new Event("bothends-unloadable"));
    }
    document.getElementById("fallback")?.remove();
    const embedded = this.#address.route.params.embed === "1";
    render(
      html`${embedded ? nothing : this.#header()} ${this.stage}
        <footer class="site-footer">${embedded ? this.#fullLink() : this.#credits()}</footer>
        <aside class="toasts" aria-label=${t("shell.status")} aria-live="polite">
          ${this.#python.starting ? progress(this.#python.files.progress) : nothing}
          ${this.#updateOffered && !embedded ? this.#update() : nothing}
        </aside>`,
      /** @type {HTMLElement} */ (document.getElementById("app")),
    );
  }

  #header() {
    const { path, params } = this.#address.route;
    const theme = isDark() ? "light" : "dark";
    return html`<header class="site-header">
      <button class="skip" @click=${() => this.stage.focus()}>${t("shell.skip")}</button>
      <a class="brand" href=${linkTo(params, "/")}>${logo} Both Ends</a>
      <nav aria-label=${t("shell.sections")}>
        ${SECTIONS.map(
          (section) => html`<a href=${linkTo(params, `/${section}`)}
            aria-current=${section === sectionOf(path) ? "page" : nothing}
            >${t(`shell.section.${section}`)}</a>`,
        )}
      </nav>
      <div class="site-tools">
        ${this.#languages()}
        <button class="quiet square" aria-label=${t(`shell.theme.${theme}`)}
          title=${t(`shell.theme.${theme}`)} @click=${() => this.#prefer("theme", theme)}>
          ${icon(theme === "dark" ? "moon" : "sun")}
        </button>
        <button @click=${() => this.#share()}>${t("shell.share")}</button>
      </div>
    </header>`;
  }

  /** A button for the other language, or a menu if there are several. */
  #languages() {
    const others = Object.keys(LANGUAGES).filter((code) => code !== language());
    if (others.length === 1) {
      const [other] = others;
      return html`<button class="quiet" lang=${other} @click=${() => this.#prefer("lang", other)}
        >${LANGUAGES[other].name}</button>`;
    }
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => this.#prefer("lang", target.value);
    return html`<select aria-label=${t("shell.language")} @change=${choose}>
      ${Object.entries(LANGUAGES).map(
        ([code, { name }]) =>
          html`<option lang=${code} value=${code} .selected=${code === language()}>${name}</option>`,
      )}
    </select>`;
  }

  /** @param {string} name @param {string} value */
  #prefer(name, value) {
    const { path, params } = this.#address.route;
    stored.set(name, value);
    this.#address.go({ path, params: changed(params, { [name]: value }) }, true);
  }

  async #share() {
    const { openShare } = await import("./share.js");
    await openShare(this.#address.route);
  }

  #fullLink() {
    const { path, params } = this.#address.route;
    // There `panels` is how a teacher hides the model solutions.
    const keepsPanels = ["exercises", "lessons"].includes(sectionOf(path));
    const dropped = ["embed", "lock", "from", "to", ...(keepsPanels ? [] : ["panels"])];
    const full = formatRoute({ path, params: without(params, dropped) });
    return html`<a href=${full} target="_blank" rel="noopener">${logo} ${t("shell.open_full")}</a>`;
  }

  #credits() {
    return html`<span>${t("shell.footer")}</span>`;
  }

  #update() {
    const dismiss = () => {
      this.#updateOffered = false;
      this.draw();
    };
    return html`<div class="toast">
      ${t("shell.update")}
      <button class="small primary" @click=${() => location.reload()}>${t("shell.reload")}</button>
      <button class="small" @click=${dismiss}>${t("shell.later")}</button>
    </div>`;
  }
}

/** @param {{loaded: number, total: number}} bytes */
function progress({ loaded, total }) {
  const downloading = loaded < total;
  /** @param {number} bytes */
  const megabytes = (bytes) => fixed(bytes / 1e6, 1);
  return html`<div class="toast">
    ${t(downloading ? "shell.downloading" : "shell.starting")}
    <progress aria-label=${t("shell.downloading")} max=${total || 1}
      value=${downloading ? loaded : nothing}></progress>
    ${downloading ? html`<span aria-hidden="true">${megabytes(loaded)} / ${megabytes(total)} MB</span>` : nothing}
  </div>`;
}
