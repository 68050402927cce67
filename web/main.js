// Starts the program, and joins it to the browser.

import assets from "#assets";
import { retire } from "./bridge.js";
import { rasterise } from "./canvas/illustrations.js";
import { Surface } from "./canvas/surface.js";
import { clock, setAlarm, watchWaking } from "./clock.js";
import { copy, download, keepFile, printSheets, readFile, watchPrinting } from "./files.js";
import { listenForInput } from "./mirror/input.js";
import { byId, Mirror } from "./mirror/mirror.js";
import { downloadBytes, loadFirstProgram, loadWholeProgram } from "./program.js";
import { speak, tone, watchVoices } from "./sound.js";
import { connect } from "./storage/database.js";
import { local, preference, remember } from "./storage/local.js";
import { storageFor, watchStorage } from "./storage/store.js";
import { decodeText, foldCase, normalize } from "./text.js";
import { watchForUpdates } from "./updates.js";

/** @typedef {import("./calls.js").Program} Program */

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

const afterNextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function loadFont() {
  const font = await downloadBytes(assets.font);
  document.fonts.add(new FontFace("Comic Relief", font));
  return font;
}

/** @param {() => Promise<void>} load What the page can do without. If it fails, the next screen tries again. */
function loadInTime(load) {
  load().catch(() => addEventListener("hashchange", () => loadInTime(load), { once: true }));
}

/** @type {Promise<ReturnType<typeof import("./sync/client.js").relayAt>> | undefined} */
let relay;
let relayTries = 0;

/** @type {(name: string, values: string[]) => Promise<string[]>} */
async function callRelay(name, values) {
  // A browser remembers that an import failed.
  const script = new URL(assets.relay + (relayTries > 0 ? `?${relayTries}` : ""), import.meta.url).href;
  relay ??= import(script).then(({ relayAt }) => relayAt(script));
  try {
    return (await relay)(name, values);
  } catch {
    relay = undefined;
    relayTries++;
    return ["unreachable"];
  }
}

