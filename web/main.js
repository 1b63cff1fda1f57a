/** Starts the app: one Python, one stage for the screen in the address, and the shell around it. */

import { Python } from "./python/client.js";
import { site } from "./python/files.js";
import { subjectOf } from "./screens/routes.js";
import { Stage } from "./screens/stage.js";
import { Address } from "./shell/address.js";
import { firstSeen, inFrame, reportHeight } from "./shell/frame.js";
import { Layout } from "./shell/layout.js";
import { keepOffline } from "./shell/offline.js";
import { applyPreferences } from "./shell/preferences.js";
import base from "./styles/base.css";
import controls from "./styles/controls.css";
import tokens from "./styles/tokens.css";
import { Drafts } from "./ui/drafts.js";
import { Services } from "./ui/services.js";
import { adoptStyles } from "./ui/styles.js";

/** @import { Route } from "./ui/route.js" */

const page = document.documentElement;
page.dataset.started = "true";
adoptStyles(tokens, base, controls);

// A SCORM package opens at its own route, and greets the platform at once.
if (site.scorm) {
  if (inFrame || !location.hash) history.replaceState(null, "", site.scorm);
  import("./ui/progress.js");
}

const python = new Python({ allowed: firstSeen });
const address = new Address(show);
const layout = new Layout(address, python);
const stage = new Stage(layout.stage, {
  python,
  services: new Services(python),
  drafts: new Drafts(),
  navigate: (route, replace) => address.go(route, replace),
  onStatus(status) {
    page.dataset.python = status;
    if (status === "ready") keepOffline(() => layout.offerUpdate());
  },
});

/** @param {Route} route */
function show(route) {
  applyPreferences(route.params);
  layout.draw();
  stage.show(route);
}

// Python takes longest, so it starts before anything is drawn. A failure shows on the stage.
python.prepare(subjectOf(address.route.path)).catch(() => {});
document.addEventListener("keydown", (event) => stage.press(event));
reportHeight();
show(address.route);
