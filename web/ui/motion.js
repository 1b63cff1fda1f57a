/**
 * Motion that shows cause. Give an element `data-motion="KEY"`, and when a redraw puts that key
 * somewhere else, even under another parent, it slides there. It works in HTML and in SVG.
 * With `data-motion-delay="MS"` it waits that long in its old place first.
 */

const MOST_MOVERS = 250;
const SLIDE = { duration: 360, easing: "cubic-bezier(.25,.8,.3,1)" };

/** @param {Element} root */
function places(root) {
  const movers = root.querySelectorAll("[data-motion]");
  if (movers.length > MOST_MOVERS) return [];
  return [...movers].map((element) => {
    // Measured from the panel, so that a change in the page around it moves nothing.
    const frame = (element.closest(".panel") ?? root).getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    const key = element.getAttribute("data-motion");
    return { element, key, width, x: x + width / 2 - frame.x, y: y + height / 2 - frame.y };
  });
}

/** @param {Element} root @param {() => void} redraw */
export function withMotion(root, redraw) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const before = new Map((still ? [] : places(root)).map((place) => [place.key, place]));
  redraw();
  if (before.size === 0) return;
  for (const { element, key, width, x, y } of places(root)) {
    const from = before.get(key);
    if (!from?.width || !width || Math.hypot(from.x - x, from.y - y) < 2) continue;
    const parent = element.parentElement;
    const inSvg = parent instanceof SVGGraphicsElement;
    const zoom = (inSvg && parent.getScreenCTM()?.a) || 1;
    const translate = [`${(from.x - x) / zoom}px ${(from.y - y) / zoom}px`, "0 0"];
    // Added to any slide under way, so that quick steps stay smooth.
    const frames = inSvg ? { translate } : { translate, scale: [from.width / width, 1] };
    const delay = Number(element.getAttribute("data-motion-delay"));
    element.animate(frames, { ...SLIDE, delay, fill: "backwards", composite: "add" });
  }
}
