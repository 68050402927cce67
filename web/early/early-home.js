// Shows Home as the build laid it out, until the program has arrived. Its links work, and its button's press is kept.

import homes from "#home";
import { standIn } from "../canvas/stand-in.js";

/**
 * @param {HTMLElement} host
 * @param {string} language
 * @param {string} theme
 */
export function showEarlyHome(host, language, theme) {
  const distance = (/** @type {{width: number}} */ { width }) => Math.abs(Math.log(width / innerWidth));
  const home = homes.languages[language]?.sort((one, other) => distance(one) - distance(other))[0];
  const palette = homes.palettes[theme];
  if (!home || !palette) return;
  const picture = host.appendChild(document.createElement("div"));
  picture.setAttribute("aria-hidden", "true");
  standIn(picture)(
    home.svg.replace(/~(\d+)/g, (_, place) => palette[place] ?? ""),
    home.width,
    home.height,
  );
  for (const [id, name, target, left = 0, top = 0, right = 0, bottom = 0] of home.controls) {
    const control = host.appendChild(document.createElement(target ? "a" : "button"));
    control.setAttribute("aria-label", name);
    if (target) control.setAttribute("href", target);
    else control.addEventListener("click", () => Object.assign(host.dataset, { pressed: id }));
    const [across, down] = [home.width / 100, home.height / 100];
    const [width, height] = [`${(right - left) / across}%`, `${(bottom - top) / down}%`];
    Object.assign(control.style, { left: `${left / across}%`, top: `${top / down}%`, width, height });
  }
}
