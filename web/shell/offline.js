import { site } from "../python/files.js";

let asked = false;

/** Installs the service worker, where one is allowed. @param {() => void} onNewRelease */
export async function keepOffline(onNewRelease) {
  if (asked || site.singleFile) return;
  asked = true;
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
    const askRelease = () => registration.active?.postMessage(site.release);
    serviceWorker.onmessage = ({ data }) => {
      document.documentElement.dataset.offline = "ready";
      if (data !== site.release) onNewRelease();
    };
    serviceWorker.oncontrollerchange = askRelease;
    askRelease();
    await registration.update();
  } catch {
    // Plain http, a cross-site frame, a private window or no network: the app runs all the same.
  }
}
