import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { backupPath, expectedParts, partsOf } from "../fixtures/backup-parts.js";
import { launch, temporaryFolder } from "./support.js";

test("a backup is restored and saved again, and worksheets go to a file", async (context) => {
  const app = await launch(context, temporaryFolder(context), "--size", "1366x650", "#teacher");
  // SDL takes a jump of the pointer for no movement, so the last step is a real one.
  const click = async (x, y) => {
    await app.xdotool("mousemove", "--window", app.window, String(x - 5), String(y), "mousemove_relative", "5", "0");
    await app.xdotool("sleep", "0.5", "click", "1");
  };
  const saved = async (extension) =>
    readFileSync((await app.see(new RegExp(`^Saved as .*\\.${extension}$`))).slice("Saved as ".length), "utf8");

  await click(1160, 565);
  await sleep(1000);
  await app.type(`${backupPath}\n`);
  await app.see("Restored backup.json: 1 new pupil.");
  await app.see("Who needs help");
  await click(995, 615);
  assert.deepEqual(partsOf(await saved("json")), expectedParts);

  // The notice has moved the buttons down.
  await click(790, 185);
  assert.match(await saved("html"), /Ana Muñoz.*6 × 7 = <b>42<\/b>/s);
});
