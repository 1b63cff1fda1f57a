/** The browser's storage, which may be blocked or full. */
export class Store {
  #area;
  #prefix;

  /** @param {() => Storage} area Even naming one may throw. @param {string} prefix */
  constructor(area, prefix) {
    this.#area = area;
    this.#prefix = prefix;
  }

  /** @param {string} name */
  get(name) {
    return this.#try((area) => area.getItem(this.#prefix + name)) ?? null;
  }

  /** @param {string} name @param {string} text @returns {boolean} Whether it was stored. */
  set(name, text) {
    return this.#try((area) => area.setItem(this.#prefix + name, text) ?? true) ?? false;
  }

  /** @param {string} name */
  remove(name) {
    this.#try((area) => area.removeItem(this.#prefix + name));
  }

  names() {
    const keys = this.#try(Object.keys) ?? [];
    return keys.flatMap((key) => this.#nameOf(key) ?? []);
  }

  /** The part of this store whose names begin so. @param {string} start */
  within(start) {
    return new Store(this.#area, this.#prefix + start);
  }

  /** Whether anything can be stored now. */
  works() {
    const works = this.set("probe", "1");
    this.remove("probe");
    return works;
  }

  /** Calls back when another tab stores something here.
   * @param {(name: string) => void} onChange @param {AbortSignal} [signal] */
  watch(onChange, signal) {
    /** @param {StorageEvent} event */
    const listener = ({ key }) => {
      const name = this.#nameOf(key ?? "");
      if (name) onChange(name);
    };
    window.addEventListener("storage", listener, { signal });
  }

  /** @param {string} key */
  #nameOf(key) {
    return key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : undefined;
  }

  /** @template T @param {(area: Storage) => T} use */
  #try(use) {
    try {
      return use(this.#area());
    } catch {
      return undefined;
    }
  }
}

/** JSON that may be missing or damaged. @param {string | null | undefined} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
