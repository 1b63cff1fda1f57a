/** What came of Run or Check. */

import { html, nothing } from "lit-html";
import { compilerProgress } from "../../cpp/notice.js";
import { scoreText } from "../../ui/course/notices.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { codeBlock } from "../../ui/prose.js";

/** @import { Accident, Failure, Link, Printout, Report } from "../../generated/api.js" */
/** @import { Outcome, Runner } from "./runner.js" */

/**
 * @typedef {object} Ways
 * @property {(line: number) => void} goToLine
 * @property {(link: Link) => unknown} openers Buttons that open an input.
 * @property {string} slug
 * @property {string} fileName
 */

/** @type {Partial<Record<Report["verdict"], string>>} */
const TONES = { accepted: "good", undecided: "current" };

/** @param {Runner} runner @param {string} code What the editor holds now. @param {Ways} ways */
export function outcomeView({ busy, outcome, obstacle, cpp }, code, ways) {
  const shown = busy || obstacle ? undefined : outcome;
  const { tone, text } = obstacle ? { tone: "bad", text: t(obstacle) } : headline(busy, shown);
  const { report, run = report } = shown ?? {};
  const state = busy ?? (report ? "checked" : shown?.stopped ? "stopped" : shown ? "ran" : "idle");
  return html`<div class="stack exercise-outcome" data-outcome=${state} data-verdict=${report?.verdict ?? nothing}>
    <div class="notice exercise-headline ${tone}" role="status">
      ${report ? verdictLine(report) : nothing}
      <p>${text}</p>
    </div>
    ${busy ? compilerProgress(cpp) : nothing}
    ${report?.verdict === "undecided" ? howToSettle(ways) : nothing}
    ${run && shown?.code !== code ? html`<p class="hint">${t("exercises.outdated")}</p>` : nothing}
    ${report?.failure ? failureView(report.failure, ways) : nothing}
    ${run?.accident ? traceback(run.accident, ways) : nothing}
    ${shown?.run?.input ? html`<div data-given><h3>${t("exercises.input")}</h3>${codeBlock(t("exercises.input"), shown.run.input)}</div>` : nothing}
    ${run?.output ? printed(run, report) : nothing}
    ${report ? stages(report) : nothing}
  </div>`;
}

/** @param {Runner["busy"]} busy @param {Outcome | undefined} outcome */
function headline(busy, outcome) {
  if (busy) return { tone: "busy", text: t(`exercises.${busy}`) };
  const { report, run, problem, stopped } = outcome ?? {};
  if (report) return { tone: TONES[report.verdict] ?? "bad", text: t(report.message) };
  const trouble = problem ?? run?.accident?.message;
  if (trouble) return { tone: "bad", text: t(trouble) };
  if (run) return { tone: "", text: t(run.output ? "exercises.finished" : "exercises.silent") };
  return stopped
    ? { tone: "", text: t("exercises.stopped") }
    : { tone: "idle", text: t("exercises.idle") };
}

/** @param {Report} report */
function verdictLine({ verdict, score }) {
  return html`<p class="exercise-verdict">
    <strong>${verdict === "undecided" ? nothing : icon(verdict === "accepted" ? "check" : "cross")} ${t(`grader.verdict.${verdict}`)}</strong>
    <span>${t("exercises.score", { score: scoreText(score) })}</span>
  </p>`;
}

/** @param {Ways} ways */
function howToSettle({ slug, fileName }) {
  const words = t("exercises.settle", { file: fileName });
  return html`<p>${words}</p>${codeBlock(words, `bothends check ${slug} ${fileName}`)}`;
}

/** @param {Failure} failure @param {Ways} ways */
function failureView({ call, expected, actual, cause, link }, ways) {
  /** @param {string} name @param {string | null} text */
  const fact = (name, text) => {
    const label = t(`exercises.failure.${name}`);
    if (text === null) return nothing;
    return html`<div data-fact=${name}><dt>${label}</dt><dd>${codeBlock(label, text)}</dd></div>`;
  };
  return html`<dl class="exercise-facts">
      ${fact("input", call)} ${fact("expected", expected)} ${fact("actual", actual)}
      ${cause ? html`<div data-fact="cause"><dt>${t("exercises.failure.cause")}</dt><dd>${t(cause)}</dd></div>` : nothing}
    </dl>
    ${link ? html`<div class="row">${ways.openers(link)}</div>` : nothing}`;
}

/** @param {Accident} accident @param {Ways} ways */
function traceback({ frames, error }, ways) {
  if (frames.length === 0 && !error) return nothing;
  /** @param {Accident["frames"][number]} frame */
  const item = ({ line, function: name, text, repeats }) => html`<li>
    <button class="small" @click=${() => ways.goToLine(line)}>${t("exercises.traceback.line", { line })}</button>
    <div>
      ${!name || name === "<module>" ? nothing : html`<code class="muted">${name}:</code>`}
      <code>${text}</code>
      ${repeats > 0 ? html`<p class="hint">${t("exercises.traceback.repeats", { count: repeats })}</p>` : nothing}
    </div>
  </li>`;
  return html`<div class="exercise-traceback">
    <h3>${t("exercises.traceback")}</h3>
    ${frames.length > 0 ? html`<ol>${frames.map(item)}</ol>` : nothing}
    ${error ? html`<p><code lang="en" translate="no">${error}</code></p>` : nothing}
  </div>`;
}

/** @param {Printout | Report} run @param {Report | undefined} report */
function printed({ output, truncated }, report) {
  const which = report?.failure ? ".failing" : report?.verdict === "accepted" ? ".first" : "";
  const label = t(`exercises.output${which}`);
  return html`<div data-printed>
    <h3>${label}</h3>
    ${codeBlock(label, output)}
    ${truncated ? html`<p class="hint">${t("exercises.output.cut")}</p>` : nothing}
  </div>`;
}

/** @param {Report} report */
function stages(report) {
  /** @param {Report["stages"][number]} stage */
  const item = ({ name, state, cases }) => html`<li class=${state}>
    ${state === "skipped" ? html`<span class="icon"></span>` : icon(state === "passed" ? "check" : "cross")}
    <span>${t(name)}<span class="visually-hidden">: ${t(`exercises.stage.${state}`)}</span></span>
    ${cases > 0 ? html`<span class="hint">${t("exercises.stage.cases", { count: cases })}</span>` : nothing}
  </li>`;
  return html`<div>
      <h3>${t("exercises.stages")}</h3>
      <ol class="exercise-stages">${report.stages.map(item)}</ol>
    </div>
    ${report.notes.map((note) => html`<p class="hint">${t(note)}</p>`)}`;
}
