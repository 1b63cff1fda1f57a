/** Bundles the page into the folder named on the command line, and lists what went in. */

import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build, transform } from "esbuild";

const folder = process.argv[2];
const target = ["chrome123", "firefox128", "safari17.5"];

/** Style sheets become strings, so that each arrives with the script that needs it.
 * @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/** @param {Record<string, string>} entryPoints @param {import("esbuild").BuildOptions} options */
async function bundle(entryPoints, options) {
  const { metafile } = await build({
    entryPoints,
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    metafile: true,
    plugins: [cssAsText],
    logLevel: "error",
    target,
    ...options,
  });
  return /** @type {import("esbuild").Metafile} */ (metafile);
}

const split = { outdir: `${folder}/assets`, entryNames: "[name]-[hash]", splitting: true };
const worker = { external: ["node:*", "ws"], loader: { ".py": "text" } };
// Clang names its files relative to its script, which fails where that is a data: address.
const NOWHERE = JSON.stringify("https://in-memory.invalid/");
const [page, ...others] = await Promise.all([
  bundle({ main: "web/main.js" }, split),
  bundle({ whole: "web/main.js" }, {}),
  bundle({ worker: "web/python/worker.js" }, worker),
  bundle({ cpp: "web/cpp/worker.js" }, { ...worker, define: { "import.meta.url": NOWHERE } }),
  bundle(
    { guard: "web/guard.js", embed: "web/embed.js", sw: "web/service-worker.js" },
    { format: "iife" },
  ),
]);

const [main, { imports }] = Object.entries(page.outputs).filter(
  ([, output]) => output.entryPoint === "web/main.js",
)[0];
const packages = [page, ...others]
  .flatMap((result) => Object.keys(result.inputs))
  .flatMap((input) => input.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
const summary = {
  main: basename(main),
  preload: imports.filter(({ kind }) => kind === "import-statement").map((i) => basename(i.path)),
  packages: [...new Set(packages)].sort(),
};
await writeFile(`${folder}/summary.json`, JSON.stringify(summary));
