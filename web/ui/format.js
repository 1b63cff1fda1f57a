/** Fills a catalogue entry, as `pylib.messages.fill` does for the command. */

/** @typedef {string | {one: string, other: string}} Entry */
/** @typedef {(message: import("../python/types.js").Message) => string} Translate */

/** With a real minus sign. @param {number | string} value */
export function number(value) {
  return String(value).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${value}` : number(value);
}

/** With thousands separators, which both languages write as commas. @param {number} value */
export function grouped(value) {
  return number(value.toLocaleString("en-US", { maximumFractionDigits: 20 }));
}

/** @param {number} share From 0 to 1. @param {number} [digits] */
export function percent(share, digits = 1) {
  return `${number((share * 100).toFixed(digits))}%`;
}

/** @type {Record<string, (value: number) => string>} */
const STYLES = { signed, grouped, percent };

/**
 * @param {Entry} entry
 * @param {Record<string, unknown>} values
 * @param {string} lang
 * @param {Translate} translate For values that are messages themselves.
 */
export function fill(entry, values, lang, translate) {
  /** @param {unknown} value @param {string} style @returns {string} */
  const show = (value, style) => {
    if (typeof value === "number") return (STYLES[style] ?? number)(value);
    if (Array.isArray(value)) {
      const items = value.map((item) => show(item, style));
      if (lang !== "en" || items.length < 2) return items.join(", ");
      return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
    }
    if (value === undefined) console.error(`A value is missing for: ${JSON.stringify(entry)}`);
    return value instanceof Object ? translate(/** @type {any} */ (value)) : String(value);
  };
  const text = typeof entry === "string" ? entry : entry[values.count === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)(?::([^{}]+))?\}/g, (_, name, styles = "") => {
    const shown = show(values[name], styles.split(":")[0]);
    return styles.includes("/") ? shown + particle(shown, styles.split(":").at(-1)) : shown;
  });
}

/** Chooses a Korean particle by the last sound of the text. @param {string} text @param {string} pair */
function particle(text, pair) {
  const [afterConsonant, afterVowel] = pair.split("/");
  const last = text.replace(/[)\]'"’” ]+$/, "").slice(-1);
  const final = /[가-힣]/.test(last) ? (last.charCodeAt(0) - "가".charCodeAt(0)) % 28 : 0;
  const isRieul = final === 8 || /[178LR]/i.test(last);
  if (isRieul && afterVowel === "로") return afterVowel;
  return final !== 0 || /[013678LMNR]/i.test(last) ? afterConsonant : afterVowel;
}
