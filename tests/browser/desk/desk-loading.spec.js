// The desk and the games are in a second program, which takes the place of the pupil's.
import {
  addPupil,
  answerRightly,
  box,
  button,
  canvasHasDrawn,
  expect,
  expectAnswered,
  expectSound,
  frames,
  holdBack,
  link,
  loseContext,
  open,
  question,
  test,
  words,
} from "../support.js";
import { drop, fileOf } from "../teacher-support.js";

// It would answer for the network.
test.use({ serviceWorkers: "block" });

const loading = (page) => words(page.getByRole("main"), "Loading…");
const failure = (page) => words(page, "This page could not be downloaded. Check the connection.");

const holdDesk = (page) => holdBack(page, "**/whole-*.wasm");

async function goToTeacher(page) {
  await open(page);
  await link(page, "Teacher").click();
}

test("the desk is fetched once, when it is opened, and is shown as if the visit had started there", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => /\/whole-.*wasm/.test(request.url()) && fetched.push(request.url()));
  await open(page, "practice");
  expect(fetched).toEqual([]);
  const started = await page.evaluate(() => performance.timeOrigin);
  for (let visit = 0; visit < 2; visit++) {
    await goToTeacher(page);
    await expect(box(page, "Class list")).toBeVisible();
  }
  expect(fetched).toHaveLength(1);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(started);

  const picture = async () => {
    await canvasHasDrawn(page);
    await page.waitForLoadState("networkidle");
    await frames(page);
    return page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
  };
  // Within one visit, since the graphics chip's rounding depends on where earlier screens left each glyph in the atlas.
  const afterSwap = await picture();
  await loseContext(page);
  expect((await picture()) === afterSwap).toBe(true);

  const layout = () =>
    page
      .locator("#mirror *")
      .evaluateAll((all) => all.map((one) => [one.tagName, one.textContent, one.getBoundingClientRect().toJSON()]));
  const swappedLayout = await layout();
  await page.addInitScript(() => {
    window.seen = "";
    new MutationObserver(() => {
      window.seen += document.querySelector("#mirror")?.textContent;
    }).observe(document, { subtree: true, childList: true });
  });
  await page.reload();
  await expect(box(page, "Class list")).toBeVisible();
  expect(await page.evaluate(() => window.seen)).not.toContain("Loading");
  await expect.poll(layout).toEqual(swappedLayout);
});

for (const file of ["whole-*.wasm", "whole-*.js"]) {
  test(`when ${file} does not arrive it says so, and can try again`, async ({ page }) => {
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto("./#teacher");
    await expect(failure(page)).toBeVisible();
    if (file.endsWith("wasm")) await expectSound(page, "desk-unavailable");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(box(page, "Class list")).toBeVisible();
  });
}

test("a download that hangs is given up on, and another try brings the desk", async ({ page }) => {
  await page.clock.install();
  await holdDesk(page);
  await goToTeacher(page);
  await expect(loading(page)).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(failure(page)).toBeVisible();
  await button(page, "Try again").click();
  await expect(box(page, "Class list")).toBeVisible();
});

test("a file that is dropped while the desk loads reaches it", async ({ page }) => {
  const release = await holdDesk(page);
  await goToTeacher(page);
  await expect(loading(page)).toBeVisible();
  await drop(page, [fileOf("class.txt", "Ana Lopez\nBen Okafor")]);
  release();
  await expect(page.getByRole("checkbox", { name: "Ben Okafor" })).toBeChecked();
});

test("so does one that is dropped on Home", async ({ page }) => {
  await open(page);
  await drop(page, [fileOf("class.txt", "Ana Lopez\nBen Okafor")]);
  await expect(page.getByRole("checkbox", { name: "Ben Okafor" })).toBeChecked();
});

test("a link to a page of the desk opens that page", async ({ page }) => {
  await open(page, "practice");
  await open(page, "teacher/settings");
  await expect(page.getByLabel(/PIN/).first()).toBeVisible();
  expect(page.url()).toMatch(/#teacher\/settings$/);
});

test("a game that is opened from Home comes for the same pupil", async ({ page }) => {
  await open(page, "pupils");
  await addPupil(page, "Ana");
  const release = await holdDesk(page);
  await open(page);
  await page.getByRole("link", { name: /^High Total/ }).click();
  await expect(loading(page)).toBeVisible();
  release();
  await expect(box(page, "Player 1 name")).toHaveValue("Ana");
});

test("a desk that arrives late does not interrupt a question", async ({ page }) => {
  const release = await holdDesk(page);
  await goToTeacher(page);
  await expect(loading(page)).toBeVisible();
  await open(page, "practice");
  const { answer } = await question(page);
  await page.keyboard.type(String(answer));
  release();
  await (await page.waitForResponse("**/whole-*.wasm")).finished();
  await frames(page);
  await page.keyboard.press("Enter");
  await expect(words(page, "Correct: 1")).toBeVisible();
  await goToTeacher(page);
  await expect(button(page, "Save backup")).toBeVisible();
});

test("with storage blocked, the pupil, their work and the notice outlast the change of program", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await addPupil(page, "Ana");
  await open(page, "practice");
  await answerRightly(page, 2);
  await goToTeacher(page);
  await expect(button(page, "Save backup")).toBeVisible();
  await expect(page.getByText("Work is not being saved")).toBeVisible();
  await expectAnswered(page, 2);
  await expect(page.getByRole("banner")).toContainText("Ana");
});
