/** The language and the theme: from the address, else as last chosen, else the browser's. */

import { LANGUAGES, setLanguage } from "../ui/i18n.js";
import { stored } from "../ui/storage.js";

/** @import { Params } from "../ui/route.js" */

const THEMES = ["light", "dark"];

/** @param {Params} params */
export function applyPreferences(params) {
  const page = document.documentElement;
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  const lang = firstOf(LANGUAGES, [params.lang, stored.get("lang"), ...spoken]) ?? "en";
  setLanguage(lang);
  page.lang = lang;
  page.dataset.theme = firstOf(THEMES, [params.theme, stored.get("theme")]) ?? "auto";
  page.toggleAttribute("data-embed", params.embed === "1");
}

export function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}

/** @param {string[]} allowed @param {(string | null | undefined)[]} wishes */
function firstOf(allowed, wishes) {
  return wishes.find((wish) => wish && allowed.includes(wish));
}
