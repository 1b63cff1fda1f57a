/** @import { Python } from "../python/client.js" */

/**
 * The objects that the whole page has one of, such as the spare sandboxes. Each is made when it is first
 * asked for, so a screen that doesn't use it doesn't download its code.
 */
export class Services {
  #python;
  /** @type {Map<unknown, any>} */
  #made = new Map();

  /** @param {Python} python The page's own, which each service is given. */
  constructor(python) {
    this.#python = python;
  }

  /** @template T @param {new (python: Python) => T} Service @returns {T} */
  get(Service) {
    if (!this.#made.has(Service)) this.#made.set(Service, new Service(this.#python));
    return this.#made.get(Service);
  }
}
