// Usage: node check.mjs [FOLDER]. Fails where the JavaScript or CSS of web/, or of another folder with the same
// tsconfig files, needs more than the browsers of web/floor.json have, by MDN's compatibility data.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { floor, web } from "./floor.mjs";
import { scriptUses } from "./script-uses.mjs";
import { styleUses } from "./style-uses.mjs";

/** @typedef {import("../../../web/node_modules/@mdn/browser-compat-data/types.js").CompatStatement} Compat */
/**
 * @typedef {object} Use
 * @property {string} place
 * @property {string[]} features Paths in the data, of which the first that is there counts.
 * @property {string[]} [prefixes] Those with which it is written as well.
 */

/** A browser that lacks one of these loses nothing that it could have shown. */
const harmless = [
  // The next family in the list stands in.
  "css.properties.font-family.system-ui",
  // An iPad has no pointer to change, and no handle on a box.
  "css.properties.cursor.pointer",
  "css.properties.resize",
  "css.properties.resize.none",
];

const data = createRequire(`${web}/`)("@mdn/browser-compat-data");
const browsers = Object.entries({ ...floor, safari_ios: floor.safari });

/** @type {(path: string) => Compat | undefined} */
const lookUp = (path) => path.split(".").reduce((node, name) => node?.[name], data)?.__compat;

/** A version is a text such as "15.4" or "≤37", or else false or "preview". */
const versionOf = (/** @type {unknown} */ version) => Number.parseFloat(String(version).replace("≤", ""));

/** @type {(compat: Compat, prefixes?: string[]) => string[]} */
function browsersLacking({ support }, prefixes = []) {
  const supports = (/** @type {string} */ browser, /** @type {number} */ version) =>
    [support[/** @type {keyof typeof support} */ (browser)] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix)))
      .some((way) => versionOf(way.version_added) <= version && !(versionOf(way.version_removed) <= version));
  return browsers.filter(([browser, version]) => !supports(browser, version)).map((browser) => browser.join(" "));
}

const folder = resolve(process.argv[2] ?? web);
const paths = readdirSync(folder).map((name) => join(folder, name));
const uses = [
  ...scriptUses(paths.filter((path) => /tsconfig[^/]*\.json$/.test(path))),
  ...paths.filter((path) => path.endsWith(".css")).flatMap((path) => styleUses(path, readFileSync(path, "utf8"))),
];
const faults = new Set();
for (const { place, features, prefixes } of uses) {
  const feature = features.find(lookUp);
  const compat = feature && !harmless.includes(feature) && lookUp(feature);
  const lacking = compat ? browsersLacking(compat, prefixes) : [];
  if (lacking.length > 0) faults.add(`${place}: ${feature} is not in ${lacking.join(", ")}`);
}
for (const fault of faults) console.error(fault);
if (faults.size > 0) {
  console.error('Do without it, or guard it as "The oldest browsers" in docs/building.md says.');
  process.exitCode = 1;
}
