// Shows a frame as SVG, while there is no canvas to draw it.

/**
 * Its words are no text of the page, as the canvas's are not, so it is closed off.
 * @param {HTMLElement} host
 * @returns {(svg: string, width: number, height: number) => void}
 */
export function standIn(host) {
  const root = host.attachShadow({ mode: "closed" });
  return (svg, width, height) => {
    const look = "display='block' fill='none' stroke-linecap='round' stroke-linejoin='round'";
    root.innerHTML = `<svg viewBox='0 0 ${width} ${height}' ${look}>${svg}</svg>`;
  };
}
