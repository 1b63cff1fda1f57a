"""Milliseconds from what the user does until the frame with Python's answer has been painted."""

from __future__ import annotations

from playwright.sync_api import Page

_TIMED = """async ({ click, hash, share }) => {
  const stage = document.querySelector("[data-stage]");
  await new Promise((rested) => setTimeout(rested, 100));
  const painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (stage.hasAttribute("aria-busy")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    observer.observe(stage, { attributeFilter: ["aria-busy"] });
  });
  const start = performance.now();
  if (click) stage.querySelector(click).click();
  else if (hash) location.hash = hash;
  else {
    const slider = stage.querySelector(".step-bar input[type=range]");
    const step = Math.floor(share * slider.max);
    slider.value = step === slider.valueAsNumber ? step + 1 : step;
    slider.dispatchEvent(new Event("input"));
  }
  await painted;
  return performance.now() - start;
}"""


def time_click(page: Page, selector: str) -> float:
    return float(page.evaluate(_TIMED, {"click": selector}))


def time_link(page: Page, route: str) -> float:
    return float(page.evaluate(_TIMED, {"hash": route}))


def time_jump(page: Page, share: float) -> float:
    """Moves the step bar's slider to a share of its length, from 0 to just under 1."""
    return float(page.evaluate(_TIMED, {"share": share}))
