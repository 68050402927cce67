// The canvas. It scrolls with the page, and is drawn only when something has changed.

import { byId } from "../mirror/mirror.js";
import { inspecting, watchPointer } from "./pointer.js";
import { standIn } from "./stand-in.js";

// In device pixels. Every graphics chip can take this, and a longer page gets a canvas that follows the view.
const tallestCanvas = 4096;
// Resizing a canvas is slow, so it grows in steps.
const heightStep = 128;
// On a device this slow, motion would only delay the next key.
const slowFrameMilliseconds = 30;
const mostSlowFrames = 3;

const contextOptions = { preserveDrawingBuffer: true, alpha: false, antialias: false, depth: false };

const preferences = [
  "(pointer: coarse)",
  "(prefers-reduced-motion: reduce)",
  "(prefers-color-scheme: dark)",
  "(prefers-contrast: more), (forced-colors: active)",
].map((query) => matchMedia(query));

export class Surface {
  #program;
  #usesCanvas = false;
  #tellOfPointer = watchPointer(() => {
    if (this.#usesCanvas) this.redraw(this.#pageHeight);
  });
  #standIn = standIn(byId("stand-in"));
  #canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  #frame = 0;
  #pageHeight = 0;
  /** What the canvas covers, in CSS pixels. */
  #top = 0;
  #bottom = 0;
  #freshCanvas = true;
  #viewport = "";
  /** When the last frame was drawn, if it was part of a motion. */
  #movedAt = 0;
  #slowFrames = 0;

  /** @param {import("../calls.js").Program} program */
  constructor(program) {
    this.#program = program;
    const measure = () => this.#measure();
    addEventListener("resize", measure);
    // A scroll bar that comes or goes changes the width with no resize event.
    new ResizeObserver(() => requestAnimationFrame(measure)).observe(byId("page"));
    for (const preference of preferences) preference.addEventListener("change", measure);
    addEventListener("scroll", () => {
      const margin = innerHeight / 4;
      const wanted = [Math.max(0, scrollY - margin), Math.min(this.#pageHeight, scrollY + innerHeight + margin)];
      if (wanted.some((y) => y < this.#top || y > this.#bottom)) this.redraw(this.#pageHeight);
    });
    this.#watchPixelRatio();
    this.#watchContext();
    this.#measure();
  }

  /** @param {import("../calls.js").Program} program It lays the page out and draws it from now on. */
  handTo(program) {
    this.#program = program;
    this.#viewport = "";
    this.#measure();
    // Each program has its own SDL, which needs a context of its own.
    this.#replaceCanvas();
  }

  /** Starting WebGL is slow, so the first screen does not wait for it. */
  useCanvas() {
    this.#usesCanvas = true;
    this.redraw(this.#pageHeight);
  }

  /** @param {number} pageHeight */
  redraw(pageHeight) {
    this.#pageHeight = pageHeight;
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #measure() {
    const { clientWidth, clientHeight } = document.documentElement;
    const [touch, lessMotion, dark, moreContrast] = preferences.map(({ matches }) => matches);
    const still = lessMotion || this.#slowFrames >= mostSlowFrames;
    const viewport = /** @type {const} */ ([clientWidth, clientHeight, touch, still, dark, moreContrast]);
    if (String(viewport) === this.#viewport) return;
    this.#viewport = String(viewport);
    this.#program.resize(...viewport);
    this.redraw(this.#pageHeight);
  }

  // Moving to another monitor changes the ratio and nothing else.
  #watchPixelRatio() {
    const onChange = () => {
      this.#watchPixelRatio();
      this.redraw(this.#pageHeight);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  }

  #replaceCanvas() {
    const fresh = /** @type {HTMLCanvasElement} */ (this.#canvas.cloneNode());
    this.#canvas.replaceWith(fresh);
    this.#canvas = fresh;
    this.#freshCanvas = true;
    this.#watchContext();
    this.redraw(this.#pageHeight);
  }

  // The browser may never restore a lost context, so a new canvas takes over at once.
  #watchContext() {
    const onLoss = (/** @type {Event} */ { target }) => target === this.#canvas && this.#replaceCanvas();
    this.#canvas.addEventListener("webglcontextlost", onLoss, { once: true });
    this.#canvas.addEventListener("contextrestored", onLoss, { once: true });
  }

  #draw() {
    this.#frame = 0;
    if (this.#pageHeight === 0) return;
    this.#program.moveOn();
    const isDrawn = this.#usesCanvas && this.#drawCanvas();
    this.#usesCanvas = isDrawn;
    if (!isDrawn) this.#standIn(this.#program.standIn(), document.documentElement.clientWidth, this.#pageHeight);
    if (byId("stand-in").hidden !== isDrawn) byId("stand-in").hidden = isDrawn;
    const moving = this.#program.isMoving();
    this.#noteFrameRate(moving && isDrawn);
    if (moving || inspecting) this.redraw(this.#pageHeight);
  }

  #drawCanvas() {
    // The program draws only what has changed, and SDL would ask for a context that forgets the rest.
    if (this.#freshCanvas && !this.#canvas.getContext("webgl", contextOptions)) return false;
    const ratio = devicePixelRatio;
    const width = Math.ceil(document.documentElement.clientWidth * ratio);
    const wholePage = Math.ceil((this.#pageHeight * ratio) / heightStep) * heightStep;
    const height = Math.min(
      wholePage,
      Math.ceil(Math.max(innerHeight * ratio, Math.min(tallestCanvas, 3 * innerHeight * ratio))),
    );
    const centred = Math.round((scrollY + innerHeight / 2) * ratio - height / 2);
    this.#top = Math.max(0, Math.min(centred, wholePage - height)) / ratio;
    this.#bottom = this.#top + height / ratio;

    this.#tellOfPointer(this.#program);
    const isDrawn = this.#program.draw(this.#top, width, height, ratio, this.#freshCanvas);
    this.#freshCanvas = false;
    // A whole number of device pixels each way, or the browser would resample the picture.
    Object.assign(this.#canvas.style, {
      top: `${this.#top}px`,
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
    return isDrawn;
  }

  /** @param {boolean} moving */
  #noteFrameRate(moving) {
    const now = performance.now();
    if (this.#movedAt && this.#slowFrames < mostSlowFrames) {
      this.#slowFrames = now - this.#movedAt > slowFrameMilliseconds ? this.#slowFrames + 1 : 0;
      if (this.#slowFrames === mostSlowFrames) this.#measure();
    }
    this.#movedAt = moving ? now : 0;
  }
}
