/** This site's part of the browser's storage, apart from other copies of the site. */

import { Store } from "./store.js";

/** @param {() => Storage} area */
function ofThisSite(area) {
  return new Store(area, `bothends:${location.pathname.replace(/index\.html$/, "")}:`);
}

/** What outlasts the browser's closing. */
export const stored = ofThisSite(() => localStorage);

/** What lasts as long as the browser's tab. */
export const storedForTab = ofThisSite(() => sessionStorage);
