import { html, nothing } from "lit-html";
import { site } from "../../python/files.js";
import { t } from "../../ui/i18n.js";
import { tabsOf } from "../../ui/route.js";
import { adoptStyles } from "../../ui/styles.js";
import css from "./home.css";
import { PICTURES } from "./pictures.js";

/** @import { Host, Screen } from "../../ui/screen.js" */

adoptStyles(css);

/** @param {Host} host @param {keyof typeof PICTURES} section */
function subject(host, section) {
  const tabs = tabsOf(host.routes, section);
  return html`<section class="panel home-subject">
    <a href=${host.link(`/${section}`)} tabindex="-1" aria-hidden="true">${PICTURES[section]}</a>
    <h2>${t(`shell.section.${section}`)}</h2>
    <p class="muted">${t(`home.${section}`)}</p>
    <div class="row">
      ${tabs.map(
        ({ path, tab }, index) => html`<a class="button ${index === 0 ? "primary" : ""}"
          href=${host.link(path)}>${t(`shell.tab.${tab}`)}</a>`,
      )}
    </div>
  </section>`;
}

/** @param {string} title @param {string} text @param {unknown} links */
function card(title, text, links) {
  return html`<section class="panel">
    <h2>${title}</h2>
    <p class="muted">${text}</p>
    <div class="row">${links}</div>
  </section>`;
}

function otherPages() {
  return html`<a class="button" href="course.html">${t("home.teachers.example")}</a>
    <a class="button quiet" href="licences.txt">${t("home.licences")}</a>`;
}

/** @type {Screen} */
export default {
  title: "home.title",
  lead: "home.lead",
  catalogues: ["home"],
  open: (host) => ({
    load: () => host.python.prepare("core"),
    draw: () => html`<div class="home">
      ${subject(host, "board")} ${subject(host, "deque")} ${subject(host, "cards")}
      ${["lessons", "exercises"].map((name) =>
        card(
          t(`shell.section.${name}`),
          t(`home.${name}`),
          html`<a class="button" href=${host.link(`/${name}`)}>${t(`home.${name}.open`)}</a>`,
        ),
      )}
      ${card(
        t("home.teachers"),
        t("home.teachers.text"),
        html`<a class="button" href=${host.link("/class")}>${t("home.teachers.class")}</a>
          ${site.singleFile ? nothing : otherPages()}`,
      )}
    </div>`,
  }),
};
