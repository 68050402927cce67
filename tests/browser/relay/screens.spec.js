// Each screen of the relay, at every size.
import { names, sent, signIn, tapPictures, test, turnOn, upToDate } from "../relay-support.js";
import { names as thirty } from "../simulated-class.js";
import { button, expect, expectFits, expectSound, open, question, respond, words } from "../support.js";
import { importNames, printedText } from "../teacher-support.js";
import { practise, waiting } from "../term-support.js";

test("a child's screens are sound", async ({ school, device }) => {
  const child = await device();
  await child.goto(school.link);
  await button(child, "Benedict").click();
  await tapPictures(child, school.pictures[names[0]]);
  await expect(words(child, "Those are not your pictures. Try again.")).toBeVisible();
  for (const picture of school.pictures[names[1]].slice(0, 2)) await button(child, picture).dblclick();
  await expectSound(child, "relay-pictures");
  await tapPictures(child, school.pictures[names[1]].slice(2));
  await button(child, "Start").click();
  await practise(child, 3);
  await button(child, "I need help").click();
  await expectSound(child, "relay-help");
  await child.reload();
  await sent(child);
  await expectSound(child, "relay-start");
  await button(child, "Start").click();
});

for (const language of ["es", "fr"]) {
  test(`the pictures and the desk fit in ${language}`, async ({ page, school, device }) => {
    const child = await device({ colorScheme: "dark" });
    await child.goto(`${school.link}&lang=${language}`);
    await button(child, "Chloé").click();
    await expect(child.getByRole("button", { name: "pizza" })).toBeVisible();
    await expectFits(child, `relay-pictures-${language}`);
    for (const route of ["class-link", "class-now"]) {
      await open(page, `teacher/${route}?lang=${language}`);
      await expect(
        page
          .getByText(/Chloé/)
          .or(page.getByRole("button", { name: /Chloé/ }))
          .first(),
      ).toBeVisible();
      await expectFits(page, `relay-${route}-${language}`);
    }
  });
}

test("the cards show the pictures, and the desk's pages are sound", async ({ page, school }) => {
  await expectSound(page, "relay-class-link");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await button(page, "Print personal cards").click();
  const cards = await printedText(page, "relay-cards");
  for (const name of names) expect(cards).toContain(school.pictures[name].join(""));
  await button(page, names[0]).click();
  await expect(button(page, "Give new pictures")).toBeVisible();
  await expectSound(page, "relay-own-link");
  await open(page, "teacher");
  await upToDate(page);
  await expectSound(page, "relay-overview");
});

test("Class now shows each state, and the projector no name", async ({ page, relay, device }) => {
  await importNames(page, thirty, "3B");
  const school = await turnOn(page, relay);
  await open(page, "teacher");
  await button(page, "Class now").click();
  const tile = (name) => page.getByRole("group", { name: "Class now" }).getByRole("group").filter({ hasText: name });
  const shows = (name, state) => expect(tile(name).getByText(state, { exact: true })).toBeVisible();
  const begin = async (name) => {
    const child = await device();
    await child.clock.install();
    await signIn(child, school, name);
    await shows(name, "not started");
    await button(child, "Start").press("Enter");
    await shows(name, "working");
    await practise(child, 0);
    while ((await waiting(child).textContent()).startsWith("Type"))
      await respond(child, (await waiting(child).textContent()).slice(5));
    return child;
  };

  const stuck = await begin("Ben O'Neil");
  for (let tries = 0; tries < 3; tries++) {
    await stuck.clock.fastForward(9000);
    await respond(stuck, (await question(stuck)).answer + 1);
  }
  await shows("Ben O'Neil", "stuck");

  const guesser = await begin("Dev Muñoz");
  for (let tries = 0; tries < 6; tries++) await respond(guesser, 900 + tries);
  await shows("Dev Muñoz", "guessing");

  const asker = await begin("Eve O'Neil");
  await button(asker, "I need help").click();
  await shows("Eve O'Neil", "needs help");

  const finisher = await begin("Gus Muñoz");
  await open(finisher, "practice?goal=3&id=three");
  await button(finisher, "Start").click();
  for (let answers = 0; answers < 3; answers++) {
    await finisher.clock.fastForward(25_000);
    await respond(finisher, (await question(finisher)).answer);
  }
  await shows("Gus Muñoz", "done");
  await expectSound(page, "relay-class-now");

  await button(asker, "I am fine now").click();
  await shows("Eve O'Neil", "working");
  await button(asker, "I need help").dblclick();
  await shows("Eve O'Neil", "needs help");
  await asker.reload();
  await shows("Eve O'Neil", "not started");
  await open(asker, "paper?level=y3&id=one");
  await button(asker, "Start").click();
  await shows("Eve O'Neil", "working");
  await open(stuck, "class");
  await button(stuck, "Sign out").click();
  await shows("Ben O'Neil", "not started");

  await button(page, "Show on the projector").click();
  await page.reload();
  await expect(page.getByText(/^[1-3] of 90 minutes$/)).toBeVisible();
  expect(await page.locator("#mirror").textContent()).not.toMatch(/Muñoz|Gus|Eve|stuck|working|done/);
  await expectSound(page, "relay-projector");

  await button(page, "Back").click();
  await relay.kill();
  await expect(words(page, "The relay cannot be reached just now.")).toBeVisible();
  await expect(words(page, "working")).toHaveCount(0);
});
