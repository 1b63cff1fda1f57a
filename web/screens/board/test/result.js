/** What came of Check: the verdict, the smallest failing input, and what to do next. */

import { html, nothing } from "lit-html";
import { compilerProgress } from "../../../cpp/notice.js";
import { t } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";
import { scroller } from "../../../ui/panel.js";
import { codeBlock } from "../../../ui/prose.js";
import { watchProgram } from "../solver/watch.js";

/** @import { Accident, Failure, FormatChoice, Report } from "../../../generated/api.js" */
/** @import { View } from "../test.js" */
/** @import { Outcome, Progress } from "./checker.js" */

const LONGEST_SHOWN = 2_000;

/** @param {View} view @param {FormatChoice} setup */
export function resultView(view, setup) {
  const { busy } = view.checker;
  const last = view.checker.outcome;
  const isForThisProblem = last?.subject === view.subject;
  const outcome = !busy && isForThisProblem ? last : undefined;
  const report = outcome?.report;
  const state = busy ? "checking" : report ? "checked" : outcome ? "stopped" : "idle";
  const isOutdated = report && outcome.code !== view.draft.code;
  return html`<div class="stack test-result" data-outcome=${state} data-verdict=${report && !isOutdated ? report.verdict : nothing}>
    ${busy ? working(view, busy) : nothing}
    <div class="test-headline" role="status">${busy ? nothing : headline(view, setup, outcome)}</div>
    ${isOutdated ? html`<p class="hint">${t("exercises.outdated")}</p>` : nothing}
    ${busy ? nothing : otherFormat(view, setup)}
    ${report ? details(view, setup, outcome, report) : nothing}
  </div>`;
}

/** @param {View} view @param {Progress} progress */
function working({ cpp, shape }, { passed, input, isShrinking }) {
  const isCpp = shape?.language === "cpp";
  if (isCpp && (cpp.state === "downloading" || cpp.state === "starting"))
    return compilerProgress(cpp);
  const stage = isShrinking ? "shrinking" : input ? "testing" : isCpp ? "compiling" : "starting";
  const label = t(`test.busy.${stage}`);
  return html`<div class="notice">
    <span role="status">${label}</span><progress aria-label=${label}></progress>
    ${passed > 0 ? html`<small>${t("test.passed", { count: passed })}</small>` : nothing}
  </div>`;
}

/** @param {View} view @param {FormatChoice} setup @param {Outcome | undefined} outcome */
function headline(view, setup, outcome) {
  if (!outcome) return introduction(view, setup);
  const { report, trouble } = outcome;
  if (trouble) {
    return html`<div class="notice bad"><p>${t(trouble)}</p>
      <button class="small" @click=${() => view.check()}>${t("test.retry")}</button></div>`;
  }
  if (!report) return html`<p class="notice">${t("test.stopped")}</p>`;
  const { verdict, message, effort } = report;
  const tone = verdict === "accepted" ? "good" : verdict === "undecided" ? "current" : "bad";
  const sign = tone === "current" ? nothing : icon(tone === "good" ? "check" : "cross");
  const passed = { key: "test.accepted", values: { count: effort.cases, title: setup.label } };
  return html`<div class="notice ${tone}">
    <strong class="test-verdict">${sign} ${t(`grader.verdict.${verdict}`)}</strong>
    <p>${t(verdict === "accepted" ? passed : message)}</p>
  </div>`;
}

/** @param {View} view @param {FormatChoice} setup */
function introduction({ draft, shape, cpp }, setup) {
  const example = setup.name === "algospot" ? "example" : "other_example";
  const needsCompiler = shape?.language === "cpp" && cpp.state !== "ready";
  const note = cpp.isIncluded
    ? t("test.intro.compiler", { size: cpp.megabytes })
    : t("cpp.failure.left_out");
  return html`<div class="stack">
    <p>${t(`test.intro.${draft.isExample ? example : "own"}`)}</p>
    <ol class="test-steps">${["inputs", "smallest", "watch"].map((name) => html`<li>${t(`test.intro.${name}`)}</li>`)}</ol>
    <p class="hint">${t("test.intro.private")} ${needsCompiler ? note : nothing}</p>
  </div>`;
}

/** A Solution class names its problem. @param {View} view @param {FormatChoice} setup */
function otherFormat({ shape, host, picker }, setup) {
  const format = shape?.format;
  if (!format || format === setup.name || host.locked) return nothing;
  const title = setup.titles[format];
  return html`<div class="notice current"><p>${t("test.other_format", { title })}</p>
    <button class="small" @click=${() => picker.choose(format)}>${t("test.other_format.choose", { title })}</button></div>`;
}

