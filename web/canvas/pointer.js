// Passes the pointer from the mirror on to ImGui, which draws hover and press. The mirror's elements do the acting.
import assets from "#assets";
import { byId } from "../mirror/mirror.js";

/** Whether ImGui's metrics and the model's inspector are open. They need frames all the time. */
export const inspecting = assets.debug && location.search === "?inspect";

/**
 * @param {() => void} redraw
 * @returns {(program: import("../calls.js").Program) => void} Tells the program, before a frame.
 */
export function watchPointer(redraw) {
  /** @type {PointerEvent | undefined} */
  let last;
  let wasOnControl = false;
  let wheel = 0;
  let isInspectors = false;

  for (const type of /** @type {const} */ (["pointerover", "pointermove", "pointerdown", "pointerup", "pointerout"])) {
    document.addEventListener(type, (event) => {
      // A lifted finger is out too.
      last = type === "pointerout" ? undefined : event;
      const isOnControl = last?.target instanceof Element && last.target.matches(".control:not(.bare)");
      if (isOnControl || wasOnControl) redraw();
      wasOnControl = isOnControl;
    });
  }
  if (inspecting) {
    /** @param {WheelEvent} event */
    const onWheel = (event) => {
      if (!isInspectors) return;
      event.preventDefault();
      wheel -= event.deltaY / 100;
    };
    document.addEventListener("wheel", onWheel, { passive: false });
  }

  return (program) => {
    const [x, y] = last ? [last.clientX + scrollX, last.clientY + scrollY] : [-1e4, -1e4];
    program.point(x, y, last?.buttons === 1, wheel);
    wheel = 0;
    if (!inspecting) return;
    isInspectors = program.inspect();
    byId("mirror").style.pointerEvents = isInspectors ? "none" : "";
  };
}
