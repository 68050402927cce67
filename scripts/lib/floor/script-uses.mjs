// The features that JavaScript uses, as paths in MDN's compatibility data. The type checker says whose `at` it is.
import { API } from "../../../web/node_modules/typescript/dist/api/sync/api.js";
import * as ast from "../../../web/node_modules/typescript/dist/ast/index.js";
import { styleUses } from "./style-uses.mjs";

/** @typedef {import("../../../web/node_modules/typescript/dist/api/sync/api.js").Checker} Checker */
/** @typedef {import("../../../web/node_modules/typescript/dist/api/sync/api.js").Type} Type */

/** @type {(owner: string, member: string) => string[]} */
const membersOf = (owner, member) => [`api.${owner}.${member}`, `javascript.builtins.${owner}.${member}`];

/** @param {string} name */
const globalFeatures = (name) => [`api.${name}`, `javascript.builtins.${name}`, ...membersOf("Window", name)];

/**
 * The names under which the data may list a type's members, the nearest first.
 * @type {(checker: Checker, type: Type) => string[]}
 */
function ownersOf(checker, type) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((one) => ownersOf(checker, one));
  const symbol = checker.getApparentType(type)?.getSymbol();
  if (checker.isTupleType(type)) return ["Array"];
  if (!symbol) return [];
  const name = symbol.name.replace(/^Readonly/, "").replace(/^\w+\d\w*Array$/, "TypedArray");
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [symbol.name, name, ...bases.flatMap((base) => ownersOf(checker, base))];
}

/** @type {(checker: Checker, object: ast.Node, member: string) => string[]} */
function memberFeatures(checker, object, member) {
  const type = checker.getTypeAtLocation(object);
  const name = isBuiltIn(checker, object) ? object.getText() : "";
  return [
    ...(type ? ownersOf(checker, type) : []).flatMap((owner) => membersOf(owner, member)),
    ...membersOf(name, member),
    `api.${name}.${member}_static`,
    ...(name === "WebAssembly" ? [`webassembly.api.${member}`, `webassembly.api.${member}_static`] : []),
    ...(/^(window|globalThis|self)$/.test(object.getText()) ? globalFeatures(member) : []),
  ];
}

/** @type {(checker: Checker, node: ast.Node) => boolean} */
const isBuiltIn = (checker, node) =>
  ast.isIdentifier(node) &&
  /\/lib\.[\w.]+\.d\.ts$/.test(checker.getSymbolAtLocation(node)?.declarations[0]?.path ?? "");

/** @type {(checker: Checker, node: ast.Node) => string[]} */
function featuresOf(checker, node) {
  const { parent } = node;
  if (ast.isPropertyAccessExpression(node)) {
    // In `navigator.storage?.persist?.()`, either may be missing.
    const guarded = node.getSourceFile().text.startsWith("?.", node.getEnd());
    return guarded ? [] : memberFeatures(checker, node.expression, node.name.text);
  }
  if (ast.isBindingElement(node) && ast.isObjectBindingPattern(parent))
    return memberFeatures(checker, parent, (node.propertyName ?? node.name)?.getText() ?? "");
  // esbuild rewrites newer syntax, but not this.
  if (ast.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
    return ["javascript.regular_expressions.lookbehind_assertion"];
  if (("name" in parent && parent.name === node) || ast.isTypeNode(parent)) return [];
  if (!ast.isIdentifier(node) || !isBuiltIn(checker, node)) return [];
  return [...(ast.isNewExpression(parent) ? membersOf(node.text, node.text) : []), ...globalFeatures(node.text)];
}

/** @param {ast.Node} node */
function selectorOf(node) {
  if (!ast.isCallExpression(node) || !/\.(querySelector(All)?|matches|closest)$/.test(node.expression.getText()))
    return;
  return ast.isStringLiteral(node.arguments[0]) ? node.arguments[0].text : undefined;
}

/** @type {(checker: Checker, file: ast.SourceFile) => import("./check.mjs").Use[]} */
function usesInFile(checker, file) {
  const lines = file.text.split("\n");
  /** @type {import("./check.mjs").Use[]} */
  const uses = [];
  /** @param {ast.Node} node */
  const visit = (node) => {
    const { line } = file.getLineAndCharacterOfPosition(node.getEnd());
    if (!lines[line - 1]?.includes("Above the floor: ")) {
      const place = `${file.fileName}:${line + 1}`;
      const selector = selectorOf(node);
      uses.push({ place, features: featuresOf(checker, node) });
      if (selector) uses.push(...styleUses(place, `${selector} { top: 0 }`));
    }
    node.forEachChild(visit);
  };
  file.forEachChild(visit);
  return uses;
}

/** @param {string[]} projects The paths of tsconfig files. */
export function scriptUses(projects) {
  const api = new API();
  const uses = api
    .createSnapshot({ openProjects: projects })
    .getProjects()
    .flatMap(({ program, checker }) =>
      program.getRootFileNames().flatMap((name) => {
        const file = name.endsWith(".js") && program.getSourceFile(name);
        return file ? usesInFile(checker, file) : [];
      }),
    );
  api.close();
  return uses;
}
