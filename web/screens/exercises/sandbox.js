// SHIM: use host.services.get(Sandboxes)
import { Sandboxes } from "./sandboxes.js";

const shim = new Sandboxes();
export const openSession = () => shim.open();
/** @param {string} slug @param {AbortSignal} signal */
export const keepSpare = (slug, signal) => shim.keepSpare(slug, signal);
