// Usage: node make-site.mjs BUILD_FOLDER OUTPUT [RELAY_OUTPUT]. An OUTPUT that ends in .html gets the single-file page.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeRelay } from "./relay.mjs";
import { makeSingleFile, makeSite } from "./site.mjs";

/** @type {(output: string, files: import("./site.mjs").Files) => void} */
function fill(output, files) {
  // The folder itself stays, because a running workerd holds it open.
  mkdirSync(output, { recursive: true });
  for (const name of readdirSync(output)) rmSync(join(output, name), { recursive: true });
  for (const [name, content] of files) {
    mkdirSync(dirname(join(output, name)), { recursive: true });
    writeFileSync(join(output, name), content);
  }
}

const [folder, output, relayOutput] = process.argv.slice(2);
if (!folder || !output) throw new Error("Give the build folder and the output");

if (output.endsWith(".html")) writeFileSync(output, await makeSingleFile(folder));
else fill(output, await makeSite(folder));
if (relayOutput) fill(relayOutput, await makeRelay(folder));
