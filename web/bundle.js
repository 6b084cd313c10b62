// `node bundle.js FOLDER` makes `dist/` from `page/` and the packed modules in FOLDER.
//
// The page becomes one HTML file with its script and its style inside, and its policy allows that script and no other.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const web = import.meta.dirname;
const modules = resolve(process.argv[2] ?? "");
const MODULES = ["first", "whole"];
/** @type {Set<string>} the folders of the packages that have gone into the page */
const packages = new Set();

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options = {}) {
  const common = {
    absWorkingDir: web,
    entryPoints: [join("page", entry)],
    bundle: true,
    minify: true,
    target: "es2022",
  };
  const { outputFiles, metafile } = await build({ ...common, ...options, write: false, metafile: true });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) packages.add(join(web, folder));
  }
  return outputFiles[0]?.text ?? "";
}

/** @type {(...contents: (string | Buffer)[]) => import("node:crypto").Hash} */
const hash = (...contents) => contents.reduce((all, content) => all.update(content), createHash("sha256"));

/**
 * A package's licence asks to go wherever its code does.
 * @param {string} folder
 */
function credit(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
  return `${name} (${license})\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
}

/** @type {Record<string, string>} */
const define = {
  BUILD: JSON.stringify(
    hash(...MODULES.map((name) => readFileSync(join(modules, `${name}.bin`))))
      .digest("hex")
      .slice(0, 12),
  ),
};
for (const name of MODULES) {
  const worker = await bundle("engine/worker.js", {
    format: "iife",
    alias: { "sicpas-module": join(modules, `${name}.js`) },
  });
  define[`${name.toUpperCase()}_WORKER`] = JSON.stringify(worker);
  copyFileSync(join(modules, `${name}.bin`), join(web, "dist", `${name}.bin`));
}
// xz-decompress asks for Node's streams, which it does not use in a browser.
const script = await bundle("full.js", { format: "esm", define, alias: { "stream/web": "data:text/javascript," } });
const style = await bundle("style/page.css", { target: "esnext" });
const credits = [...packages].sort().map(credit).join("\n").replaceAll("--", "-");

const page = readFileSync(join(web, "page/index.html"), "utf8")
  .replace("script-src 'self'", `script-src 'sha256-${hash(script).digest("base64")}' 'wasm-unsafe-eval'`)
  .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`)
  .replace(/<script type="module".*><\/script>/, () => `<script type="module">${script}</script>`);
writeFileSync(join(web, "dist/index.html"), `${page}<!-- This page includes:\n\n${credits}-->\n`);
