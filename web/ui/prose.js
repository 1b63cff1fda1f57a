/** The little Markdown of exercises and lessons, which Python has read into blocks. */

import { html } from "lit-html";
import { scroller } from "./panel.js";
import css from "./prose.css";
import { adoptStyles } from "./styles.js";

/**
 * As `pylib.exercises.statements` parses them.
 * @typedef {{kind: "text" | "code" | "strong", text: string}[]} Spans
 * @typedef {{kind: "paragraph" | "heading", spans: Spans} | {kind: "list" | "numbered", items: Spans[]}
 *   | {kind: "code", text: string}} Block
 */

adoptStyles(css);

/** Put the result in an element with the class `prose`.
 * @param {Block[]} blocks @param {string} label Names the code blocks, which may scroll. */
export function prose(blocks, label) {
  return blocks.map((block) => {
    if (block.kind === "code") return codeBlock(label, block.text);
    if (block.kind === "heading") return html`<h3>${inline(block.spans)}</h3>`;
    if ("spans" in block) return html`<p>${inline(block.spans)}</p>`;
    const items = block.items.map((item) => html`<li>${inline(item)}</li>`);
    return block.kind === "list" ? html`<ul>${items}</ul>` : html`<ol>${items}</ol>`;
  });
}

/** @param {string} label @param {string} text */
export function codeBlock(label, text) {
  return scroller(label, html`<pre translate="no"><code>${text}</code></pre>`, "code-block");
}

/** @param {Spans} spans */
function inline(spans) {
  return spans.map(({ kind, text }) => {
    if (kind === "code") return html`<code translate="no">${text}</code>`;
    return kind === "strong" ? html`<strong>${text}</strong>` : text;
  });
}
