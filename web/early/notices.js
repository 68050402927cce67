// Runs inline, before the program has arrived: words and colours the notices, and sends for the language.

import languages from "#notices";
import { needsWholeProgram } from "../later.js";
import { local } from "../storage/local.js";

/** As src/screens/shell/language_loader.cpp has it: the link's, or the setting's, or the browser's. */
function wantedLanguage() {
  const link = new URLSearchParams(location.hash.toLowerCase().replace(/^#|[?&](amp;)?/g, "&"));
  return [link.getAll("lang").pop()?.trim(), local.get("language"), navigator.languages]
    .join()
    .toLowerCase()
    .split(/[,:]/)
    .flatMap((tag) => [tag.replace("_", "-"), tag.replace(/[-_.].*/, "")])
    .map((tag) => ["en", ...Object.keys(languages)].find((code) => code.toLowerCase() === tag))
    .find(Boolean);
}

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

document.documentElement.dataset.theme = local.get("theme") ?? "";

const code = wantedLanguage() ?? "en";
const language = languages[code];
if (language) {
  document.documentElement.lang = code;
  for (const [id, text] of Object.entries(language.notices)) byId(id).textContent = text;
  // The whole program has a longer catalogue of its own.
  if (language.url && !needsWholeProgram()) {
    const preload = { rel: "preload", href: language.url, as: "fetch", crossOrigin: "" };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}

// The program's script cannot say that it never arrived.
byId("program").addEventListener("error", () => {
  byId("loading").hidden = true;
  byId("failed").hidden = false;
});
