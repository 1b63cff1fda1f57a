/** What a screen shows while the compiler is on its way. */

import { html, nothing } from "lit-html";
import { t } from "../ui/i18n.js";

const MEGABYTE = 1e6;

/**
 * Nothing, unless the compiler is being fetched or started. Redraw when `cpp` fires "change".
 * @param {import("./cpp.js").Cpp} cpp
 */
export function compilerProgress(cpp) {
  if (cpp.state === "idle" || cpp.state === "ready") return nothing;
  const { loaded, total } = cpp.progress;
  const sizes = { loaded: Math.round(loaded / MEGABYTE), total: Math.round(total / MEGABYTE) };
  const isDownloading = cpp.state === "downloading" && total > 0;
  const label = t(cpp.state === "downloading" ? "cpp.downloading" : "cpp.starting");
  return html`<div class="notice" data-compiler=${cpp.state}>
    <span role="status">${label}</span>
    <progress aria-label=${label} max=${total || 1} value=${isDownloading ? loaded : nothing}></progress>
    ${isDownloading ? html`<small>${t({ key: "cpp.downloaded", values: sizes })}</small>` : nothing}
  </div>`;
}
