// What the tests of a class's term share.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { box, button, open, question, respond, test } from "./support.js";
import { fileOf } from "./teacher-support.js";

export const waiting = (page) => page.getByText(/^(How much is .*|Type \d+|Done for today)$/);

/** Answers so many questions rightly, or fewer where the session ends. Gives how many. */
export async function practise(page, most) {
  for (let answered = 0; ; ) {
    const text = await waiting(page).textContent();
    if (text === "Done for today" || answered === most) return answered;
    const isTyping = text.startsWith("Type");
    await respond(page, isTyping ? text.slice(5) : (await question(page)).answer);
    if (!isTyping) answered++;
  }
}

export async function classLink(desk) {
  await open(desk, "teacher");
  await button(desk, "Class link").click();
  return box(desk, "Link for the class").inputValue();
}

/** A ZIP of these paths and contents, made by CMake's libarchive. */
export function zipOf(name, files) {
  const folder = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  execFileSync("cmake", ["-E", "tar", "cf", "../made.zip", "--format=zip", ...Object.keys(files)], { cwd: folder });
  return fileOf(name, readFileSync(join(folder, "../made.zip")));
}

/** What ZBar reads in a picture of the element. */
export async function scan(element) {
  const path = test.info().outputPath("scanned.png");
  await element.screenshot({ path });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).trim();
}
