// Lays Home out with the pupil's program itself, for index.html to show before that has arrived.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { connectProgram } from "../../web/bridge.js";
import * as text from "../../web/text.js";

const windows = [
  [1366, 650],
  [800, 1280],
  [390, 844],
];
const themes = ["light", "dark", "contrast"];
// As Role has them.
const controlRoles = [10, 11];

/**
 * Storage never answers, so that Home says nothing of any pupil.
 * @param {(options: object) => Promise<object>} createProgram
 * @param {WebAssembly.Module} compiled
 * @param {(name: string) => Uint8Array<ArrayBuffer>} asset
 * @param {string} language
 * @param {string} theme
 */
async function layOut(createProgram, compiled, asset, language, theme) {
  let now = 0;
  let mirror = "";
  const answers = {
    ...text,
    activeMilliseconds: () => now,
    show(/** @type {string} */ json) {
      mirror = json;
    },
  };
  /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, receive) => void WebAssembly.instantiate(compiled, imports).then(receive);
  /** @type {import("../../web/calls.js").Program} */
  const program = await connectProgram(
    (bridge) => createProgram({ bridge, instantiateWasm }),
    () => new Proxy(answers, { get: (known, name) => Reflect.get(known, name) ?? (() => 0) }),
  );
  program.start(asset("font.ttf"), "", "https://", false, "", "", language, theme, [0, 0], []);
  if (language !== "en") program.languageLoaded(language, asset(`${language}.mo`));
  now = 60_000;
  program.alarmRang();
  return windows.map(([width = 0, windowHeight = 0]) => {
    program.resize(width, windowHeight, false, true, false, false);
    /** @type {[string, string, number, number, number[], [number, number, number, ...unknown[]][]]} */
    const [, , , height, , nodes] = JSON.parse(mirror);
    const controls = nodes.filter((node) => controlRoles.includes(node[2]));
    return {
      width,
      height,
      svg: program.nextFrameAsSvg(),
      controls: controls.map((node) => [node[0], node[11], node[12], ...node.slice(4, 8)]),
    };
  });
}

/**
 * Gives the module "#home" of web/generated.d.ts.
 * @param {string} folder The Emscripten build folder.
 * @param {string} glue The pupil's program's script, bundled to set `glue.default`.
 * @param {string[]} languages
 */
export async function layOutHomes(folder, glue, languages) {
  // It is built for a page, and would refuse to run beside Node's globals.
  const page = { window: {}, console, TextDecoder, URL, WebAssembly, performance };
  const createProgram = runInNewContext(`${glue};glue.default`, page);
  /** @type {(name: string) => Uint8Array<ArrayBuffer>} */
  const asset = (name) => readFileSync(join(folder, "assets", name));
  const compiled = await WebAssembly.compile(readFileSync(join(folder, "pupil.wasm")));

  // The themes differ only in their colours, so each layout is kept once. A swatch has a colour for each theme.
  /** @type {string[]} */
  const swatches = [];
  /** @type {Record<string, object[]>} */
  const homes = {};
  const colour = /#[0-9a-f]{6}/g;
  for (const language of ["en", ...languages]) {
    const byTheme = await Promise.all(themes.map((theme) => layOut(createProgram, compiled, asset, language, theme)));
    homes[language] = (byTheme[0] ?? []).map((home, size) => {
      const colours = byTheme.map((layouts) => layouts[size]?.svg.match(colour) ?? []);
      const svg = home.svg.replace(colour, () => {
        const swatch = colours.map((list) => list.shift()).join();
        return `~${swatches.includes(swatch) ? swatches.indexOf(swatch) : swatches.push(swatch) - 1}`;
      });
      return { ...home, svg };
    });
  }
  const palettes = themes.map((theme, place) => [theme, swatches.map((swatch) => swatch.split(",")[place])]);
  return { palettes: Object.fromEntries(palettes), languages: homes };
}
