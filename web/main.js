// Starts the program, and joins it to the browser.

import assets from "#assets";
import { clock } from "./clock.js";
import { connect } from "./database.js";
import { copy, download, forgetSheets, keepFile, printSheets, readFile } from "./files.js";
import { listenForInput } from "./input.js";
import { preference, remember } from "./local.js";
import { byId, Mirror } from "./mirror.js";
import { downloadBytes, loadProgram } from "./program.js";
import { speak, tone, watchVoices } from "./sound.js";
import { storageFor, watchStorage } from "./store.js";
import { Surface } from "./surface.js";
import { decodeText, foldCase, normalize } from "./text.js";

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/**
 * At size 1, in the font that style.css gives to borrowed words.
 * @param {string} text
 */
function textWidth(text) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length;
  ruler.font = "100px system-ui, sans-serif";
  return ruler.measureText(text).width / 100;
}

/** The single file has no licences.txt beside it, but holds the text. */
async function serveLicences() {
  const url = URL.createObjectURL(
    new Blob([await downloadBytes(assets.licences)], { type: "text/plain;charset=utf-8" }),
  );
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.href.endsWith("licences.txt")) target.href = url;
  });
}

/** What the first question does not need. */
function afterFirstScreen(/** @type {import("./calls.js").Program} */ program) {
  watchVoices(program.voicesChanged);
  if (assets.single_file) {
    serveLicences();
  } else {
    // Plain HTTP has no service worker, and the page runs without it.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }
}

async function start() {
  // It opens while the program downloads. The store reports a failure.
  connect().catch(() => {});
  const [program, font] = await Promise.all([loadProgram(assets.wasm, () => host), downloadBytes(assets.font)]);
  document.fonts.add(new FontFace("Comic Relief", font));

  const mirror = new Mirror();
  let alarm = 0;
  /** @type {Set<string>} */
  const askedFor = new Set();

  /** @type {import("./calls.js").Host} */
  const host = {
    ...clock,
    ...storageFor(program),
    textWidth,
    foldCase,
    normalize,
    decodeText,
    remember,
    download,
    copy,
    speak,
    tone,
    print: printSheets,
    show(json, looksDifferent) {
      /** @type {import("./mirror.js").Layout} */
      const layout = JSON.parse(json);
      const first = byId("page").hidden;
      if (first) {
        byId("start").hidden = true;
        byId("page").hidden = false;
      }
      mirror.show(layout);
      if (looksDifferent) surface.redraw(layout[3]);
      if (first) requestAnimationFrame(() => setTimeout(afterFirstScreen, 0, program));
    },
    showLink: (link, isStep) => history[isStep ? "pushState" : "replaceState"](null, "", link),
    setAlarm(milliseconds) {
      clearTimeout(alarm);
      if (milliseconds > 0) alarm = setTimeout(program.alarmRang, milliseconds);
    },
    async loadLanguage(language) {
      // The browser's cache would have a second try wait for a first that hangs.
      const cache = askedFor.has(language) ? "no-store" : "default";
      askedFor.add(language);
      const catalogue = await downloadBytes(assets.languages[language] ?? "", cache).catch(() => new Uint8Array());
      program.languageLoaded(language, catalogue);
    },
    async readFile(handle, offset, length) {
      program.fileRead(handle, await readFile(handle, offset, length).catch(() => undefined));
    },
  };

  program.start(
    font,
    location.hash,
    location.href.replace(/#.*/s, ""),
    window !== top,
    String(navigator.languages),
    preference("pupil"),
    preference("language"),
    preference("theme"),
    [...crypto.getRandomValues(new Uint32Array(2))],
  );
  const surface = new Surface(program);
  watchStorage(program.changedElsewhere);
  addEventListener("hashchange", () => {
    forgetSheets();
    program.linkOpened(location.hash);
  });
  listenForInput(mirror, program.takeInput, (source, files) => {
    const names = files.map((file) => file.name);
    const sizes = files.map((file) => Math.min(file.size, 2 ** 32 - 1));
    if (files.length > 0) program.filesChosen(source, files.map(keepFile), names, sizes);
  });
}

start().catch((error) => {
  byId("loading").hidden = true;
  byId("failed").hidden = false;
  console.error(error);
});
