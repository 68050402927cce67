// Downloads and starts the C++ program.

import createProgram from "#program";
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

/**
 * @param {string} url
 * @param {() => import("./calls.js").Host} host
 */
export async function loadProgram(url, host) {
  const compiled = await compile(url);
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
  return connectProgram(instantiate, host);
}
