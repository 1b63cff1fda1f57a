/** Runs the Clang commands in FOLDER/steps.json, and saves each one's output there. */

import { readFileSync, writeFileSync } from "node:fs";

const folder = process.argv[2];
const steps = JSON.parse(readFileSync(`${folder}/steps.json`, "utf8"));

// Taken for a browser, the package fetches its files, and so can be given our sysroot.
Object.defineProperty(process, "release", { value: {} });
globalThis.fetch = async (url) => {
  const path = url.pathname.endsWith(".tar") ? `${folder}/llvm-resources.tar` : url;
  return new Response(readFileSync(path), { headers: { "Content-Type": "application/wasm" } });
};
const { runLLVM } = await import("@yowasp/clang");

for (const [name, command] of Object.entries(steps)) {
  const parts = [];
  const stdout = (bytes) => bytes && parts.push(bytes.slice());
  await runLLVM(command, {}, { stdout, fetchProgress() {} });
  writeFileSync(`${folder}/${name}`, Buffer.concat(parts));
}
// Node would otherwise wait until it had finished optimising Clang.
process.exit();
