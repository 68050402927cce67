// A school's relay holds what earlier releases sealed, and its cards and links hold their keys. Never remake a fixture.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { relayAt } from "../../web/sync/client.js";
import { device, done, relayFor } from "./classes.js";
import { temporaryFolder } from "./host.js";

const fixture = (name) => readFileSync(join(import.meta.dirname, "../fixtures/relay-v1", name), "utf8");

test("the first release's keys open the class that it stored", async (t) => {
  const { secret, signer, ticket, id, key, password, file, texts } = JSON.parse(fixture("keys.json"));
  const data = temporaryFolder();
  mkdirSync(join(data, "classes"));
  execFileSync("sqlite3", [join(data, "classes", file)], { input: fixture("class.sql") });
  const { url } = await relayFor(t, { data });
  const call = relayAt(url);

  assert.deepEqual(await done(call("keys", [secret, signer, "1", id, "0"])), [ticket, key, password]);
  assert.deepEqual(await done(call("snapshot", [ticket])), ["1", texts.snapshot]);
  assert.deepEqual(await done(call("sign-in", [ticket, id, password])), [key]);
  const [, desk, , , , pulse] = await done(call("look", [secret, "0"]));
  assert.deepEqual([desk, pulse], [texts.desk, texts.pulse]);
  const page = await device(url, { ticket, id, key }, signer).send("later", "A later entry");
  assert.deepEqual(page.authors, ["child", "desk", "desk"]);
  assert.deepEqual(page.texts, [texts.entry, texts.signedEntry, "A later entry"]);
});
