// The oldest browsers that the site runs in.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export const web = resolve(import.meta.dirname, "../../../web");

/** @type {Record<string, number>} */
export const floor = JSON.parse(readFileSync(resolve(web, "floor.json"), "utf8"));

/** As esbuild names them. */
export const targets = Object.entries(floor).map(([name, version]) => name + version);
