// Runs inline, before the program has arrived: words and colours the notices, sends for the language, and shows Home.

import languages from "#notices";
import { local } from "../storage/local.js";
import { showEarlyHome } from "./early-home.js";

/** As src/screens/shell/language_loader.cpp has it: the link's, or the setting's, or the browser's. */
function wantedLanguage() {
  const link = new URLSearchParams(location.hash.toLowerCase().replace(/^#|[?&](amp;)?/g, "&"));
  return [link.getAll("lang").pop()?.trim(), local.get("language"), navigator.languages]
    .join()
    .toLowerCase()
    .split(/[,:]/)
    .map((tag) => tag.replace(/[-_.].*/, ""))
    .find((code) => code === "en" || Object.keys(languages).includes(code));
}

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

const theme = local.get("theme") ?? "";
document.documentElement.dataset.theme = theme;

const code = wantedLanguage() ?? "en";
const language = languages[code];
if (language) {
  document.documentElement.lang = code;
  for (const [id, text] of Object.entries(language.notices)) byId(id).textContent = text;
  // The desk has a longer catalogue of its own.
  if (language.url && !/^#teacher/i.test(location.hash)) {
    const preload = { rel: "preload", href: language.url, as: "fetch", crossOrigin: "" };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}

function systemTheme() {
  if (matchMedia("(prefers-contrast: more), (forced-colors: active)").matches) return "contrast";
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

/** @param {boolean} isHome Otherwise the notices show. */
function showEarly(isHome) {
  if (!byId("page").hidden) return;
  byId("early").hidden = !isHome;
  byId("start").hidden = isHome;
}

// A link with parameters, even to Home, is for the program to read.
if (location.hash.length <= 1 && byId("old").hidden) {
  // First, or reading the window's width would lay the notices out.
  showEarly(true);
  showEarlyHome(byId("early"), code, theme || systemTheme());
  addEventListener("hashchange", () => showEarly(location.hash.length <= 1 && byId("failed").hidden === true));
}

// The program's script cannot say that it never arrived.
byId("program").addEventListener("error", () => {
  showEarly(false);
  byId("loading").hidden = true;
  byId("failed").hidden = false;
});
