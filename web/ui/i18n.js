/** Turns message keys into sentences, from the catalogues that the command uses too. */

import { Words } from "./words.js";

/** @import { Message } from "../python/types.js" */

/** A document has one language, so the document holds its words, as it does its `lang`. */
export function words() {
  const page = /** @type {Document & {words?: Words}} */ (document);
  page.words ??= new Words();
  return page.words;
}

/** The language that `t` speaks now. */
export function language() {
  return words().current;
}

export function languageIsChanging() {
  return words().chosen !== words().current;
}

/** @param {string[]} parts File names in `pylib/locales/en`, without ".json". */
export function loadCatalogues(parts) {
  return words().load(parts);
}

/**
 * @param {string | Message} message A key, or a message from Python.
 * @param {Record<string, unknown>} [values]
 */
export function t(message, values = {}) {
  return words().say(typeof message === "string" ? { key: message, values } : message);
}
