/** @import { Site } from "./python/files.js" */

/**
 * Asks for a screen's scripts and words while the app's own are still on their way. The app would
 * find them in three rounds, by which time Python's download is filling the line.
 * @param {string} lang
 */
export function preloadScreen(lang) {
  /** @type {Site} */
  const { early } = JSON.parse(document.getElementById("site")?.textContent ?? "");
  const screen = early.find(({ address }) => new RegExp(address).test(location.hash));
  for (const href of screen ? [...screen.scripts, ...screen.words[lang]] : []) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link);
  }
}
