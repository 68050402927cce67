// Usage: node illustrations.mjs ART_HEADER ICONS_JSON OUTPUT
// Writes the pictures that `enum class Art` names, in its order, as one SVG a line.
import { readFileSync, writeFileSync } from "node:fs";

const [header = "", iconSet = "", output = ""] = process.argv.slice(2);
/** @type {{icons: Record<string, {body: string, width?: number, height?: number}>}} */
const { icons } = JSON.parse(readFileSync(iconSet, "utf8"));
const enumerators = readFileSync(header, "utf8").match(/enum class Art .*?\{(.*?)\}/s)?.[1] ?? "";

/** @param {string} enumerator */
function svg(enumerator) {
  const name = enumerator.replaceAll("_", "-");
  const icon = icons[name];
  if (!icon) throw new Error(`The set has no picture called ${name}`);
  // That is all that web/canvas/illustrations.js draws.
  const rest = icon.body.replace(/<(g|path)( (d|fill|fill-rule|clip-rule)="[^"]*")*\/?>|<\/g>/g, "");
  if (rest || icon.width || icon.height) throw new Error(`${name} is more than filled paths on the usual square`);
  return `<svg viewBox="0 0 32 32">${icon.body}</svg>`;
}

writeFileSync(output, (enumerators.replace(/\/\/.*/g, "").match(/\w+/g) ?? []).map(svg).join("\n"));
