/** The catalogues that a page has loaded, and the language that it speaks. */

import { LOCALES } from "../generated/constants.js";
import { Language } from "./language.js";

/** @import { Message } from "../python/types.js" */
/** @import { Entry } from "./language.js" */

/**
 * Each folder of `pylib/locales`, as `pylib.api.languages` describes it.
 * @type {Record<string, {name: string, locale: string, sources: Record<string, readonly string[]>}>}
 */
export const LANGUAGES = LOCALES;

export class Words {
  /** The code of the language that is spoken now. */
  current = "en";
  /** Takes its place with the next `load`, so that no text is ever missing. */
  chosen = "en";
  #folders = Object.fromEntries(
    Object.entries(LANGUAGES).map(([code, settings]) => [
      code,
      { language: new Language(settings), entries: /** @type {Record<string, Entry>} */ ({}) },
    ]),
  );
  /** @type {Set<string>} */
  #wanted = new Set();
  /** @type {Set<string>} */
  #loaded = new Set();

  get language() {
    return this.#folders[this.current].language;
  }

  /** @param {string[]} parts */
  async load(parts) {
    for (const part of parts) this.#wanted.add(part);
    // The language may be changed again while its catalogues are on their way.
    for (;;) {
      const code = this.chosen;
      const missing = [...this.#wanted].filter((part) => !this.#loaded.has(`${code}/${part}`));
      if (missing.length === 0) break;
      await Promise.all(missing.map((part) => this.#loadPart(code, part)));
    }
    this.current = this.chosen;
  }

  /** @param {Message} message @returns {string} */
  say({ key, values = {} }) {
    for (const code of [this.current, "en"]) {
      const { language, entries } = this.#folders[code];
      if (key in entries) return language.fill(entries[key], values, (inner) => this.say(inner));
    }
    console.error(`No message "${key}". Is its catalogue listed by the screen?`);
    return key;
  }

  /** @param {string} code @param {string} part */
  async #loadPart(code, part) {
    try {
      for (const folder of LANGUAGES[code].sources[part] ?? [code]) {
        const catalogue = await import(`../../pylib/locales/${folder}/${part}.json`);
        Object.assign(this.#folders[folder].entries, catalogue.default);
      }
    } catch (error) {
      // One screen's missing words mustn't keep the other screens from opening.
      this.#wanted.delete(part);
      throw error;
    }
    this.#loaded.add(`${code}/${part}`);
  }
}
