import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, temporaryFolder } from "./support.js";

async function answered(context, folder) {
  const app = await launch(context, folder, "progress");
  const count = Number((await app.see(/^Answered: /)).split(": ")[1]);
  const screen = app.screen().join("\n");
  await app.stop();
  return { count, screen };
}

test("killed at random moments, it has every answer that got its feedback", async (context) => {
  const folder = temporaryFolder();
  let saved = 0;
  for (let round = 1; round <= 8; round++) {
    const app = await launch(context, folder, "practice?problems=2+2");
    const typing = app.type("4\n".repeat(60), 8);
    await app.see(/^Correct: [1-9]/);
    await sleep((round * 7919) % 400);
    await app.stop("SIGKILL");
    await typing;
    const praised = Number(
      app
        .screen()
        .find((line) => line.startsWith("Correct: "))
        .split(": ")[1],
    );
    const { count, screen } = await answered(context, folder);
    assert.ok(count >= saved + praised, `${count} answers are saved, of ${saved} + ${praised}`);
    assert.doesNotMatch(screen, /damaged/);
    saved = count;
  }
});

test("a damaged file is set aside and named", async (context) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "pupil-guest.json"), '{"format":"tally');
  const { count, screen } = await answered(context, folder);
  assert.equal(count, 0);
  assert.match(screen, /The record of Guest was damaged/);
  assert.deepEqual(readdirSync(join(folder, "damaged")), ["pupil-guest.json"]);
  assert.equal(readFileSync(join(folder, "damaged/pupil-guest.json"), "utf8"), '{"format":"tally');
});

test("what the first release saved opens whole", async (context) => {
  const folder = temporaryFolder();
  const { shelves, localStorage } = JSON.parse(readFileSync(new URL("../fixtures/storage-v1.json", import.meta.url)));
  const save = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  for (const [key, text] of Object.entries(shelves.documents)) save(`${key}.json`, text);
  for (const [key, text] of Object.entries(localStorage)) {
    const name = key.split(":").at(-1);
    save(name === "pupil" ? "preferences/pupil" : `${name}.json`, text);
  }
  // The second time it reads what the first has rewritten.
  for (let visit = 0; visit < 2; visit++) {
    const { count, screen } = await answered(context, folder);
    assert.equal(count, 5);
    assert.match(screen, /Ana Muñoz/);
  }
});

test("where the folder cannot be written, play goes on under a notice", async (context) => {
  const file = join(temporaryFolder(), "a file");
  writeFileSync(file, "");
  const app = await launch(context, join(file, "data"), "practice?problems=2+2");
  await app.type("4\n4\n");
  await app.see("Correct: 2");
  await app.see(/^Work is not being saved/);
});
