/** The controls that both deque screens have. */

import { html, nothing } from "lit-html";
import { numberField, segmented, select } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";

/** @import { Host } from "../../ui/screen.js" */
/** @import { Setup } from "./types.js" */

const LAYOUTS = ["classroom", "gcc", "clang", "msvc"];
const ELEMENT_SIZES = [1, 2, 4, 8, 24, 64, 128, 256, 600];

/** @param {string} key @param {string[]} values */
export function optionsOf(key, values) {
  return values.map((value) => ({ value, label: t(`${key}.${value}`) }));
}

/** @param {Host} host @param {Setup} setup */
export function layoutChoice(host, setup) {
  return segmented({
    label: t("deque_page.layout"),
    value: host.params.layout ?? setup.layout,
    options: optionsOf("deque_page.layout", LAYOUTS),
    onChange: (layout) => host.go({ layout }),
  });
}

/** @param {Host} host @param {Setup} setup */
export function memoryFields(host, setup, sizeIsFixed = false) {
  const sizes = [...new Set([...ELEMENT_SIZES, setup.size])].sort((a, b) => a - b);
  const classroom = html`${numberField({
    label: t("deque_page.chunk"),
    value: host.params.chunk ?? setup.chunk,
    onChange: (chunk) => host.go({ chunk }),
  })}
  ${select({
    label: t("deque_page.fill"),
    value: setup.fill,
    options: optionsOf("deque_page.fill", ["middle", "first"]),
    onChange: (fill) => host.go({ fill }),
  })}`;
  return html`${select({
    label: t(sizeIsFixed ? "deque_page.size_from_script" : "deque_page.size"),
    value: String(setup.size),
    options: sizes.map((bytes) => ({
      value: String(bytes),
      label: t("deque_page.bytes", { bytes }),
    })),
    disabled: sizeIsFixed,
    onChange: (size) => host.go({ size }),
  })}
  ${setup.layout === "classroom" ? classroom : nothing}`;
}

/** Says which library is followed, and how closely. @param {Setup} setup */
export function layoutNote({ layout, chunkSlots, size }) {
  return t(`deque_page.about.${layout}`, { slots: chunkSlots, bytes: chunkSlots * size });
}
