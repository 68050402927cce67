import {
  addPupil,
  box,
  button,
  expect,
  expectSound,
  giveVoices,
  link,
  open,
  question,
  radio,
  respond,
  spoken,
  test,
  words,
} from "../support.js";

const waiting = (page) => page.getByText(/^(How much is .*|Type \d+|Done for today)$/);
const cell = (page, name) => page.getByRole("gridcell", { name, exact: true });

/** Plays to the end of a session, with a wrong first try where `misses` says so. Gives what was asked. */
async function playSession(page, misses = () => false) {
  const session = { typed: [], asked: [], responses: 0 };
  for (;;) {
    const text = await waiting(page).textContent();
    if (text === "Done for today") return session;
    if (text.startsWith("Type")) {
      session.typed.push(Number(text.slice(5)));
      await respond(page, text.slice(5));
      continue;
    }
    const asked = await question(page);
    const responses = misses(asked, session.asked) ? [asked.answer + 200, asked.answer] : [asked.answer];
    for (const response of responses) await respond(page, response);
    session.responses += responses.length;
    session.asked.push(asked);
  }
}

test("over a week the Trainer finds a pupil's weak facts, and their progress shows it", async ({ page }) => {
  test.slow();
  const isWeak = ({ left, right }) => [48, 56, 63].includes(left * right);
  await page.clock.setFixedTime(new Date("2027-03-04T09:00"));
  await addPupil(page, "Maya");
  // Hundreds of answers go quicker in a small window.
  await page.setViewportSize({ width: 300, height: 300 });
  let responses = 0;
  let stars = 0;
  // The third day has a clock that is years out.
  for (const date of ["2027-03-04", "2027-03-05", "2041-03-06", "2027-03-08"]) {
    await page.clock.setFixedTime(new Date(`${date}T09:00`));
    await open(page, "trainer?op=3&seed=1");
    await page.reload();
    await expect(words(page, "This work is for Maya.")).toBeVisible();
    await button(page, "Start").click();
    const session = await playSession(
      page,
      (asked, earlier) => isWeak(asked) && !earlier.some(({ text }) => text === asked.text),
    );
    expect(session.asked).toHaveLength(150);
    // Later sessions measure only a slow typist, and only once.
    expect(responses === 0 ? [3] : [0, 1]).toContain(session.typed.length);
    responses += session.responses;
    stars += Number.parseInt(await page.getByRole("img", { name: /new stars?$/ }).getAttribute("aria-label"), 10);
    if (date === "2027-03-08") expect(session.asked.filter(isWeak).length).toBeGreaterThanOrEqual(0.15 * 150);
  }
  await page.setViewportSize({ width: 1366, height: 650 });
  await expectSound(page, "trainer-summary");

  await link(page, "My progress").click();
  await radio(page, "My facts").click();
  await expect(words(page, `Answered: ${responses}`)).toBeVisible();
  await expect(words(page, `${stars} stars`)).toBeVisible();
  await expect(words(page, "Needs work: 6")).toBeVisible();
  await expect(
    page.getByRole("img", { name: "Week by week, ending with this week: 0, 0, 0, 0, 300, 150" }),
  ).toBeVisible();
  await cell(page, "7 × 8: Needs work").click();
  await expect(words(page, "7 × 8 = 56")).toBeVisible();
  await expectSound(page, "progress");
});

test("Home leads to the path, which asks the age, finds the step and teaches what is lacking", async ({ page }) => {
  await addPupil(page, "Maya");
  await open(page, "");
  await link(page, "Fact Trainer").click();
  await expect(page).toHaveURL(/#trainer\?path=1$/);
  await expect(words(page, "How old are you?")).toBeVisible();
  await expectSound(page, "trainer-age");
  // The first tap was a slip.
  await button(page, "5").click();
  await button(page, "8").click();
  await expectSound(page, "trainer-age-told");
  await button(page, "Start").click();
  for (let item = 0; item < 3; item++) await respond(page, (await waiting(page).textContent()).slice(5));

  // She lacks the sums over ten.
  const lesson = page.getByText(/^Learn:/);
  for (let asked = 0; asked < 60 && !(await lesson.isVisible()); asked++) {
    const { text, answer } = await question(page);
    if (text.includes("plus") && answer > 10) await respond(page, 99);
    await respond(page, answer);
  }
  const { left, right, answer } = await question(page);
  await expect(lesson).toContainText(`${left} + ${right} = ${answer}.`);
  await expect(box(page, "Your answer")).toBeFocused();
  await expectSound(page, "trainer-lesson");
  await respond(page, answer);

  await page.reload();
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.getByText(/^The meadow/)).toBeVisible();
  await expect(words(page, "How old are you?")).toBeHidden();
  await expect(page.getByText("Adding within")).toHaveCount(0);
  await open(page, "progress");
  await expect(page.getByRole("link", { name: /^Practise: / }).first()).toHaveAccessibleName("Practise: Mint");
});

async function startAtStep(page, fragment) {
  await open(page, fragment);
  await button(page, "Start").click();
  for (let item = 0; item < 3; item++) await respond(page, (await waiting(page).textContent()).slice(5));
}

