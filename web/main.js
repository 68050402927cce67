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
import { Store } from "./store.js";
import { Surface } from "./surface.js";

/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let ruler;

/**
 * At size 1, in the font that style.css gives to borrowed words.
 * @param {string} text
 */
function textWidth(text) {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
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
function afterFirstScreen(/** @type {import("./program.js").Call} */ call) {
  watchVoices((languages) => call("on_voices_changed", [languages]));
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
  const [call, font] = await Promise.all([loadProgram(assets.wasm, () => host), downloadBytes(assets.font)]);
  document.fonts.add(new FontFace("Comic Relief", font));

  const mirror = new Mirror();
  /** @type {import("./store.js").Folded} */
  let folded;
  const store = new Store({
    fold(texts) {
      call("fold_texts", texts);
      return folded;
    },
    savingChanged: (works) => call("on_saving_changed", [], works),
    changedElsewhere: (key) => call("on_changed_elsewhere", [key]),
  });

  /** @type {import("./program.js").Host} */
  const host = {
    ...clock,
    textWidth,
    remember,
    download,
    copy,
    speak,
    tone,
    print: printSheets,
    show(/** @type {string} */ json, /** @type {number} */ looksDifferent) {
      /** @type {import("./mirror.js").Layout} */
      const layout = JSON.parse(json);
      const first = byId("page").hidden;
      if (first) {
        byId("start").hidden = true;
        byId("page").hidden = false;
      }
      mirror.show(layout);
      if (looksDifferent) surface.redraw(layout[3]);
      if (first) requestAnimationFrame(() => setTimeout(afterFirstScreen, 0, call));
    },
    folded(/** @type {string} */ text, /** @type {string} */ troubles) {
      folded = { text, troubles: [...troubles].map(Number) };
    },
    showLink: (/** @type {string} */ link) => history.replaceState(null, "", link),
    journal: store.journal.bind(store),
    async load(/** @type {string} */ key) {
      const { text, troubles } = await store.load(key);
      call("on_loaded", [key, text], Math.max(...troubles));
    },
    async merge(/** @type {string} */ key, /** @type {string} */ text) {
      const { stored, troubles } = await store.merge(key, text);
      call("on_merged", [key], stored, Math.max(...troubles));
    },
    async loadLanguage(/** @type {string} */ language) {
      call("on_language_loaded", [language, await downloadBytes(assets.languages[language] ?? "").catch(() => "")]);
    },
    async readFile(/** @type {number} */ handle, /** @type {number} */ offset, /** @type {number} */ length) {
      const bytes = await readFile(handle, offset, length).catch(() => undefined);
      call("on_file_read", [bytes ?? ""], handle, !bytes);
    },
  };

  const address = location.href.replace(/#.*/s, "");
  const preferences = ["pupil", "language", "theme"].map(preference);
  const entropy = crypto.getRandomValues(new Uint32Array(2));
  call(
    "start_program",
    [font, location.hash, address, String(navigator.languages), ...preferences],
    window !== top,
    ...entropy,
  );
  const surface = new Surface(call);
  addEventListener("hashchange", () => {
    forgetSheets();
    call("on_link_opened", [location.hash]);
  });
  listenForInput(
    mirror,
    (node, kind, text) => call("take_input", [text], node, kind),
    (source, files) => {
      for (const file of files) call("add_chosen_file", [file.name], keepFile(file), Math.min(file.size, 2 ** 32 - 1));
      if (files.length > 0) call("on_files_chosen", [source]);
    },
  );
}

start().catch((error) => {
  byId("loading").hidden = true;
  byId("failed").hidden = false;
  console.error(error);
});
