// Whatever befalls the relay or the network, nothing is lost or doubled, and "Sent" is never false.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { alteredRelay, onDisk } from "../../relay/classes.js";
import {
  expectTotals,
  names,
  postedLink,
  relayCalls,
  sent,
  signIn,
  tapPictures,
  test,
  upToDate,
  work,
} from "../relay-support.js";
import { answerRightly, box, button, expect, expectAnswered, open, words } from "../support.js";
import { practise } from "../term-support.js";

const [ana, ben] = names;

async function notSent(page) {
  await expect(words(page, "Not sent yet")).toBeVisible();
  await expect(words(page, "Sent to your teacher")).toHaveCount(0);
}

test("with the relay killed a child practises, codes work, and all is sent after a restart", async ({
  page,
  relay,
  school,
  device,
}) => {
  const child = await device({ serviceWorkers: "allow" });
  await signIn(child, school, ana);
  await work(child, 3);
  await sent(child);
  await child.evaluate(() => navigator.serviceWorker.ready);
  await relay.kill();

  await child.goto(school.link);
  await child.reload();
  await work(child, 5);
  await notSent(child);
  await button(child, "Show my code").click();
  await open(page, "teacher");
  await expect(page.getByText(/^The relay cannot be reached just now\./)).toBeVisible();
  await box(page, "Hand-in codes").fill(await box(child, "Hand-in code").inputValue());
  await button(page, "Read codes").click();
  await expectTotals(page, [8, 0, 0]);
  await open(child, "practice");
  await answerRightly(child, 2);
  await open(child, "progress");
  await notSent(child);

  await relay.restart();
  await sent(child);
  await expectTotals(page, [10, 0, 0]);
});

test("a child who cannot sign in practises as a guest, and claims that work", async ({ page, school, device }) => {
  const child = await device();
  await child.goto(school.link);
  await button(child, "Ana").click();
  await child.route(relayCalls, (route) => route.abort());
  await tapPictures(child, school.pictures[ana]);
  await expect(child.getByText(/^Your class cannot be reached/)).toBeVisible();
  await button(child, "I forgot my pictures").click();
  await expect(words(child, "This work is for Guest.")).toBeVisible();
  await button(child, "Start").press("Enter");
  await practise(child, 4);

  await child.unroute(relayCalls);
  await button(child, "Change pupil").click();
  await signIn(child, school, ana, "");
  await button(child, "Yes, move the answers").click();
  await sent(child);
  await expectTotals(page, [4, 0, 0]);
  const next = await device();
  await signIn(next, school, ana);
  await expectAnswered(next, 4);
});

test("work without pictures is offered to the child who tapped their name, on any day, and to nobody else", async ({
  page,
  school,
  device,
}) => {
  const cart = await device();
  await cart.clock.setSystemTime(Date.now() - 86_400_000);
  await cart.goto(school.link);
  await button(cart, "Benedict").click();
  await button(cart, "I forgot my pictures").click();
  await button(cart, "Start").press("Enter");
  await practise(cart, 4);
  await cart.reload();
  await signIn(cart, school, ana, "");
  await expect(button(cart, "Start")).toBeVisible();
  await expect(button(cart, "Yes, move the answers")).toHaveCount(0);

  await cart.clock.setSystemTime(Date.now());
  await cart.reload();
  await signIn(cart, school, ben, "");
  await button(cart, "Yes, move the answers").click();
  await expectTotals(page, [0, 4, 0]);
});

test("a sitting that the teacher gives away while it goes on follows whole", async ({ page, school, device }) => {
  const child = await device();
  await signIn(child, school, ana);
  await open(child, "practice");
  await answerRightly(child, 3);
  await expectTotals(page, [3, 0, 0]);
  await child.route(relayCalls, (route) => route.abort());
  await page.getByRole("table").getByRole("button", { name: ana }).click();
  await page.getByRole("checkbox", { name: /3 answers/ }).click();
  await button(page, "Give to another pupil").click();
  await button(page, ben).click();
  await expectTotals(page, [0, 3, 0]);
  await answerRightly(child, 4);
  await child.unroute(relayCalls);
  await expectTotals(page, [0, 7, 0]);
  const own = await device();
  await signIn(own, school, ben);
  await expectAnswered(own, 7);
});

