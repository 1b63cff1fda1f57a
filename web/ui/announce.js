const region = document.createElement("div");
region.className = "visually-hidden";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** Tells a screen reader of something that no `sentence` on the screen says. @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words are read again.
  region.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}
