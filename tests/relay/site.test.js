// The site as workerd serves it, and the script behind `scripts/run --relay`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { newClass, relayFor } from "./classes.js";
import { builtRelay } from "./host.js";

const relay = await relayFor();
const built = (name) => readFileSync(join(builtRelay, name));
const names = readdirSync(join(builtRelay, "packed"));

/** Unlike fetch, it neither tidies the path nor unpacks the reply. */
async function ask(path, options) {
  const [response] = await once(get({ host: "127.0.0.1", port: relay.port, path, ...options }), "response");
  return { code: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test("every file is served, plain or gzipped, and only a hashed one is cached", async () => {
  const types = { html: "text/html", js: "text/javascript", wasm: "application/wasm", svg: "image/svg+xml" };
  for (const name of names) {
    const [plain, packed] = [
      await ask(`/${name}?1`),
      await ask(`/${name}`, { headers: { "Accept-Encoding": "gzip, br" } }),
    ];
    assert.ok(plain.body.equals(built(`site/${name}`)) && gunzipSync(packed.body).equals(plain.body), name);
    assert.deepEqual([plain.headers["content-encoding"], packed.headers["content-encoding"]], [undefined, "gzip"]);
    assert.ok(plain.headers["content-type"].startsWith(types[name.split(".").at(-1)] ?? ""), name);
    const caching = plain.headers["cache-control"];
    assert.equal(caching, /-\w{10}\./.test(name) ? "max-age=31536000, immutable" : "no-cache");
    assert.ok(built("site/_headers").includes(`/${name}\n  Cache-Control: ${caching}\n`), name);
  }
  assert.deepEqual((await ask("/")).body, built("site/index.html"));
  assert.equal((await ask("/", { method: "HEAD" })).code, 200);
});

test("the page declares the relay, keeps its script for use offline, and may connect only to its own origin", () => {
  const [client, page] = ["relay-", "tallystick-"].map((start) => names.find((name) => name.startsWith(start)));
  for (const name of [page, "service-worker.js"]) assert.ok(built(`site/${name}`).includes(client), name);
  assert.ok(built("site/index.html").includes("connect-src 'self';"));
});

test("nothing outside the site is served", async () => {
  const { room } = await newClass(relay);
  const outside = [
    "/worker.js",
    "/../worker.js",
    "/..%2fworker.js",
    "/%2e%2e/workerd.capnp",
    "/..\\worker.js",
    "/school-key",
  ];
  const odd = ["/site/", "/packed", "//", "/classes/", "/_headers", "/index.html/", "/%00", `/${"a".repeat(300)}`];
  for (const path of [...outside, ...odd, "/relay/", `/relay/${room}`]) assert.equal((await ask(path)).code, 404, path);
  for (const method of ["POST", "PUT", "DELETE"])
    for (const path of ["/index.html", "/relay/short"]) assert.equal((await ask(path, { method })).code, 404, method);
});

test("the two configs agree on the runtime's date", () => {
  assert.ok(built("workerd.capnp").includes(`"${JSON.parse(built("wrangler.json")).compatibility_date}"`));
});

test("the script prints the address and a key that it keeps, unless one is given", async (t) => {
  const first = await relayFor(t);
  const { schoolKey, data } = first;
  assert.match(
    first.output,
    /^Tallystick is at http:\/\/127\.0\.0\.1:\d+\/ \(Ctrl\+C stops it\)\nSchool key: \w{24}\n$/,
  );
  assert.notEqual(schoolKey, relay.schoolKey);
  assert.equal(statSync(join(data, "school-key")).mode & 0o077, 0);
  await first.kill();
  await assert.rejects(fetch(first.url), "Killing the script must end workerd");
  const given = await relayFor(t, { data, schoolKey: "the school's own key" });
  assert.equal(given.schoolKey, "the school's own key");
  await newClass(given);
  await given.kill();
  assert.equal((await relayFor(t, { data })).schoolKey, schoolKey);
});

test("the script takes a free port where the one asked for is in use", async (t) => {
  const second = await relayFor(t, { port: relay.port });
  assert.match(second.output, /cannot be used \(EADDRINUSE\)/);
  assert.notEqual(second.port, relay.port);
  await newClass(second);
});
