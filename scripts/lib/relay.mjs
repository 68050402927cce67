// Makes the folder that is deployed, to Cloudflare or to a school's own machine.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { cacheControlOf } from "./file-types.mjs";
import { web } from "./floor/floor.mjs";
import { bundle, makeSite } from "./site.mjs";

/** @param {string} folder The Emscripten build folder. */
export async function makeRelay(folder) {
  /** @type {import("./site.mjs").Files} */
  const files = new Map([["worker.js", await bundle("relay/worker.js", {}, { format: "esm", target: "es2022" })]]);
  const deploy = join(web, "relay/deploy");
  for (const name of readdirSync(deploy)) files.set(name, readFileSync(join(deploy, name)));
  const site = await makeSite(folder, true);
  for (const [name, content] of site) files.set(`site/${name}`, content).set(`packed/${name}`, gzipSync(content));
  // Cloudflare reads this file, and does not serve it.
  const headers = [...site.keys()].map((name) => `/${name}\n  Cache-Control: ${cacheControlOf(name)}\n`);
  return files.set("site/_headers", headers.join(""));
}
