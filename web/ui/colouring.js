/** Colours code with Lezer's grammars, which the editor uses too. */

import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

/** @typedef {keyof typeof GRAMMARS} CodeLanguage */
/** @typedef {{kind: string, text: string}[]} Line Its runs of one kind. */

const GRAMMARS = {
  python: () => import("@lezer/python"),
  cpp: () => import("@lezer/cpp"),
};

const KINDS = tagHighlighter([
  { tag: tags.comment, class: "comment" },
  { tag: tags.string, class: "string" },
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "constant" },
]);

/** @param {string} source @param {CodeLanguage} language */
export async function colouredLines(source, language) {
  const { parser } = await GRAMMARS[language]();
  /** @type {Line[]} */
  const lines = [[]];
  highlightCode(
    source,
    parser.parse(source),
    KINDS,
    (text, kind) => lines[lines.length - 1].push({ kind: kind || "plain", text }),
    () => lines.push([]),
  );
  return lines;
}
