// The site's files, on a school's own machine. Cloudflare serves them itself, and gives the Worker no `SITE`.

import { cacheControlOf, typeOf } from "../../scripts/lib/file-types.mjs";

/**
 * @param {Request} request
 * @param {Fetcher | undefined} folder Has `site/`, and the same files gzipped in `packed/`.
 */
export async function serveSite(request, folder) {
  const name = new URL(request.url).pathname.slice(1) || "index.html";
  const isPacked = request.headers.get("Accept-Encoding")?.includes("gzip");
  const isWanted = /^[a-z][\w.-]{0,99}$/.test(name) && ["GET", "HEAD"].includes(request.method);
  const file = isWanted ? await folder?.fetch(`http://disk/${isPacked ? "packed" : "site"}/${name}`) : undefined;
  if (!file?.ok) return new Response("Not found\n", { status: 404 });
  return new Response(file.body, {
    encodeBody: "manual",
    headers: {
      "Content-Type": typeOf(name),
      "Cache-Control": cacheControlOf(name),
      Vary: "Accept-Encoding",
      ...(isPacked && { "Content-Encoding": "gzip" }),
    },
  });
}