async function start() {
  // It opens while the program downloads. The store reports a failure.
  connect().catch(() => {});
  let [running, font] = await Promise.all([loadFirstProgram(hostFor), loadFont()]);

  // What the next program must be told.
  const chosen = { pupil: preference("pupil"), language: preference("language"), theme: preference("theme") };
  let voices = "";
  let isReadyOffline = assets.single_file;
  let illustrations = "";
  /** @type {Parameters<Program["filesChosen"]>[] | undefined} From when the desk is asked for until it shows. */
  let filesForDesk;
  let onShow = () => {};
  const updates = watchForUpdates(() => running.canReload());

  const mirror = new Mirror();

  /**
   * Replies go to the program that asked, which may by then be retired.
   * @param {Program} program
   * @param {{languages: Record<string, string>}} files Its own.
   * @returns {import("./calls.js").Host}
   */
  function hostFor(program, files) {
    /** @type {Set<string>} */
    const askedFor = new Set();
    return {
      ...clock,
      ...storageFor(program),
      textWidth,
      foldCase,
      normalize,
      decodeText,
      rasterise: (art, side) => rasterise(illustrations.split("\n")[art] ?? "", side),
      remember(name, value) {
        Object.assign(chosen, { [name]: value });
        remember(name, value);
      },
      download,
      copy,
      openTab: (address) => void open(address, "_blank", "noreferrer"),
      speak,
      tone,
      print: printSheets,
      show(json, looksDifferent) {
        /** @type {import("./mirror/mirror.js").Layout} */
        const layout = JSON.parse(json);
        const first = byId("page").hidden;
        if (first) {
          byId("start").hidden = true;
          byId("page").hidden = false;
        }
        mirror.show(layout);
        if (looksDifferent) surface.redraw(layout[3]);
        onShow();
        // Not within the program's own call.
        queueMicrotask(updates.follow);
        if (first) afterNextFrame().then(afterNextFrame).then(afterFirstScreen);
      },
      showLink: (link, isStep) => history[isStep ? "pushState" : "replaceState"](null, "", link),
      setAlarm: (milliseconds) => setAlarm(milliseconds, program.alarmRang),
      callRelay: async (number, name, values) => program.relayReplied(number, await callRelay(name, values)),
      async loadLanguage(language) {
        // The browser's cache would have a second try wait for a first that hangs.
        const cache = askedFor.has(language) ? "no-store" : "default";
        askedFor.add(language);
        const catalogue = await downloadBytes(files.languages[language] ?? "", cache).catch(() => new Uint8Array());
        program.languageLoaded(language, catalogue);
      },
      async readFile(handle, offset, length) {
        program.fileRead(handle, await readFile(handle, offset, length).catch(() => undefined));
      },
      async loadWhole(again) {
        filesForDesk ??= [];
        if (again) updates.look();
        const whole = await loadWholeProgram(hostFor, again).catch(() => undefined);
        if (!whole) {
          program.wholeUnavailable();
        } else if (program.needsWhole()) {
          // Not otherwise, as a child may have gone on to a question meanwhile.
          swapTo(whole);
        }
      },
    };
  }

  /** @param {string[]} held */
  function startProgram(held) {
    const address = location.href.replace(/#.*/s, "");
    const { pupil, language, theme } = chosen;
    const entropy = [...crypto.getRandomValues(new Uint32Array(2))];
    running.start(
      font,
      location.hash,
      address,
      window !== top,
      assets.relay !== undefined,
      String(navigator.languages),
      pupil,
      local.get("pupil") ?? "",
      language,
      theme,
      entropy,
      held,
    );
  }

  /** @param {Program} whole */
  async function swapTo(whole) {
    const shown = new Promise((resolve) => {
      onShow = () => resolve(undefined);
    });
    const held = running.heldRecords();
    retire(running);
    running = whole;
    startProgram(held);
    surface.handTo(whole);
    whole.voicesChanged(voices);
    tellOfKeeping();
    whole.illustrationsLoaded(illustrations);
    await shown;
    for (const files of filesForDesk ?? []) whole.filesChosen(...files);
    filesForDesk = undefined;
  }

  /** What the first question does not need. */
  function afterFirstScreen() {
    surface.useCanvas();
    loadInTime(loadIllustrations);
    watchVoices((languages) => {
      voices = languages;
      running.voicesChanged(languages);
    });
    tellOfKeeping();
    if (assets.single_file) serveLicences();
    // Plain HTTP has no service worker, and a frame may refuse one. The page runs without it.
    else keepForOffline().catch(() => {});
  }

  async function keepForOffline() {
    // A worker becomes active only once it has every file. With no network, an earlier one may be.
    navigator.serviceWorker.register("service-worker.js").catch(() => {});
    const { scope } = await navigator.serviceWorker.ready;
    isReadyOffline = scope === new URL(".", location.href).href;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      isReadyOffline = true;
      tellOfKeeping();
      updates.look();
    });
    tellOfKeeping();
  }

  function tellOfKeeping() {
    // Every browser on an iPad is Safari underneath.
    const mayEraseWork = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
    running.keepingChanged(isReadyOffline, mayEraseWork);
  }

  async function loadIllustrations() {
    illustrations = new TextDecoder().decode(await downloadBytes(assets.illustrations));
    running.illustrationsLoaded(illustrations);
  }

  /** @type {(source: string, files: File[]) => void} */
  function chooseFiles(source, files) {
    if (files.length === 0) return;
    const handles = files.map(keepFile);
    const names = files.map((file) => file.name);
    const sizes = files.map((file) => Math.min(file.size, 2 ** 32 - 1));
    if (!(filesForDesk && running.isAtDesk())) running.filesChosen(source, handles, names, sizes);
    // That call may itself have opened the desk.
    if (running.isAtDesk()) filesForDesk?.push([source, handles, names, sizes]);
  }

  startProgram([]);
  const surface = new Surface(running);
  watchStorage((key) => running.changedElsewhere(key));
  watchPrinting();
  watchWaking(() => {
    // The model notices a new day at any event.
    running.alarmRang();
    if (running.canReload()) updates.look();
  });
  document.addEventListener("visibilitychange", () => document.hidden && running.pageHidden());
  addEventListener("hashchange", () => running.linkOpened(location.hash));
  listenForInput(mirror, (...input) => running.takeInput(...input), chooseFiles);
}

if (byId("old").hidden) {
  start().catch((error) => {
    // notices.js says so.
    byId("program").dispatchEvent(new Event("error"));
    console.error(error);
  });
}
