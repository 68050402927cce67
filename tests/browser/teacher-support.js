// What the tests of the Teacher screen share.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { box, button, expect, open, words } from "./support.js";

export const fixture = (path) => new URL(`../fixtures/${path}`, import.meta.url).pathname;

export const fileOf = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Presses the button, and gives the file that it saves. */
export async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return fileOf(download.suggestedFilename(), await readFile(await download.path()));
}

/** The words that the browser's own Print puts on paper, with no spaces, since Poppler guesses at those. With SCREENSHOTS it keeps the PDF. */
export async function printedText(page, label) {
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${label}.pdf`;
  const input = await page.pdf({ format: "A4", printBackground: true, path });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).replace(/\s/g, "");
}

export const pick = (page, label, files) => page.getByLabel(label, { exact: true }).setInputFiles(files);

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of dropped)
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, buffer.toString("base64")]),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** With a class in the desk, the box for a class list is behind a button. */
export async function showListBox(page) {
  await expect(box(page, "Class list").or(button(page, "Add pupils")).first()).toBeVisible();
  if (!(await box(page, "Class list").isVisible())) await button(page, "Add pupils").click();
}

export async function importNames(page, names, className = "") {
  await open(page, "teacher");
  await showListBox(page);
  await box(page, "Class list").fill(names.join("\n"));
  await box(page, "Class name").fill(className);
  await button(page, "Import").click();
  await expect(words(page, "All pupils")).toBeVisible();
}

export async function tableRows(page) {
  const table = page.getByRole("table", { name: "All pupils" });
  await expect(table).toBeVisible();
  return table.evaluate((element) =>
    [...element.children].slice(1).map((row) => [...row.children].map((cell) => cell.textContent)),
  );
}

/** The exported CSV, as an object a row. */
export async function exported(page) {
  const text = (await save(page, "Export CSV")).buffer.toString();
  expect(text.startsWith("\uFEFF")).toBe(true);
  const cellsOf = (line) =>
    [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, cell]) =>
      cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell,
    );
  const [header, ...rows] = text.slice(1).trimEnd().split("\r\n").map(cellsOf);
  return rows.map((row) => Object.fromEntries(header.map((heading, column) => [heading, row[column]])));
}

/**
 * The hand-in of a simulated pupil, written from docs/record.md. They work through the tables from 2 to 10, 50
 * questions a day up to today. Where `slips(left, right)` holds they first answer with the neighbour in the table.
 */
export function simulatedHandIn(id, name, questions, slips = () => false, daysAgo = 0) {
  const now = Math.floor(Date.now() / 1000) - daysAgo * 86_400;
  const batches = [];
  for (let asked = 0; asked < questions; asked++) {
    if (asked % 50 === 0) {
      const started = now - 600 - Math.floor((questions - 1 - asked) / 50) * 86_400;
      batches.push({ id: `b${asked}`, home: id, activity: "practice", started, utc_offset: 0, answers: [] });
    }
    const [left, right] = [2 + (asked % 9), 2 + (Math.floor(asked / 9) % 9)];
    const slipped = slips(left, right);
    if (slipped) batches.at(-1).answers.push([`${left}x${right}`, left * (right - 1), 1, 4000, 4]);
    batches.at(-1).answers.push([`${left}x${right}`, left * right, slipped ? 2 : 1, 2000, 2]);
  }
  const roster = { pupils: { [id]: { name: [1, name] } } };
  return fileOf(
    `${id}.json`,
    JSON.stringify({ format: "tallystick", version: 1, kind: "hand-in", made: now, pupil: id, roster, batches }),
  );
}
