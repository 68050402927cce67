// Puts the compiled program and the files of web/ together, as a folder to host or as a single page.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { build, transform } from "../../web/node_modules/esbuild/lib/main.js";
import { pageNotices, readCatalogue } from "./catalogue.mjs";
import { floor, targets, web } from "./floor/floor.mjs";

/** @typedef {Map<string, Buffer | string>} Files Contents by relative URL. */
/** @typedef {(name: string, type: string) => string} Publish Gives the URL of a file of the build folder. */

/** @param {Buffer | string} content */
const sha256 = (content) => createHash("sha256").update(content).digest();

/** @param {Buffer | string} content */
const shortHash = (content) => sha256(content).toString("hex").slice(0, 10);

/** @type {(content: Buffer, type: string) => string} */
const dataUrl = (content, type) => `data:${type};base64,${content.toString("base64")}`;

/** @param {string} folder */
function readAbout(folder) {
  /** @type {{version: string, languages: string, type: string}} */
  const about = JSON.parse(readFileSync(join(folder, "about.json"), "utf8"));
  const languages = about.languages.split(",").filter(Boolean);
  return { version: about.version, languages, minify: about.type !== "Debug" };
}

/**
 * @param {string} entry A module of web/, or the full path of one.
 * @param {Record<string, string | object | null>} imports For each "#" import, a file's path or the value that it exports.
 * @param {import("../../web/node_modules/esbuild/lib/main.js").BuildOptions} options
 */
export async function bundle(entry, imports, options) {
  const { outputFiles = [] } = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    bundle: true,
    write: false,
    charset: "utf8",
    target: targets,
    ...options,
    plugins: [
      {
        name: "generated",
        setup(plugin) {
          plugin.onResolve({ filter: /^#/ }, ({ path }) => {
            const target = imports[path];
            if (target === undefined) return undefined;
            return typeof target === "string" ? { path: resolve(target) } : { path, namespace: "generated" };
          });
          plugin.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
            contents: `export default ${JSON.stringify(imports[path])}`,
          }));
        },
      },
    ],
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(folder: string, program: "pupil" | "whole", publish: Publish) => Record<string, string>} */
const publishLanguages = (folder, program, publish) =>
  Object.fromEntries(
    readAbout(folder).languages.map((code) => [
      code,
      publish(`assets/${program === "pupil" ? "pupil-" : ""}${code}.mo`, "application/octet-stream"),
    ]),
  );

/**
 * @param {string} folder
 * @param {"pupil" | "whole"} program The one that it starts with.
 * @param {Publish} publish
 * @param {{licences: string, single_file: boolean, whole?: object, relay?: string}} rest
 */
async function bundleProgram(folder, program, publish, rest) {
  const { version, minify } = readAbout(folder);
  const assets = {
    version,
    debug: !minify,
    wasm: publish(`${program}.wasm`, "application/wasm"),
    font: publish("assets/font.ttf", "font/ttf"),
    illustrations: publish("assets/illustrations.txt", "text/plain"),
    languages: publishLanguages(folder, program, publish),
    ...rest,
  };
  const imports = { "#program": join(folder, `${program}.js`), "#assets": assets };
  return { assets, script: await bundle("main.js", imports, { format: "esm", minify }) };
}

/**
 * The inline scripts, which show what can be shown before the program runs.
 * @param {string} folder
 * @param {Record<string, string>} urls Of the catalogues that are worth sending for early.
 */
async function bundleNotices(folder, urls) {
  const languages = readAbout(folder).languages.map((code) => {
    const catalogue = readCatalogue(readFileSync(join(folder, `assets/${code}.mo`)));
    const translations = new Map(catalogue.map(({ english, translated }) => [english[0], translated[0]]));
    const notices = pageNotices().map(({ id, english }) => [id, translations.get(english) ?? english]);
    return /** @type {const} */ ([code, { notices: Object.fromEntries(notices), url: urls[code] }]);
  });
  const messages = Object.fromEntries(languages.map(([code, { notices }]) => [code, notices.old]));

  return [
    await bundle(
      "early/old-browser.js",
      { "#floor": { ...floor, messages } },
      { format: "iife", minify: true, target: "es5" },
    ),
    await bundle("early/notices.js", { "#notices": Object.fromEntries(languages) }, { format: "iife", minify: true }),
  ];
}

/** @type {(html: string, tag: string) => string[]} */
const inlineHashes = (html, tag) =>
  [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"))].flatMap(([, text]) =>
    text ? [`'sha256-${sha256(text).toString("base64")}'`] : [],
  );

/**
 * Fills in index.html's head, under a policy that allows its inline code and nothing from any other origin.
 * @param {string[]} tags
 * @param {string[]} notices Scripts for the end of the body.
 * @param {"'self'" | "data:"} source Where the page's files come from.
 */
