// A seeded monkey in the real page. MONKEY_ACTIONS sets its length, and MONKEY_SEED its path.
import { readFileSync } from "node:fs";
import { button, deskHasLoaded, expect, frames, needsSecondProgram, open, test } from "../support.js";

const actions = Number(process.env.MONKEY_ACTIONS ?? 300);
const links = [
  "",
  "practice?op=5",
  "practice?goal=3&id=a",
  "practice?skill=frac-of,more-less",
  "trainer",
  "check?seconds=off&pause=0&id=c",
  "high-total",
  "sticks?start=9",
  "pupils",
  "progress",
  "target",
  "shop",
  "teacher",
  "teacher/class-link",
  "class",
];
const texts = ["1", "2", "6", "12", "42", "4 2", "Ana", "ليلى", "%s ##1 <b>", "=1+1", "Muñoz, Ana"];
const sizes = [
  { width: 1366, height: 650 },
  { width: 390, height: 844 },
  { width: 300, height: 300 },
];

/**
 * In the page: focuses a control, and says what it is.
 * The test needs English, a desk with no PIN, and no blank answers.
 */
function focusControl(chance) {
  const all = [...document.querySelectorAll("#mirror :is(.box, .control):not([type=file], [target])")];
  const weight = (control) => (control.ariaLabel === "Your answer" ? 60 : control.matches(".box") ? 8 : 1);
  const controls = all
    .filter((control) => !/PIN|Print|Español|Français|Tables Check|Skip/.test(control.ariaLabel ?? control.textContent))
    .flatMap((control) => Array(weight(control)).fill(control));
  const control = controls[Math.floor(chance * controls.length)];
  control.focus();
  const box = document.querySelector("[aria-label='Your answer']");
  const { textContent } = document.querySelector("#mirror");
  const asking = /How much is/.test(textContent) && !location.hash.startsWith("#high-total");
  const isOfSkills = /[?&]skill=/.test(location.hash);
  const isPlain =
    asking && !isOfSkills && !document.querySelector("[aria-label='Remainder'], [aria-label^='Working grid']");
  const submits = control.matches(".box") || control.textContent === "Check";
  return {
    // With a missing number, a remainder, a skill or the grid, Practice's counters tell what was a response.
    goesByCounters: submits && !isPlain && /Correct: /.test(textContent),
    key: control.matches("button, [type=radio], [type=checkbox]") ? "Space" : "Enter",
    leaves: control.matches("a"),
    empty: control.matches(".box") && control.value === "",
    answers: asking && (control === box || control.textContent === "Check") && /^\d{1,12}$/.test(box.value.trim()),
    hasWayOut: all.some((other) => other.matches("a") || other.textContent === "Back"),
  };
}

/** The questions decide which controls there are, so they are seeded too, differently at each load. */
function seedThePage(seed) {
  crypto.getRandomValues = (numbers) => {
    sessionStorage.monkeyLoads = Number(sessionStorage.monkeyLoads ?? 0) + 1;
    numbers.set([seed, sessionStorage.monkeyLoads]);
    return numbers;
  };
}

async function counted(page) {
  const counters = await page.getByText(/^(Correct|Incorrect): \d+$/).allTextContents();
  expect(counters).toHaveLength(2);
  return counters.reduce((sum, text) => sum + Number(text.split(" ")[1]), 0);
}

async function saveBackup(page) {
  await open(page, "teacher");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save backup").click()]);
  return readFileSync(await download.path(), "utf8");
}

function dropFile(page, text) {
  return page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "backup.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

test("a monkey crashes nothing, meets no dead end, and loses no answer", async ({ page }) => {
  test.setTimeout(60_000 + actions * 600);
  let state = Number(process.env.MONKEY_SEED ?? 1);
  const chance = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(chance() * list.length)];
  let answers = 0;
  let backup;
  await page.addInitScript(seedThePage, state);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "practice");
  for (let done = 0; done < actions; done++) {
    const roll = chance();
    if (roll < 0.01) {
      await page.reload();
      await expect(page.getByRole("banner")).toBeVisible();
    } else if (roll < 0.02) {
      await page.setViewportSize(pick(sizes));
    } else if (roll < 0.03) {
      await open(page, "");
      const older = backup;
      backup = await saveBackup(page);
      await dropFile(page, older ?? backup);
    } else if (roll < 0.06) {
      await open(page, pick(links));
    } else {
      const control = await page.evaluate(focusControl, chance());
      expect(control.hasWayOut, page.url()).toBe(true);
      if (control.goesByCounters) answers -= await counted(page);
      if (control.empty) await page.keyboard.insertText(pick(texts));
      else await page.keyboard.press(control.key);
      if (control.goesByCounters) answers += await counted(page);
      else if (control.answers) answers++;
      if (control.leaves) await frames(page);
      if (control.leaves && needsSecondProgram(new URL(page.url()).hash.slice(1))) await deskHasLoaded(page);
    }
  }
  await page.goto("about:blank");
  const batches = JSON.parse(await saveBackup(page)).flatMap((record) => record.batches ?? []);
  expect(answers).toBeGreaterThan(0);
  expect(batches.filter(({ activity }) => activity !== "high-total").flatMap((batch) => batch.answers)).toHaveLength(
    answers,
  );
});
