/** The language and the theme: from the address, else as last chosen, else the browser's. */

import { words } from "../ui/i18n.js";
import { bestLanguage } from "../ui/language.js";
import { stored } from "../ui/storage.js";
import { LANGUAGES } from "../ui/words.js";

/** @import { Params } from "../ui/route.js" */

const THEMES = ["light", "dark"];

/** @param {Params} params */
export function applyPreferences(params) {
  const page = document.documentElement;
  const wishes = [params.lang, stored.get("lang"), ...navigator.languages];
  const lang = bestLanguage(Object.keys(LANGUAGES), wishes);
  // Setting it, even to what it is, has every element's style worked out again.
  if (page.lang !== lang) page.lang = lang;
  words().chosen = lang;
  const themes = [params.theme, stored.get("theme")];
  page.dataset.theme = themes.find((theme) => theme && THEMES.includes(theme)) ?? "auto";
  page.toggleAttribute("data-embed", params.embed === "1");
  page.toggleAttribute("data-present", params.present === "1");
}

export function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}
