// Downloads and starts the C++ programs: the pupil's, and the whole one that has the games and the desk too.

import assets from "#assets";
import createFirstProgram from "#program";
import { connectProgram } from "./bridge.js";
import { needsWholeProgram } from "./later.js";

/**
 * @param {string} url
 * @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
async function download(url, cache) {
  if (url.startsWith("data:")) {
    // The single file's policy allows no fetch at all.
    const text = atob(url.slice(url.indexOf(",") + 1));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new Response(bytes);
  }
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** @type {(url: string, cache?: RequestCache) => Promise<Uint8Array<ArrayBuffer>>} */
export async function downloadBytes(url, cache) {
  return new Uint8Array(await (await download(url, cache)).arrayBuffer());
}

/** @param {string} url */
async function compile(url) {
  const response = await download(url);
  // Compiling while it downloads needs the right type, which not every school's server sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** @typedef {import("./calls.js").Program} Program */
/** @typedef {(program: Program, files: {languages: Record<string, string>}) => import("./calls.js").Host} HostFor */

/**
 * @param {typeof createFirstProgram} createProgram
 * @param {WebAssembly.Module} compiled
 * @param {(program: Program) => object} hostFor
 */
function link(createProgram, compiled, hostFor) {
  /** @type {(bridge: object) => Promise<object>} */
  const instantiate = (bridge) =>
    new Promise((resolve, reject) => {
      createProgram({
        bridge,
        canvas: /** @type {HTMLCanvasElement} */ (document.getElementById("canvas")),
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled), reject);
          return {};
        },
      }).then(resolve, reject);
    });
  return connectProgram(instantiate, hostFor);
}

let tries = 0;
/** @type {Promise<Program> | undefined} */
let whole;

/** @param {HostFor} hostFor */
async function downloadWholeProgram(hostFor) {
  const files = assets.whole;
  if (!files) throw new Error("There is no other program.");
  // A browser remembers that an import failed, and has a second request wait for a first that hangs.
  const query = tries++ > 0 ? `?${tries}` : "";
  const script = new URL(files.script + query, import.meta.url).href;
  const [glue, compiled] = await Promise.all([import(script), compile(files.wasm + query)]);
  return link(glue.default, compiled, (program) => hostFor(program, files));
}

/**
 * @param {HostFor} hostFor
 * @param {boolean} again Starts another download beside one that may be hanging. The first to arrive counts.
 */
export function loadWholeProgram(hostFor, again = false) {
  if (whole && !again) return whole;
  const latest = Promise.any([downloadWholeProgram(hostFor), ...(whole ? [whole] : [])]);
  latest.catch(() => {
    if (whole === latest) whole = undefined;
  });
  whole = latest;
  return latest;
}

/** @param {HostFor} hostFor */
export async function loadFirstProgram(hostFor) {
  if (assets.whole && needsWholeProgram()) {
    // Where this fails or hangs, the pupil's program says so.
    const patience = new Promise((resolve) => setTimeout(resolve, 8000));
    const program = await Promise.race([loadWholeProgram(hostFor), patience]).catch(() => {});
    if (program) return /** @type {Program} */ (program);
  }
  return link(createFirstProgram, await compile(assets.wasm), (program) => hostFor(program, assets));
}
