// Runs first, in any browser, so it is written in the JavaScript of 2009.

import floor from "#floor";

var agent = navigator.userAgent;

/** @type {(pattern: RegExp, least: number) => boolean} */
var isUnder = (pattern, least) => Number((pattern.exec(agent) || [])[1]) < least;

// Every browser on an iPhone or iPad is as old as its system.
var isTooOld =
  isUnder(/Chrome\/(\d+)/, floor.chrome) ||
  isUnder(/Firefox\/(\d+)/, floor.firefox) ||
  (agent.indexOf("Chrome/") < 0 && isUnder(/Version\/(\d+).*Safari/, floor.safari)) ||
  isUnder(/(?:iPhone|iPad).* OS (\d+)_/, floor.safari);

var notice = /** @type {HTMLElement} */ (document.getElementById("old"));
if (isTooOld || typeof WebAssembly !== "object") {
  notice.textContent = floor.messages[(navigator.language || "").slice(0, 2)] || notice.textContent;
  notice.removeAttribute("hidden");
  /** @type {HTMLElement} */ (document.getElementById("loading")).style.display = "none";
}
