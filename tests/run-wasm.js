// Usage: node run-wasm.js PROGRAM [ARGUMENT…]. Runs a wasm test or benchmark, with the calls that need no page.
import { resolve } from "node:path";
import { connectProgram } from "../web/bridge.js";
import * as text from "../web/text.js";

const [program, ...options] = process.argv.slice(2);
const { default: create } = await import(resolve(program));
await connectProgram(
  (bridge) => create({ bridge, arguments: options }),
  () => text,
);