test("a child who guesses is told to take their time and shown the lesson, and gets nowhere", async ({ page }) => {
  await startAtStep(page, "trainer?step=10&seed=1");
  const bar = page.getByRole("progressbar", { name: "Today's practice" });
  const guess = async () => {
    const { answer } = await question(page);
    for (const response of [901, 902, 903]) await respond(page, response);
    return answer;
  };
  await respond(page, await guess());
  const progress = await bar.getAttribute("aria-valuenow");
  await respond(page, 904);
  await expect(words(page, "Take your time")).toBeVisible();
  await expect(page.getByText(/^Learn:/)).toBeVisible();
  await expectSound(page, "trainer-guessing");
  for (let asked = 0; asked < 8; asked++) {
    await respond(page, await guess());
    await expect(words(page, "Take your time")).toBeVisible();
  }
  await expect(bar).toHaveAttribute("aria-valuenow", progress);
  await open(page, "garden");
  await expect(page.getByText(/^\d+ sprouts?$/)).toHaveCount(0);
});

test("in the first steps a new fact comes with counters, which are counted by taps or by keys", async ({ page }) => {
  await giveVoices(page, [{ name: "Own English", lang: "en-GB", localService: true }]);
  await startAtStep(page, "trainer?path=1&speak=1&seed=1");
  await respond(page, (await question(page)).answer + 1);
  await expect(page.getByText(/^Hint: (Count again|Look at the sign)\.$/)).toBeVisible();
  while (!(await button(page, "Tap and count").isVisible()) || (await question(page)).answer < 3)
    await respond(page, (await question(page)).answer);
  const { answer } = await question(page);
  await expect(page.getByRole("button", { name: /^Counter \d+$/ })).toHaveCount(answer);
  for (const counter of [2, 2, 1]) await button(page, `Counter ${counter}`).click({ delay: 600 });
  await expect(box(page, "Your answer")).toBeFocused();
  await expectSound(page, "trainer-counters");
  for (let counted = 2; counted < answer; counted++) await button(page, "Tap and count").press("Enter");
  await expect(button(page, "Count again")).toBeFocused();
  const numbers = Array.from({ length: answer }, (_, place) => String(place + 1));
  expect((await spoken(page)).slice(-answer).map(({ text }) => text)).toEqual(numbers);
});

test("tables are picked on the start card", async ({ page }) => {
  await open(page, "trainer?path=1");
  await button(page, "Pick facts or tables").click();
  await page.getByRole("checkbox", { name: "Table of 7" }).check();
  await expect(page).toHaveURL(/#trainer\?tables=7$/);
  await expectSound(page, "trainer-tables");
  await button(page, "Start").click();
  for (let item = 0; item < 3; item++) await respond(page, (await waiting(page).textContent()).slice(5));
  for (let asked = 0; asked < 8; asked++) {
    const { left, right, answer } = await question(page);
    expect([left, right]).toContain(7);
    await respond(page, answer);
  }
});

test("a pupil's settings give a short session, within the link's numbers", async ({ page }) => {
  await addPupil(page, "Sam");
  await page.getByRole("checkbox", { name: /^Short sessions/ }).check();
  await expectSound(page, "tutor-settings");
  await open(page, "trainer?op=1&within=5");
  await expectSound(page, "trainer-start");
  await button(page, "Start").click();
  await expect(box(page, "Your answer")).toBeFocused();
  await expectSound(page, "trainer-typing");
  await respond(page, 99);
  await expect(words(page, "No. Please try again.")).toBeVisible();
  const { typed, asked } = await playSession(page);
  expect(asked).toHaveLength(20);
  expect(Math.max(...typed, ...asked.map(({ answer }) => answer))).toBeLessThanOrEqual(5);

  await button(page, "Keep practising").click();
  await respond(page, 98);
  await respond(page, 99);
  await expect(page.getByText(/^Hint:/)).toBeVisible();
  await expectSound(page, "trainer-help");
  await open(page, "progress");
  await expect(words(page, "Answered: 22")).toBeVisible();
  await radio(page, "My facts").click();
  await expect(radio(page, "Addition")).toBeChecked();
});

test("an assignment in the Trainer goes on where it was left, and ends at its goal", async ({ page }) => {
  await addPupil(page, "Maya");
  await open(page, "trainer?op=4&tables=2,5&goal=12&id=week1&limit=off");
  await button(page, "Start").click();
  for (let item = 0; item < 3; item++) await respond(page, (await waiting(page).textContent()).slice(5));
  for (let done = 0; done < 5; done++) await respond(page, (await question(page)).answer);
  await page.reload();
  await expect(words(page, "5 of 12 done")).toBeVisible();
  await button(page, "Start").click();
  const { asked } = await playSession(page, (_, earlier) => earlier.length === 0);
  expect(asked).toHaveLength(7);
  for (const { right } of asked) expect([2, 5]).toContain(right);
  await expect(words(page, "Right first time: 11 of 12")).toBeVisible();
  await expect(button(page, "Hand in")).toBeVisible();
  await expectSound(page, "trainer-goal");
});

test("Practice's answers count in the grid, which runs to 12 where that is set", async ({ page }) => {
  await addPupil(page, "Maya");
  await page.getByRole("checkbox", { name: "Tables to 12" }).check();
  await open(page, "progress");
  await expect(words(page, "Answered: 0")).toBeVisible();
  await expectSound(page, "progress-empty");
  await open(page, "practice?problems=12x11,6x7");
  for (const response of [132, 42, 132]) await respond(page, response);
  await open(page, "progress");
  await radio(page, "My facts").click();
  await expect(cell(page, "12 × 11: I know it")).toBeVisible();
  await expect(cell(page, "6 × 7: Learning")).toBeVisible();
  await radio(page, "Division").click();
  await expect(page.getByRole("gridcell")).toHaveCount(13 * 12);
});
