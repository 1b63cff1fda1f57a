const KEPT_MS = 10_000;

/** Tells a screen reader of something that no `sentence` on the screen says. @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words are read again.
  const words = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("announcements")?.replaceChildren(words);
  // Or someone reading the page later, even on another screen, would come upon old news.
  setTimeout(() => words.remove(), KEPT_MS);
}
