// The features that CSS uses, as paths in MDN's compatibility data.
import { createRequire } from "node:module";
import { transformSync } from "../../../web/node_modules/esbuild/lib/main.js";
import { targets, web } from "./floor.mjs";

/** @type {typeof import("css-tree")} */
const { parse, walk } = createRequire(`${web}/`)("css-tree");

/**
 * @param {import("css-tree").CssNode} node
 * @param {string | undefined} property Whose value it is part of.
 */
function featureOf(node, property) {
  switch (node.type) {
    case "Atrule":
      return `css.at-rules.${node.name}`;
    case "Feature":
      return `css.at-rules.media.${node.name}`;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "Declaration":
      return `css.properties.${node.property}`;
    case "Identifier":
      return `css.properties.${property}.${node.name}`;
    case "Function":
      return `css.types.${node.name} css.types.color.${node.name}`;
    case "Dimension":
      return `css.types.length.${node.unit.replace(/^([dls])v(h|w|min|max)$/, (_, size) => viewportUnits[size])}`;
    default:
      return undefined;
  }
}

/** @type {Record<string, string>} */
const viewportUnits = {
  d: "viewport_percentage_units_dynamic",
  l: "viewport_percentage_units_large",
  s: "viewport_percentage_units_small",
};

/**
 * As esbuild leaves it, with prefixes added. What is inside @supports is guarded, and so left out.
 * @param {string} place
 * @param {string} source
 */
export function styleUses(place, source) {
  const css = transformSync(source, { loader: "css", target: targets }).code;
  /** @type {import("./check.mjs").Use[]} */
  const uses = [];
  walk(parse(css), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = node.type === "Declaration" ? node.property : this.declaration?.property;
    // One with a prefix is meant for one engine, and a custom one takes any value.
    const features = property?.startsWith("-") ? [] : (featureOf(node, property)?.split(" ") ?? []);
    const siblings = this.block?.children.toArray().map((each) => each.type === "Declaration" && each.property);
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => siblings?.includes(prefix + property));
    uses.push({ place, features, prefixes });
    return undefined;
  });
  return uses;
}
