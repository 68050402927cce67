// A school whose site is served by the real relay, and its devices.
import { builtRelay, startRelay } from "../relay/host.js";
import { test as base, box, button, expect, open, radio, watch, words } from "./support.js";
import { exported, importNames } from "./teacher-support.js";
import { practise } from "./term-support.js";

export const names = ["Ana Muñoz", "Benedict O'Neil", "Chloé Featherstone"];
export const firstName = (name) => name.split(" ")[0];

export const test = base.extend({
  relayFolder: [builtRelay, { option: true }],
  relay: async ({ relayFolder }, use) => {
    const relay = await startRelay({ folder: relayFolder });
    await use(relay);
    await relay.kill();
  },
  baseURL: ({ relay }, use) => use(relay.url),

  /** Gives a page on a fresh profile, as a Chromebook off the cart is. */
  device: async ({ browser, relay }, use) => {
    const contexts = [];
    const complaints = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: relay.url, serviceWorkers: "block", ...options });
      contexts.push(context);
      complaints.push(await watch(context));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(complaints.flat()).toEqual([]);
  },

  /** The class of `names`, with its relay on. `page` is its desk. */
  school: async ({ page, relay }, use) => {
    await importNames(page, names, "3B");
    await use(await turnOn(page, relay));
  },
});

export const relayCalls = "**/relay/*";

export async function passwords(desk) {
  await button(desk, "Picture passwords").click();
  const lines = desk.getByRole("group", { name: "Picture passwords" }).getByText(/: /);
  await expect(lines.first()).toBeVisible();
  const pairs = (await lines.allTextContents()).map((line) => line.split(": "));
  return Object.fromEntries(pairs.map(([name, pictures]) => [name, pictures.split(", ")]));
}

export async function postedLink(desk) {
  await expect(box(desk, "Link for the class")).toHaveValue(/#class\?r=/);
  return box(desk, "Link for the class").inputValue();
}

export async function turnOn(desk, relay) {
  await open(desk, "teacher/class-link");
  // These tests' children answer only facts.
  await radio(desk, "No skills").click();
  await box(desk, "School key").fill(relay.schoolKey);
  await button(desk, "Send work automatically").click();
  const school = { link: await postedLink(desk), pictures: await passwords(desk) };
  await upToDate(desk);
  return school;
}

export const upToDate = (desk) => expect(words(desk, "Up to date with the relay.")).toBeVisible();
export const sent = (page) => expect(words(page, "Sent to your teacher")).toBeVisible();

export async function tapPictures(page, pictures) {
  // By key, since a test is quicker than the double tap that the page ignores.
  for (const picture of pictures) await button(page, picture).press("Enter");
}

export async function signIn(page, school, name, link = school.link) {
  if (link) await page.goto(link);
  await button(page, firstName(name)).click();
  await tapPictures(page, school.pictures[name]);
  await expect(words(page, `This work is for ${firstName(name)}.`).or(words(page, "Done for today"))).toBeVisible();
}

/** Answers so many questions, and comes back to the start card. */
export async function work(page, questions) {
  await button(page, "Start").press("Enter");
  expect(await practise(page, questions)).toBe(questions);
  await open(page, "progress");
}

/** Waits until the open desk's table, or a desk that is opened now, has these totals, in the order of the names. */
export async function expectTotals(desk, totals) {
  await open(desk, "teacher");
  await expect
    .poll(async () => (await exported(desk)).map((row) => Number(row.Answered)), { timeout: 60_000 })
    .toEqual(totals);
}

/** Every record that the device has stored, as text. */
export const storedText = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
    const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name).getAll());
    const values = await Promise.all(stores.map(done));
    database.close();
    return JSON.stringify([values, { ...localStorage }]);
  });
