/** What a person typed or waited for that isn't in the address. It outlives their screen. */
export class Drafts {
  #values;
  #prefix;

  /** @param {Map<string, unknown>} [values] @param {string} [prefix] */
  constructor(values = new Map(), prefix = "") {
    this.#values = values;
    this.#prefix = prefix;
  }

  /** Never change the value in place: `set` a new one. @param {string} name @returns {any} */
  get(name) {
    return this.#values.get(this.#prefix + name);
  }

  /**
   * Keeps a copy made through JSON, so that a draft is always data that could be stored.
   * @param {string} name @param {unknown} value `undefined` forgets it.
   */
  set(name, value) {
    if (value === undefined) this.#values.delete(this.#prefix + name);
    else this.#values.set(this.#prefix + name, JSON.parse(JSON.stringify(value)));
  }

  /** A part of these drafts whose names can't clash with the rest. @param {string} scope */
  within(scope) {
    return new Drafts(this.#values, `${this.#prefix}${scope} `);
  }
}
