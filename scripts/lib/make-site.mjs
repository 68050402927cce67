// Usage: node make-site.mjs BUILD_FOLDER OUTPUT. An OUTPUT that ends in .html gets the single-file page.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeSingleFile, makeSite } from "./site.mjs";

const [folder, output] = process.argv.slice(2);
if (!folder || !output) throw new Error("Give the build folder and the output");

if (output.endsWith(".html")) {
  writeFileSync(output, await makeSingleFile(folder));
} else {
  const files = await makeSite(folder);
  rmSync(output, { recursive: true, force: true });
  mkdirSync(output, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(output, name), content);
}
