/** Turns message keys into sentences, from the catalogues that the command uses too. */

import { fill } from "./format.js";

/** @import { Message } from "../python/types.js" */
/** @import { Entry } from "./format.js" */

export const LANGUAGES = ["en", "ko"];

/** @type {Record<string, Record<string, Entry>>} */
const entries = { en: {}, ko: {} };
/** @type {Set<string>} */
const wanted = new Set();
/** @type {Set<string>} */
const loaded = new Set();
let chosen = "en";
let current = "en";

/** The language that `t` speaks now. */
export function language() {
  return current;
}

/** Takes effect with the next `loadCatalogues`, so that no text is ever missing. @param {string} lang */
export function setLanguage(lang) {
  chosen = lang;
}

export function languageIsChanging() {
  return chosen !== current;
}

/** @param {string[]} parts File names in `pylib/locales/en`, without ".json". */
export async function loadCatalogues(parts) {
  for (const part of parts) wanted.add(part);
  for (;;) {
    const lang = chosen;
    const missing = [...wanted].filter((part) => !loaded.has(`${lang}/${part}`));
    if (missing.length === 0) break;
    await Promise.all(
      missing.map(async (part) => {
        const catalogue = await import(`../../pylib/locales/${lang}/${part}.json`).catch(
          (error) => {
            // One screen's missing words mustn't keep the other screens from opening.
            wanted.delete(part);
            throw error;
          },
        );
        Object.assign(entries[lang], catalogue.default);
        loaded.add(`${lang}/${part}`);
      }),
    );
  }
  current = chosen;
}

/**
 * @param {string | Message} message A key, or a message from Python.
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export function t(message, values = {}) {
  if (typeof message !== "string") return t(message.key, message.values);
  const entry = entries[current][message];
  if (entry !== undefined) return fill(entry, values, current, t);
  console.error(`No message "${message}" in ${current}. Is its catalogue listed by the screen?`);
  return message;
}
