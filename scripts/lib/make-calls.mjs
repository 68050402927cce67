// Usage: node make-calls.mjs DECLARATIONS FOLDER. Writes the C++ side of web/calls.d.ts: calls.h, and the
// program's entry points.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [declarations, folder] = process.argv.slice(2);
const source = readFileSync(declarations, "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");

/** @type {Record<string, {owned: string, viewed?: string, give: string}>} */
const simpleTypes = {
  string: { owned: "std::string", viewed: "std::string_view", give: "give_text" },
  Bytes: { owned: "std::string", viewed: "std::string_view", give: "give_bytes" },
  boolean: { owned: "bool", give: "give_boolean" },
  number: { owned: "double", give: "give_number" },
  Int: { owned: "int", give: "give_number" },
  Unsigned: { owned: "unsigned", give: "give_number" },
  Float: { owned: "float", give: "give_number" },
};

/** @param {string} type */
function simple(type) {
  if (!(type in simpleTypes)) throw new Error(`${declarations}: the bridge cannot carry ${type} there`);
  return simpleTypes[type];
}

/**
 * The type in which C++ receives a value.
 * @param {string} type
 * @returns {string}
 */
function owned(type) {
  if (type.endsWith(" | undefined")) return `std::optional<${owned(type.replace(" | undefined", ""))}>`;
  return type.endsWith("[]") ? `std::vector<${owned(type.slice(0, -2))}>` : simple(type).owned;
}

/** The type in which C++ sends one. */
const viewed = (/** @type {string} */ type) =>
  type.endsWith("[]") ? `std::span<const ${owned(type.slice(0, -2))}>` : (simple(type).viewed ?? owned(type));

/** @type {(type: string, value: string) => string} */
const give = (type, value) =>
  type.endsWith("[]")
    ? `bridge::give_list(${value}, bridge::${simple(type.slice(0, -2)).give});`
    : `bridge::${simple(type).give}(${value});`;

const take = (/** @type {string} */ type) => `bridge::take<${owned(type)}>()`;

const snakeCase = (/** @type {string} */ name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** @param {string} name Of an interface. */
function readCalls(name) {
  const body = source.match(new RegExp(`interface ${name} {(.*?)}`, "s"))?.[1] ?? "";
  return (body.match(/[^;\s][^;]*/g) ?? []).map((line) => {
    const [, name, list, result] = line.match(/^(\w+)\((.*)\): (.+)$/s) ?? [];
    if (!name) throw new Error(`${declarations}: this is not a plain function: ${line}`);
    const parameters = (list.match(/[^,\s][^,]*/g) ?? []).map((parameter) => parameter.trim().split(": "));
    return { name, result, parameters: parameters.map(([name, type]) => ({ name: snakeCase(name), type })) };
  });
}

/** @typedef {ReturnType<typeof readCalls>[number]} Call */

/** @type {(call: Call, typeOf: (type: string) => string) => string} */
const signature = ({ name, parameters, result }, typeOf) =>
  `${result === "void" ? result : owned(result)} ${snakeCase(name)}(${parameters.map(({ name, type }) => `${typeOf(type)} ${name}`).join(", ")})`;

/** @type {(head: string, statements: string[]) => string} */
const define = (head, statements) => `${head} {\n${statements.map((line) => `  ${line}\n`).join("")}}`;

/** @param {Call} call */
const hostFunction = (call) =>
  define(`inline ${signature(call, viewed)}`, [
    ...call.parameters.map(({ name, type }) => give(type, name)),
    `bridge::call("${call.name}");`,
    ...(call.result === "void" ? [] : [`return ${take(call.result)};`]),
  ]);

/** @param {Call} call */
function entryPoint({ name, parameters, result }) {
  const run = `exported::${snakeCase(name)}(${parameters.map(({ name }) => `std::move(${name})`).join(", ")})`;
  return define(`extern "C" EMSCRIPTEN_KEEPALIVE void call_${name}()`, [
    ...parameters.map(({ name, type }) => `auto ${name} = ${take(type)};`),
    result === "void" ? `${run};` : give(result, run),
  ]);
}

/** @type {(name: string, parts: string[]) => string} */
const namespace = (name, parts) => `namespace ${name} {\n${parts.join("\n")}\n}\n`;

const exported = readCalls("Program");
mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, "calls.h"),
  `#pragma once
#include "platform/web/bridge.h"
${namespace("tallystick::js", readCalls("Host").map(hostFunction))}
${namespace(
  "tallystick::exported",
  exported.map((call) => `${signature(call, owned)};`),
)}`,
);
writeFileSync(
  join(folder, "calls.cpp"),
  `#include <emscripten.h>
#include "calls.h"
${namespace("tallystick", exported.map(entryPoint))}`,
);
