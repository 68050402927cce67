// Keeps one whole build for use offline. updates.js decides when an open page takes a new one.

import site from "#site";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the host, which may have other copies of the site in other folders.
const prefix = `tallystick ${worker.registration.scope} `;
const cacheName = prefix + site.build;
const page = new URL("index.html", worker.registration.scope).href;

/** @param {string} file */
async function download(file) {
  // A file with a hash in its name cannot be stale, and the page has usually just downloaded it.
  const isHashed = /[.-][0-9a-f]{8,}\./i.test(file);
  const response = await fetch(file, { cache: isHashed ? "default" : "no-cache" });
  // The icons, the manifest and the licences are not worth failing for, on a host that will not serve their type.
  if (!response.ok && !isHashed && file !== "index.html") return [];
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A redirected response may not answer a navigation, and some hosts redirect index.html.
  return [{ url: new URL(file, worker.registration.scope).href, body: await response.blob(), response }];
}

/** All of the files that the program needs, or none. */
async function install() {
  const responses = (await Promise.all(site.files.map(download))).flat();
  // A host in mid-upload, or a school's proxy, may give the page of another build.
  const html = (await responses.find(({ url }) => url === page)?.body.text()) ?? "";
  if (!site.files.some((file) => file.endsWith(".js") && html.includes(file)))
    throw new Error("The page is of another build.");
  const cache = await caches.open(cacheName);
  await Promise.all(
    responses.map(({ url, body, response }) =>
      cache.put(url, new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } })),
    ),
  );
  await worker.skipWaiting();
}

async function activate() {
  // The build before this one stays, as a page of it may still be open and ask for a language.
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/s, "");
  const file = url === worker.registration.scope ? page : url;
  for (const name of [cacheName, ...(await caches.keys()).filter((name) => name.startsWith(prefix))]) {
    const response = await caches.match(file, { cacheName: name });
    if (response) return response;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
