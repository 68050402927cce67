import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { backupPath, expectedParts, partsOf } from "../fixtures/backup-parts.js";
import { launch, temporaryFolder } from "./support.js";

test("a backup is restored and saved again, and worksheets go to a file", async (context) => {
  const app = await launch(context, temporaryFolder(), "--size", "1366x1280", "#teacher");
  const saved = async (extension) =>
    readFileSync((await app.see(new RegExp(`^Saved as .*\\.${extension}$`))).slice("Saved as ".length), "utf8");

  await app.click("Restore backup");
  await app.see("@typing");
  await app.type(`${backupPath}\n`);
  await app.see("Restored backup.json: 1 new pupil.");
  await app.see("Who needs help");
  await app.click("Save backup");
  assert.deepEqual(partsOf(await saved("json")), expectedParts);

  await app.click("Print worksheets");
  assert.match(await saved("html"), /Ana Muñoz.*6 × 7 = <b>42<\/b>/s);
});
