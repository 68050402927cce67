import {
  addPupil,
  answerRightly,
  button,
  expect,
  expectSound,
  giveVoices,
  link,
  open,
  respond,
  spoken,
  test,
  words,
} from "../support.js";

const voices = [
  { name: "Cloud", lang: "en-US", localService: false },
  { name: "Own English", lang: "en-GB", localService: true },
  { name: "Cloud French", lang: "fr-FR", localService: false },
];

test("questions, feedback and hints go to a voice of the device's own", async ({ page }) => {
  await giveVoices(page, voices);
  await open(page, "practice?problems=6x7,2+2&speak=1");
  await expect
    .poll(() => spoken(page))
    .toEqual([{ text: "How much is 6 times 7?", voice: "Own English", lang: "en-GB" }]);
  await respond(page, 13);
  const hint = await page.getByText(/^Hint:/).textContent();
  expect((await spoken(page)).at(-1).text).toContain("No. Please try again.");
  expect((await spoken(page)).at(-1).text).toContain(hint);
  await respond(page, 42);
  await button(page, "Say it again").click();
  expect((await spoken(page)).slice(-2).map(({ text }) => text)).toEqual(
    Array(2).fill("Very good! How much is 2 plus 2?"),
  );
  await expectSound(page, "speech");
});

test("Home, the start card and the picker are read aloud, and Home's links keep speak=1", async ({ page }) => {
  await giveVoices(page, [{ name: "eSpeak English", lang: "en-US", localService: true }, ...voices]);
  const last = async () => (await spoken(page)).at(-1)?.text;
  await open(page, "?speak=1");
  await expect.poll(last).toMatch(/^Hello!.*big green button.*Practice\. Fact Race/s);
  await expect(link(page, "Teacher")).toHaveAttribute("href", "#teacher");
  for (const name of ["Fact Trainer", "Tables Check", "Fact Race"]) {
    await link(page, name).press("Enter");
    await expect.poll(last).toMatch(/^This work is for Guest\.|^How old are you/);
    await link(page, "Home").press("Enter");
    await expect.poll(last).toMatch(/^Hello!/);
  }
  await open(page, "practice?goal=3&speak=1");
  await expect.poll(last).toBe("This work is for Guest.");
  await button(page, "Choose my name").press("Enter");
  await expect.poll(last).toBe("Who is playing?");
  expect(new Set((await spoken(page)).map(({ voice }) => voice))).toEqual(new Set(["Own English"]));
});

test("every child's screen has a speaker, which reads in the best voice though reading aloud is off", async ({
  page,
}) => {
  const own = (name, lang) => ({ name, lang, localService: true });
  await giveVoices(page, [
    own("Albert", "en-GB"),
    own("Eddy (English (US))", "en-GB"),
    own("Daniel", "en-US"),
    own("Samantha", "en-GB"),
  ]);
  const screens = [
    "",
    "practice",
    "trainer",
    "class",
    "check",
    "race",
    "high-total",
    "sticks",
    "target",
    "shop",
    "progress",
    "pupils",
  ];
  for (const [place, route] of screens.entries()) {
    await open(page, route);
    await button(page, "Read this to me").press("Enter");
    await expect.poll(async () => (await spoken(page)).filter(({ text }) => text.length > 10)).toHaveLength(place + 1);
  }
  expect(new Set((await spoken(page)).map(({ voice }) => voice))).toEqual(new Set(["Samantha"]));
});

test("it is a pupil's setting, and off by default", async ({ page }) => {
  await giveVoices(page, voices);
  await addPupil(page, "Ana");
  await open(page, "practice?problems=6x7");
  await answerRightly(page);
  expect(await spoken(page)).toEqual([]);
  await open(page, "pupils");
  await page.getByRole("checkbox", { name: "Read aloud" }).check();
  await open(page, "practice?problems=8-3");
  expect((await spoken(page)).map(({ text }) => text)).toEqual(["How much is 8 minus 3?"]);
});

test("where only a server could speak, nothing is sent and the page says so", async ({ page }) => {
  await giveVoices(
    page,
    voices.filter((voice) => !voice.localService),
  );
  await open(page, "practice?problems=6x7&speak=1");
  await expect(page.getByText("no voice of its own")).toBeVisible();
  await answerRightly(page);
  await expect(words(page, "Very good!")).toBeVisible();
  expect(await spoken(page)).toEqual([]);
});

test("sounds are off until a pupil turns them on", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await open(page, "practice");
  await answerRightly(page);
  expect(await page.evaluate(() => window.notes)).toEqual([]);
  await open(page, "pupils");
  await page.getByRole("checkbox", { name: "Sounds" }).check();
  // The switch gives a sample.
  expect(await page.evaluate(() => window.notes.splice(0))).toEqual([659, 784]);
  await open(page, "practice");
  await answerRightly(page);
  expect(await page.evaluate(() => window.notes)).toEqual([659, 784]);
});