/** @param {View} view @param {FormatChoice} setup @param {Outcome} outcome @param {Report} report */
function details(view, setup, outcome, report) {
  const { failure, accident, findings, verdict } = report;
  const isUndecided = verdict === "undecided";
  const lines = [
    ...(accident?.line || accident?.error ? [atLine(view, outcome, accident, false)] : []),
    ...findings.map((finding) => atLine(view, outcome, finding, true)),
  ];
  return html`${offerOfMain(view, outcome)}
    ${report.notes.map((note) => html`<p class="hint">${t(note)}</p>`)}
    ${failure?.cause ? html`<p data-cause><strong>${t("exercises.failure.cause")}:</strong> ${t(failure.cause)}</p>` : nothing}
    ${verdict === "accepted" && findings.length > 0 ? html`<p>${t("test.lucky")}</p>` : nothing}
    ${lines.length > 0 ? html`<ul class="test-lines">${lines}</ul>` : nothing}
    ${isUndecided ? howToSettle(setup, outcome, report) : nothing}
    ${failure ? failureView(view, failure, isUndecided) : nothing}
    ${report.errors && !accident?.error ? html`<dl>${fact("errors", report.errors)}</dl>` : nothing}`;
}

/** @param {View} view @param {Outcome} outcome @param {Accident} accident @param {boolean} isFinding */
function atLine({ editor }, { code }, { line, error, message }, isFinding) {
  const goThere = html`<button class="small" @click=${() => editor.goToLine(line ?? 1)}>${t("exercises.traceback.line", { line })}</button>`;
  return html`<li data-line=${line ?? nothing}>${line ? goThere : nothing}
    <div>
      ${isFinding ? html`<p>${t(message)}</p>` : nothing}
      ${line ? html`<code translate="no">${code.split("\n")[line - 1]?.trim().slice(0, 200)}</code>` : nothing}
      ${error ? html`<p class="test-error" lang="en" translate="no">${error}</p>` : nothing}
    </div>
  </li>`;
}

/** @param {View} view @param {Outcome} outcome */
function offerOfMain({ editor, draft }, { code, shape }) {
  const main = shape.main_to_add;
  if (!main || code !== draft.code) return nothing;
  const add = () => {
    editor.type(`${code.trimEnd()}\n\n${main}`);
    editor.goToLine(Number.POSITIVE_INFINITY);
  };
  return html`${codeBlock(t("test.main.code"), main)}
    <div class="row"><button class="primary" @click=${add}>${t(`test.main.add.${shape.language}`)}</button></div>`;
}

/** @param {FormatChoice} setup @param {Outcome} outcome @param {Report} report */
function howToSettle({ command }, { shape }, { effort }) {
  return html`<p>${effort.cases > 0 ? t("test.passed", { count: effort.cases }) : nothing}
      ${t("test.settle", { file: shape.filename })}</p>
    <div data-command>${codeBlock(t("test.command"), `${command} ${shape.filename}`)}</div>`;
}

/** @param {View} view @param {Failure} failure @param {boolean} isUndecided */
function failureView(view, { call, expected, actual, link }, isUndecided) {
  const { host, draft, problem } = view;
  const watch = () => watchProgram(host, { code: draft.code, input: call, params: problem });
  const label = t(isUndecided ? "test.fact.undecided_input" : "test.fact.input");
  const input = html`<pre translate="no"><code data-failing-input>${call}</code></pre>`;
  return html`<div class="row">
      <button class="primary" @click=${watch}>${t("test.watch")}</button>
      ${link && !host.embedded ? html`<a class="button" href=${host.link(link.route, link.params)}>${t(link.route === "/board" ? "test.play" : "test.open_input")}</a>` : nothing}
    </div>
    <dl class="test-facts">
      <div class="test-input"><dt>${label}</dt><dd>${scroller(label, input, "code-block")}</dd></div>
      ${isUndecided ? nothing : [fact("expected", expected), fact("actual", actual)]}
    </dl>`;
}

/** @param {string} name @param {string | null} text */
function fact(name, text) {
  if (text === null) return nothing;
  const label = t(`test.fact.${name}`);
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  const body = text.trim()
    ? codeBlock(label, shown)
    : html`<p class="hint">${t("test.fact.nothing")}</p>`;
  return html`<div data-fact=${name}><dt>${label}</dt><dd>${body}</dd></div>`;
}
