// The headers of the site's files, for the plain host and for the relay.

/** @type {Record<string, string>} */
const types = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  png: "image/png",
  svg: "image/svg+xml",
  ttf: "font/ttf",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

/** @param {string} name */
export const typeOf = (name) => types[name.replace(/.*\./, "")] ?? "application/octet-stream";

/** @param {string} name */
export const cacheControlOf = (name) => (/-[0-9a-f]{10}\./.test(name) ? "max-age=31536000, immutable" : "no-cache");
