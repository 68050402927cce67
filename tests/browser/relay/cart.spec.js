// A week on a cart: a fresh profile for each child each day.
import { diskOf } from "../../relay/classes.js";
import { expectTotals, firstName, names, sent, signIn, test, turnOn, work } from "../relay-support.js";
import { box, button, expect, link, open, words } from "../support.js";
import { importNames, tableRows } from "../teacher-support.js";
import { practise, waiting } from "../term-support.js";

test("a week on a cart: every answer reaches the desk once, and the relay can read none", async ({
  page,
  relay,
  device,
}) => {
  test.setTimeout(600_000);
  const day = (number) => new Date(Date.now() + number * 86_400_000);
  const traffic = [];
  const listen = (context) =>
    context.on("requestfinished", async (request) => {
      if (request.method() !== "POST") return;
      const reply = await (await request.response())?.text().catch(() => "");
      traffic.push(`${request.url()} ${request.postData()} ${reply}`);
    });
  listen(page.context());
  await importNames(page, names, "Kingfishers");
  expect(traffic, "nothing is sent until the teacher turns it on").toEqual([]);
  const school = await turnOn(page, relay);
  await open(page, "teacher");

  const totals = names.map(() => 0);
  for (let today = 0; today < 5; today++) {
    for (const [place, name] of names.entries()) {
      const child = await device();
      listen(child.context());
      await child.clock.setSystemTime(day(today - 4));
      await child.goto(school.link);
      // The five taps.
      for (const control of [firstName(name), ...school.pictures[name], "Start"])
        await button(child, control).press("Enter");
      await expect(waiting(child)).toBeVisible();
      totals[place] += await practise(child, 4 + place + today);
      await open(child, "progress");
      await expect(words(child, `Answered: ${totals[place]}`)).toBeVisible();
      await sent(child);
      await child.context().close();
    }
  }

  // Nobody has touched the desk since Monday.
  await expect
    .poll(async () => (await tableRows(page)).map((row) => row.join(" ")), { timeout: 90_000 })
    .toEqual(totals.map((total) => expect.stringMatching(new RegExp(`\\b${total}\\b`))));
  await expect(words(page, "Practised: 3 of 3")).toBeVisible();
  await expectTotals(page, totals);

  const secrets = [
    ...names.flatMap((name) => name.split(" ")).filter((word) => word.length > 4),
    "Kingfishers",
    "answers",
    "trainer",
  ];
  const everything = diskOf(relay) + traffic.join("\n");
  expect(traffic.length).toBeGreaterThan(50);
  for (const secret of secrets) {
    const bytes = Buffer.from(secret);
    for (const form of [
      secret,
      bytes.toString("latin1"),
      bytes.toString("hex"),
      bytes.toString("base64url").slice(0, -1),
    ])
      expect(everything.includes(form), form).toBe(false);
  }
});

test("the garden, the stars, a purchase and an unfinished session follow the child", async ({ school, device }) => {
  const first = await device();
  await signIn(first, school, names[0]);
  await work(first, 30);
  await open(first, "shop");
  await first.getByRole("button", { name: /^Panda/ }).click();
  await open(first, "");
  const stars = await first
    .getByRole("link", { name: /^Shop: \d+/ })
    .evaluate((element) => element.ariaLabel ?? element.textContent);
  const garden = await first
    .getByRole("img", { name: /^My garden: / })
    .evaluate((element) => element.ariaLabel ?? element.textContent);
  await link(first, "Fact Trainer").click();
  await sent(first);
  await button(first, "Start").click();
  const share = (page) => page.getByRole("progressbar", { name: "Today's practice" }).getAttribute("aria-valuenow");
  const before = await share(first);
  expect(Number(before)).toBeGreaterThan(0);

  const second = await device();
  await signIn(second, school, names[0]);
  await button(second, "Start").click();
  expect(await share(second)).toBe(before);
  await open(second, "");
  await expect(link(second, stars)).toBeVisible();
  await expect(second.getByRole("img", { name: garden })).toBeVisible();
  await expect(link(second, "My companion")).toHaveAccessibleDescription("Panda");
});

test("a class that is under way keeps its work, from the desk and from each device", async ({
  page,
  relay,
  device,
}) => {
  await importNames(page, names);
  await open(page, "teacher/class-link");
  const oldLink = await box(page, "Link for the class").inputValue();
  const devices = [await device(), await device()];
  for (const [place, child] of devices.entries()) {
    await child.goto(oldLink);
    await button(child, firstName(names[place])).click();
    await work(child, 6);
  }
  // Ana's work has been handed in, and her device is then lost.
  await button(devices[0], "Show my code").click();
  await open(page, "teacher");
  await box(page, "Hand-in codes").fill(await box(devices[0], "Hand-in code").inputValue());
  await button(page, "Read codes").click();
  await expect(page.getByText(/was handed in/)).toBeVisible();

  const school = await turnOn(page, relay);
  await signIn(devices[1], school, names[1]);
  await sent(devices[1]);
  for (const name of names.slice(0, 2)) {
    const fresh = await device();
    await signIn(fresh, school, name);
    await open(fresh, "progress");
    await expect(words(fresh, "Answered: 6")).toBeVisible();
  }
  await expectTotals(page, [6, 6, 0]);

  // The old link is no way round the pictures.
  await button(devices[1], "Sign out").click();
  await devices[1].goto(oldLink);
  await button(devices[1], "Ana").click();
  await expect(button(devices[1], "I forgot my pictures")).toBeVisible();
});
