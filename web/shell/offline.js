import { site } from "../python/files.js";

export class Offline {
  #onNewRelease;
  #asked = false;

  /** @param {() => void} onNewRelease */
  constructor(onNewRelease) {
    this.#onNewRelease = onNewRelease;
  }

  /** Installs the service worker, where one is allowed. */
  async keep() {
    if (this.#asked || site.singleFile) return;
    this.#asked = true;
    try {
      const { serviceWorker } = navigator;
      const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
      const askRelease = () => registration.active?.postMessage(site.release);
      serviceWorker.onmessage = ({ data }) => {
        document.documentElement.dataset.offline = "ready";
        if (data !== site.release) this.#onNewRelease();
      };
      serviceWorker.oncontrollerchange = askRelease;
      askRelease();
      await registration.update();
    } catch {
      // Plain http, a cross-site frame, a private window or no network: the app runs all the same.
    }
  }
}