test("a slow relay holds up no question, and a lost reply doubles nothing", async ({ page, school, device }) => {
  const child = await device();
  await signIn(child, school, ana);
  const held = [];
  await child.route(relayCalls, (route) => void held.push(route));
  await work(child, 6);
  await notSent(child);

  // The relay stores each of these, and the child never hears.
  let lost = 0;
  const loseReply = async (route) => {
    await route.fetch();
    lost++;
    await route.abort();
  };
  await child.route(relayCalls, loseReply);
  for (const route of held) await loseReply(route);
  await expect.poll(() => lost).toBeGreaterThan(held.length + 1);
  await notSent(child);
  await expectTotals(page, [6, 0, 0]);

  await child.unrouteAll({ behavior: "ignoreErrors" });
  await sent(child);
  await expectTotals(page, [6, 0, 0]);
});

test("a school's filter that answers in the relay's place is not taken for it", async ({ school, device }) => {
  const child = await device();
  await signIn(child, school, ana);
  await child.route(relayCalls, (route) =>
    route.fulfill({ contentType: "text/html", body: "<h1>Log in to the Wi-Fi</h1>" }),
  );
  await work(child, 2);
  await expect(words(child, "Your work waits here, and will be sent as soon as it can be.")).toBeVisible();
  await notSent(child);
});

test.describe("a relay with little room", () => {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  test.use({ relayFolder: ({}, use) => use(alteredRelay([/logBytes: [^,]*,/, "logBytes: 2000,"])) });

  test("says so to the child, whose file still has everything", async ({ school, device }) => {
    const child = await device();
    await signIn(child, school, ana);
    await work(child, 60);
    await expect(
      words(child, "There is no room to send your work. Tell your teacher, and press Hand in."),
    ).toBeVisible();
    await notSent(child);
    await button(child, "Sign out").click();
    await expect(child.getByText(/Unsent work is kept on this device\./)).toBeVisible();
    await signIn(child, school, ana);
    await expectAnswered(child, 60);
  });
});

test("a week offline, while the child also works on another device", async ({ page, school, device }) => {
  const [home, cart] = [await device({ serviceWorkers: "allow" }), await device()];
  await signIn(home, school, ana);
  await home.evaluate(() => navigator.serviceWorker.ready);
  await home.context().setOffline(true);
  for (let day = 0; day < 7; day++) {
    await home.clock.setSystemTime(Date.now() + (day - 6) * 86_400_000);
    await home.goto(school.link);
    await home.reload();
    await work(home, 3);
    await notSent(home);
  }
  await signIn(cart, school, ana);
  await work(cart, 4);
  await sent(cart);

  await home.context().setOffline(false);
  await sent(home);
  await expect(words(home, "Answered: 25")).toBeVisible();
  await expectTotals(page, [25, 0, 0]);
});

test("two devices and a second tab work at once", async ({ page, school, device }) => {
  const pages = [await device(), await device()];
  for (const child of pages) await signIn(child, school, ana);
  pages.push(await pages[0].context().newPage());
  for (const child of pages) await open(child, "practice");
  for (let turn = 0; turn < 5; turn++) for (const child of pages) await answerRightly(child, 2);
  for (const child of pages) {
    await open(child, "progress");
    await sent(child);
  }
  await expectTotals(page, [30, 0, 0]);
  for (const child of pages) {
    await child.reload();
    await expect(words(child, "Answered: 30")).toBeVisible();
  }
});

test("a damaged entry is sent again by a device that has it", async ({ page, relay, school, device }) => {
  await open(page, "");
  const child = await device();
  await signIn(child, school, ana);
  await work(child, 5);
  await sent(child);
  await child.goto("about:blank");
  await onDisk(relay, "UPDATE entries SET sealed = 'AAAA' || substr(sealed, 5)");
  await open(page, "teacher");
  await expect(page.getByText(/^The relay lost some of the work of these pupils: Ana Muñoz\. /)).toBeVisible();

  await child.goto(school.link);
  await expectTotals(page, [5, 0, 0]);
});

test("a relay that has lost its disk is filled again, under the same link", async ({ page, relay, school, device }) => {
  const child = await device();
  await signIn(child, school, ben);
  await work(child, 5);
  await sent(child);
  await expectTotals(page, [0, 5, 0]);
  await relay.kill();
  rmSync(join(relay.data, "classes"), { recursive: true });
  await relay.restart();

  await child.goto(school.link);
  await expect(child.getByText(/^This link no longer sends work/)).toBeVisible();
  await work(child, 2);
  await expect(words(child, "Answered: 7")).toBeVisible();
  await expect(words(child, "Sent to your teacher")).toHaveCount(0);

  await open(page, "teacher/class-link");
  await box(page, "School key").fill(relay.schoolKey);
  await button(page, "Send work automatically").click();
  await upToDate(page);
  expect(await postedLink(page)).toBe(school.link);
  await signIn(child, school, ben);
  await sent(child);
  await expectTotals(page, [0, 7, 0]);
});
