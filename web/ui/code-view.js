import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import css from "./code-view.css";
import { reveal, scroller } from "./panel.js";
import { adoptStyles, styled } from "./styles.js";

adoptStyles(css);

const TOKEN = new RegExp(
  [
    /(?<comment>#.*)/,
    /(?<string>"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*')/,
    /\b(?<keyword>and|as|break|class|continue|def|elif|else|for|from|if|import|in|is|lambda|nonlocal|not|or|raise|return|while|with|yield)\b/,
    /\b(?<constant>\d[\d_]*|True|False|None)\b/,
    /\w+|[\s\S]/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** Each line as its runs of one kind. @param {string} source */
function colouredLines(source) {
  /** @type {{kind: string, text: string}[][]} */
  const lines = [[]];
  for (const token of source.trimEnd().matchAll(TOKEN)) {
    const kind = Object.entries(token.groups ?? {}).find(([, text]) => text)?.[0] ?? "plain";
    for (const [index, text] of token[0].split("\n").entries()) {
      if (index > 0) lines.push([]);
      const line = lines[lines.length - 1];
      if (line.at(-1)?.kind === kind) line[line.length - 1].text += text;
      else line.push({ kind, text });
    }
  }
  return lines;
}

/**
 * Python to read, with the running line marked and kept in view.
 * @param {{label: string, source: string, line?: number | null}} code `line` counts from 1.
 */
export function codeView({ label, source, line }) {
  /** @param {Element | undefined} element */
  const keepInView = (element) => element && queueMicrotask(() => reveal(element));
  const lines = () =>
    colouredLines(source).map(
      (runs, index) => html`<div aria-current=${index + 1 === line ? "step" : nothing}
        ${index + 1 === line ? ref(keepInView) : nothing}
        ${styled({ "--indent": runs[0]?.text.search(/\S|$/) ?? 0 })}
        >${runs.map(({ kind, text }) => html`<span class="code-${kind}">${text}</span>`)}</div>`,
    );
  return scroller(
    label,
    html`<code translate="no">${guard([source, line], lines)}</code>`,
    "code-view",
  );
}
