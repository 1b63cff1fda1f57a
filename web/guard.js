/** A classic script, which runs where modules can't, and says why the app didn't start. */

import { GUARD_WORDS } from "./generated/constants.js";
import { preloadScreen } from "./preload.js";
import { bestLanguage } from "./ui/language.js";

const waiting = document.getElementById("waiting");
const asked = location.hash.match(/[?&]lang=([\w-]+)/)?.[1];
const lang = bestLanguage(Object.keys(GUARD_WORDS), [asked, ...navigator.languages]);
const words = GUARD_WORDS[/** @type {keyof typeof GUARD_WORDS} */ (lang)];

function cause() {
  if (location.protocol === "file:") return words["guard.from_disk"];
  if (window.origin === "null") return words["guard.sandbox"];
  return words["guard.no_script"];
}

function explain() {
  if (!waiting?.isConnected || waiting.hasAttribute("role")) return;
  document.documentElement.dataset.python = "failed";
  waiting.setAttribute("role", "alert");
  waiting.textContent = cause();
  if (location.protocol === "file:") return;
  const retry = document.createElement("button");
  retry.textContent = words["guard.retry"];
  retry.onclick = () => location.reload();
  waiting.after(retry);
}

preloadScreen(lang);
document.documentElement.lang = lang;
if (waiting) waiting.textContent = words["guard.loading"];
// By the load event, the page's module has either claimed the page or failed to run.
addEventListener("load", () => document.documentElement.dataset.started || explain());
addEventListener("bothends-unloadable", explain);
