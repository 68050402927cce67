// Downloads and starts the C++ programs: the pupil's, and the whole one that has the desk too.

import assets from "#assets";
import createFirstProgram from "#program";
import { connectProgram } from "./bridge.js";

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
 * @template {object} Calls
 * @param {typeof createFirstProgram} createProgram
 * @param {WebAssembly.Module} compiled
 * @param {(program: Calls) => object} hostFor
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

/** @returns {Promise<typeof createFirstProgram>} */
async function importGlue(script = "") {
  // A browser remembers that an import failed, so each try has an address of its own.
  return (await import(new URL(`${script}#${++tries}`, import.meta.url).href)).default;
}

/** @param {HostFor} hostFor */
export async function loadWholeProgram(hostFor) {
  const [glue, compiled] = await Promise.all([importGlue(assets.whole?.script), compile(assets.whole?.wasm ?? "")]);
  return link(glue, compiled, (/** @type {Program} */ program) => hostFor(program, assets.whole ?? assets));
}



/** @param {HostFor} hostFor */
export async function loadFirstProgram(hostFor) {
  // Where this fails, the pupil's program says so.
  const whole = assets.whole && /^#teacher/i.test(location.hash) && (await loadWholeProgram(hostFor).catch(() => {}));
  return (
    whole ||
    link(createFirstProgram, await compile(assets.wasm), (/** @type {Program} */ program) => hostFor(program, assets))
  );
}
