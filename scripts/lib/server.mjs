// A static host on this computer alone, with gzip, for trying and testing the site.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { cacheControlOf, typeOf } from "./file-types.mjs";

/**
 * @param {string} folder Read afresh for each request, so its files may change.
 * @param {{port?: number, path?: string, refuses?: RegExp}} [options] A free port by default. `path` is like "/" or
 *   "/class/maths/". Paths that match `refuses` are not found, as on a strict host.
 * @returns {Promise<{url: string, close: () => Promise<void>}>}
 */
export async function serve(folder, { port = 0, path = "/", refuses } = {}) {
  /** @type {Map<string, {content: Buffer, packed: Buffer}>} */
  const gzipped = new Map();
  /** @type {(name: string, content: Buffer) => Buffer | undefined} */
  const pack = (name, content) => {
    if (!gzipped.get(name)?.content.equals(content)) gzipped.set(name, { content, packed: gzipSync(content) });
    return gzipped.get(name)?.packed;
  };
  const server = createServer(async (request, response) => {
    try {
      // Parsing removes every "..", and the name is not decoded afterwards, so it stays inside the folder.
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      if (!pathname.startsWith(path) || refuses?.test(pathname)) throw new Error("Outside the site");
      const name = pathname.slice(path.length).replace(/(^|\/)$/, "$1index.html");
      const content = await readFile(join(folder, name));
      const gzip = request.headers["accept-encoding"]?.includes("gzip");
      response.writeHead(200, {
        "Content-Type": typeOf(name),
        "Cache-Control": cacheControlOf(name),
        ...(gzip && { "Content-Encoding": "gzip" }),
      });
      response.end(gzip ? pack(name, content) : content);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${path}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
