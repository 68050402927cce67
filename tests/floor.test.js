// The check of the oldest browsers must itself find what they lack.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const tooNew = {
  "javascript.builtins.Array.at": "[1].at(-1);",
  "javascript.builtins.TypedArray.at": "new Uint8Array(1).at(-1);",
  "javascript.builtins.Object.hasOwn": 'Object.hasOwn({}, "a");',
  "javascript.regular_expressions.lookbehind_assertion": "/(?<=a)b/;",
  "api.structuredClone": "structuredClone(1);",
  "api.reportError": "globalThis.reportError(1);",
  "api.BroadcastChannel.BroadcastChannel": 'new BroadcastChannel("a");',
  "api.AbortSignal.timeout_static": "AbortSignal.timeout(1);",
  "api.HTMLElement.inert": 'document.querySelector("input")?.inert;',
  "api.Document.adoptedStyleSheets": "const { adoptedStyleSheets } = document;",
  "css.selectors.has": 'document.querySelector("a:has(b)");',
};
const tooNewCss = {
  "css.properties.overflow.clip": "a { overflow: clip }",
  "css.properties.accent-color": "a { accent-color: red }",
  "css.types.length.viewport_percentage_units_dynamic": "a { height: 9dvh }",
  "css.selectors.focus-visible": "a:focus-visible { top: 0 }",
  "css.at-rules.layer": "@layer a { a { top: 0 } }",
};
const allowed = [
  "({ at: () => 1 }).at();",
  "navigator.storage?.persist?.();",
  "// Above the floor: it is never reached.\nnew OffscreenCanvas(1, 1);",
];
const allowedCss = ["@supports (text-wrap: balance) { a { text-wrap: balance } }", "a { user-select: none }"];

test("it names each feature that is too new, and none that is guarded", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tallystick-floor-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync("web/tsconfig.json", join(folder, "tsconfig.json"));
  writeFileSync(join(folder, "page.js"), [...Object.values(tooNew), ...allowed].join("\n"));
  writeFileSync(join(folder, "page.css"), [...Object.values(tooNewCss), ...allowedCss].join("\n"));
  const { status, stderr } = spawnSync(process.execPath, ["scripts/lib/floor/check.mjs", folder], { encoding: "utf8" });
  assert.deepEqual(stderr.match(/\S+(?= is not in )/g), Object.keys({ ...tooNew, ...tooNewCss }));
  assert.equal(status, 1);
});
