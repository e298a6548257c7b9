// Bundles the page into one file: node apps/web/bundle.js PACKAGE OUT.html

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MAX_BYTES = 3_000_000;

const [faceup, out] = process.argv.slice(2);
if (faceup === undefined || out === undefined) throw new Error("usage: bundle.js PACKAGE OUT.html");

/** @param {string} path @returns {string} */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} entry @returns {string} */
function bundled(entry) {
  const alias = { "faceup/bare": `${faceup}/index.js` };
  const options = { alias, bundle: true, minify: true, target: ["es2022", "safari16"] };
  const { outputFiles } = buildSync({ ...options, entryPoints: [beside(entry)], write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** The texts of the libraries that licenses/README.md says are in the page. @returns {string} */
function licences() {
  /** @param {string} name @returns {string} */
  const read = (name) => readFileSync(beside(`../../licenses/${name}`), "utf8");
  const rows = [...read("README.md").matchAll(/^\| \[(.+?)\].*?\| \[(.+?)\].*\bpage \|$/gm)];
  if (rows.length === 0) throw new Error("licenses/README.md names no library in the page");
  return rows.map(([, file = "", library]) => `=== ${library} ===\n\n${read(file)}`).join("\n\n");
}

/** @type {Record<string, string>} */
const parts = {
  style: bundled("page/style/all.css"),
  worker: bundled("worker/worker.ts"),
  library: gzipSync(readFileSync(`${faceup}/faceup.wasm`), { level: 9 }).toString("base64"),
  licences: licences(),
  page: bundled("page/main.ts"),
};
const html = readFileSync(beside("page/index.html"), "utf8").replace(
  /\/\* (\w+) \*\//g,
  (_, /** @type {string} */ name) => {
    const part = parts[name];
    if (part === undefined || /<\/(script|style)|<!--/i.test(part))
      throw new Error(`${name} cannot be inlined`);
    return part;
  },
);
if (Buffer.byteLength(html) > MAX_BYTES) throw new Error("the page is over 3 MB");
writeFileSync(out, html);
