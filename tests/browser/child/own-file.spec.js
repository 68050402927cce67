// A class on a cart, with no relay.
import { box, button, expect, expectAnswered, expectSound, open, radio, test, watch, words } from "../support.js";
import { fileOf, importNames, pick, save } from "../teacher-support.js";
import { classLink, practise, waiting } from "../term-support.js";

test("a child carries on from their own file, and from nobody else's", async ({ page, browser }) => {
  await importNames(page, ["Ana Muñoz", "Ben O'Neil"]);
  const link = await classLink(page);
  await expect(box(page, "School key")).toHaveCount(0);
  await radio(page, "No, any device").click();
  await expect(page.getByText(/press “Open my file”, and carry on/)).toBeVisible();

  const sitDown = async (name) => {
    const context = await browser.newContext();
    await watch(context);
    const child = await context.newPage();
    await child.goto(link);
    await button(child, name).click();
    await expect(button(child, "Start")).toBeVisible();
    return child;
  };
  let file;
  for (const answered of [0, 5, 10]) {
    const child = await sitDown("Ana");
    if (file) {
      await pick(child, "Open my file", file);
      await expect(words(child, "The work of Ana is back on this device.")).toBeVisible();
      await pick(child, "Open my file", file);
    }
    await button(child, "Start").press("Enter");
    await practise(child, 5);
    await expectAnswered(child, answered + 5);
    file = await save(child, "Hand in");
    await child.context().close();
  }

  const ben = await sitDown("Ben");
  await pick(ben, "Open my file", file);
  await expect(ben.getByText(/is somebody else's file\. Nothing was changed\.$/)).toBeVisible();
  await pick(ben, "Open my file", fileOf("story.txt", "Once upon a time"));
  await expect(ben.getByText(/^story\.txt is not a complete hand-in file/)).toBeVisible();
  await expectSound(ben, "own-file");
  await expectAnswered(ben, 0);
  await ben.context().close();
});

test("I need help puts up a sign, the child can go on, and a plain host is asked nothing", async ({ page }) => {
  await open(page, "trainer?op=1");
  await button(page, "Start").click();
  await expect(waiting(page)).toBeVisible();
  const posts = [];
  page.on("request", (request) => request.method() === "GET" || posts.push(request.url()));
  await button(page, "I need help").click();
  await expect(words(page, "Help, please!")).toBeVisible();
  expect(await practise(page, 2)).toBe(2);
  await expect(button(page, "Check")).toBeInViewport({ ratio: 1 });
  await expectSound(page, "help-sign");
  await button(page, "I am fine now").click();
  await expect(words(page, "Help, please!")).toHaveCount(0);

  await open(page, `class?r=${["a", "b", "c"].map((digit) => digit.repeat(32)).join(".")}`);
  await expect(page.getByText(/^This class link works only in a browser, at the school's own address/)).toBeVisible();
  expect(posts).toEqual([]);
});