async function makePage(tags, notices, source) {
  const template = readFileSync(join(web, "index.html"), "utf8");
  const [before, after] = template
    .replace("<!-- notices -->", () => notices.map((script) => `<script>${script}</script>`).join(""))
    .split("<!-- head -->");
  if (after === undefined) throw new Error("web/index.html has no <!-- head --> comment");
  const css = await transform(readFileSync(join(web, "style.css")), { loader: "css", minify: true, target: targets });
  const head = [`<style>${css.code.trim()}</style>`, ...tags].join("\n");

  const whole = before + head + after;
  const hosted = source === "'self'";
  const policy = [
    ["default-src", "'none'"],
    // Chrome before 97 and Safari before 16 do not know 'wasm-unsafe-eval', and compile no wasm without this.
    ["script-src", ...(hosted ? [source] : []), "'unsafe-eval'", ...inlineHashes(whole, "script")],
    ["style-src", ...inlineHashes(whole, "style")],
    ["connect-src", hosted ? source : "'none'"],
    ["img-src", source],
    ["manifest-src", hosted ? source : "'none'"],
    ["base-uri", "'none'"],
    ["form-action", "'none'"],
  ];
  const content = policy.map((words) => words.join(" ")).join("; ");
  return `${before}<meta http-equiv="Content-Security-Policy" content="${content}">\n${head}${after}`;
}

/**
 * Every name but the page's and the service worker's changes with its content, so no cache mixes two builds.
 * @param {string} folder The Emscripten build folder.
 * @param {boolean} hasRelay Only the site that the relay serves has the script that calls it.
 */
export async function makeSite(folder, hasRelay = false) {
  /** @type {Files} */
  const files = new Map();
  /** @type {(path: string, content: Buffer | string) => string} */
  const addHashed = (path, content) => {
    const { name, ext } = parse(path);
    // Some hosts serve no type that they do not know.
    const url = `${name}-${shortHash(content)}${ext === ".mo" ? ".bin" : ext}`;
    files.set(url, content);
    return url;
  };
  const { minify } = readAbout(folder);
  const publish = (/** @type {string} */ name) => addHashed(name, readFileSync(join(folder, name)));
  const { assets, script } = await bundleProgram(folder, "pupil", publish, {
    whole: {
      script: addHashed("whole.js", await bundle(resolve(folder, "whole.js"), {}, { format: "esm", minify })),
      wasm: publish("whole.wasm"),
      languages: publishLanguages(folder, "whole", publish),
    },
    ...(hasRelay && { relay: addHashed("relay.js", await bundle("sync/client.js", {}, { format: "esm", minify })) }),
    licences: "licences.txt",
    single_file: false,
  });
  files.set(assets.licences, readFileSync(join(folder, "assets/licences.txt")));
  for (const name of readdirSync(join(web, "static"))) files.set(name, readFileSync(join(web, "static", name)));
  const tags = [
    ...[assets.wasm, assets.font].map((url) => `<link rel="preload" href="${url}" as="fetch" crossorigin>`),
    `<script id="program" type="module" src="${addHashed("tallystick.js", script)}"></script>`,
    '<link rel="icon" href="icon.svg" type="image/svg+xml">',
    '<link rel="manifest" href="manifest.webmanifest">',
  ];
  files.set("index.html", await makePage(tags, await bundleNotices(folder, assets.languages), "'self'"));

  if (existsSync(join(web, "service-worker.js"))) {
    const site = { build: shortHash([...files.values()].map(shortHash).join()), files: [...files.keys()] };
    files.set("service-worker.js", await bundle("service-worker.js", { "#site": site }, { format: "iife", minify }));
  }
  return files;
}

/**
 * One page that holds everything, because a page opened from a file may fetch nothing.
 * @param {string} folder The Emscripten build folder.
 */
export async function makeSingleFile(folder) {
  /** @type {Publish} */
  const inline = (name, type) => dataUrl(readFileSync(join(folder, name)), type);
  const licences = inline("assets/licences.txt", "text/plain;charset=utf-8");
  const { script } = await bundleProgram(folder, "whole", inline, { licences, single_file: true });
  const tags = [
    `<script id="program" type="module">${script}</script>`,
    `<link rel="icon" href="${dataUrl(readFileSync(join(web, "static/icon.svg")), "image/svg+xml")}">`,
  ];
  const notices = readFileSync(join(folder, "assets/licences.txt"), "utf8").replaceAll(/-(?=-)/g, "- ");
  return `${await makePage(tags, await bundleNotices(folder, {}), "data:")}<!--\n${notices}-->\n`;
}
