// Usage: node check-size.mjs SITE. Prints what a browser downloads before the first question, and fails past the limit.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const limit = 450 * 1024;
const site = process.argv[2] ?? "build/site";

/** @param {string} name */
const measure = (name) => ({ name, bytes: gzipSync(readFileSync(join(site, name))).length });
/** @type {(bytes: number, what: string) => void} */
const show = (bytes, what) => console.log(`${(bytes / 1024).toFixed(1).padStart(7)} KiB  ${what}`);

const page = readFileSync(join(site, "index.html"), "utf8");
const linked = [...page.matchAll(/<(?:link rel="preload" href|script [^>]*src)="([^"]+)"/g)].map(([, url]) => url);
if (!linked.some((url) => url.endsWith(".wasm"))) throw new Error("index.html does not preload the program");

const files = ["index.html", ...linked].map(measure);
for (const { name, bytes } of files) show(bytes, name);
const english = files.reduce((sum, file) => sum + file.bytes, 0);
const catalogues = readdirSync(site).filter((name) => /^pupil-.*\.bin$/.test(name));
const most = english + Math.max(0, ...catalogues.map((name) => measure(name).bytes));
show(english, `before the first question, gzipped (${english} bytes)`);
show(most, `with the largest translation (the limit is ${limit / 1024} KiB)`);
if (most > limit) process.exitCode = 1;
