// The one doorway between JavaScript and the C++ program. src/platform/web/ is its other side.

import createProgram from "#program";

/**
 * What C++ may ask for. Texts come first, then numbers.
 * @typedef {Record<string, (...values: never[]) => unknown>} Host
 */

/**
 * Calls a function of src/platform/web/exports.cpp.
 * @typedef {(name: string, texts?: (string | Uint8Array)[], ...numbers: (number | boolean)[]) => number} Call
 */

/**
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function download(url) {
  if (url.startsWith("data:")) {
    // The single file's policy allows no fetch at all.
    const text = atob(url.slice(url.indexOf(",") + 1));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new Response(bytes);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** @param {string} url */
export async function downloadBytes(url) {
  return new Uint8Array(await (await download(url)).arrayBuffer());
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
 * @param {() => Host} host
 * @returns {Promise<Call>}
 */
export async function loadProgram(url, host) {
  const encoder = new TextEncoder();
  // A CSV file starts with a byte order mark, which must survive.
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const compiled = await compile(url);
  /** @type {(string | number)[]} */
  const passed = [];
  /** @type {Awaited<ReturnType<typeof createProgram>>} */
  const program = await new Promise((resolve, reject) => {
    createProgram({
      canvas: /** @type {HTMLCanvasElement} */ (document.getElementById("canvas")),
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled), reject);
        return {};
      },
      host: {
        passText: (/** @type {number} */ start, /** @type {number} */ size) =>
          passed.push(decoder.decode(program.HEAPU8.subarray(start, start + size))),
        passNumber: (/** @type {number} */ number) => passed.push(number),
        call() {
          const [name, ...values] = passed.splice(0);
          return Number(host()[String(name)]?.(.../** @type {never[]} */ (values)));
        },
      },
    }).then(resolve, reject);
  });
  const exported = /** @type {Record<string, (...numbers: number[]) => number>} */ (/** @type {unknown} */ (program));
  /** @type {(name: string, numbers: number[]) => number} */
  const run = (name, numbers) => exported[`_${name}`]?.(...numbers) ?? 0;

  return (name, texts = [], ...numbers) => {
    for (const text of texts) {
      const bytes = typeof text === "string" ? encoder.encode(text) : text;
      // Making room may grow the memory, and so replace HEAPU8.
      const start = run("make_text", [bytes.length]);
      program.HEAPU8.set(bytes, start);
    }
    return run(name, numbers.map(Number));
  };
}
