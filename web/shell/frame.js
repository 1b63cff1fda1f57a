/** Being a good guest in someone else's page. */

export const inFrame = window.parent !== window;

/** Resolves once the page can be seen: each Python costs memory, and a page may hold ten frames.
 * @returns {Promise<void>} */
export function firstSeen() {
  return new Promise((resolve) => {
    if (!inFrame) return resolve();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body);
  });
}

export function reportHeight() {
  if (!inFrame) return;
  let reported = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height === reported || height === 0) return;
    reported = height;
    // Some platforms read only objects, and Moodle's handler reads only text.
    const message = { subject: "lti.frameResize", height };
    parent.postMessage(message, "*");
    parent.postMessage(JSON.stringify(message), "*");
  }).observe(document.body);
}
