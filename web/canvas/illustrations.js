// Turns an illustration into pixels, at once. An <img> would keep the frame waiting.

const viewBox = 32;

/** @type {(svg: string, side: number) => Uint8Array<ArrayBuffer>} */
export function rasterise(svg, side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return new Uint8Array();
  context.scale(side / viewBox, side / viewBox);
  for (const path of new DOMParser().parseFromString(svg, "text/xml").querySelectorAll("path")) {
    const inherited = (/** @type {string} */ name) => path.closest(`[${name}]`)?.getAttribute(name);
    const fill = inherited("fill") ?? "#000";
    context.fillStyle = fill === "none" ? "transparent" : fill;
    context.fill(new Path2D(inherited("d") ?? ""), inherited("fill-rule") === "evenodd" ? "evenodd" : "nonzero");
  }
  return new Uint8Array(context.getImageData(0, 0, side, side).data);
}
