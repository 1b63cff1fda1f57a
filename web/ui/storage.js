/** localStorage, which may be blocked or full, kept apart from other copies of the site. */

const PREFIX = `bothends:${location.pathname.replace(/index\.html$/, "")}:`;

export const stored = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(PREFIX + name);
    } catch {
      return null;
    }
  },

  /** @param {string} name @param {string} text @returns {boolean} Whether it was stored. */
  set(name, text) {
    try {
      localStorage.setItem(PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  },

  /** The rest of each name that begins so. @param {string} start */
  namesAfter(start) {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
      return keys.map((key) => key.slice((PREFIX + start).length));
    } catch {
      return [];
    }
  },

  /** Whether anything can be stored now. */
  works() {
    if (!this.set("probe", "1")) return false;
    localStorage.removeItem(`${PREFIX}probe`);
    return true;
  },

  /**
   * Calls back when another tab stores something.
   * @param {(name: string) => void} onChange
   * @param {AbortSignal} [signal]
   */
  watch(onChange, signal) {
    /** @param {StorageEvent} event */
    const listener = ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length));
    addEventListener("storage", listener, { signal });
  },
};
