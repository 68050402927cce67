import { afterATerm, afterAWeek, welcomeMaya } from "../simulated-gardener.js";
import {
  addPupil,
  answerRightly,
  box,
  button,
  expect,
  expectSound,
  frames,
  giveVoices,
  link,
  open,
  radio,
  respond,
  spoken,
  tabTo,
  test,
  words,
} from "../support.js";
import { practise } from "../term-support.js";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

const plant = (page, name) => page.getByRole("gridcell", { name });
const picture = (page, name) => page.getByRole("img", { name });

/** How many of the element's pixels have about this colour. */
async function pixelsLike(page, element, colour) {
  await frames(page);
  const png = await element.screenshot();
  return page.evaluate(
    async ([bytes, wanted]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((_, i) => i % 4 === 0 && wanted.every((value, j) => Math.abs(data[i + j] - value) < 12))
        .length;
    },
    [[...png], colour],
  );
}
const leafGreen = [0x86, 0xd7, 0x2f];

test("a new child's Home has one big button, and the first session plants their garden", async ({ page }) => {
  await addPupil(page, "Ana");
  await open(page);
  await expect(page.getByText("Hello, Ana! Let's plant your garden.")).toBeVisible();
  await expect(words(page, "Days this week: 0 of 5")).toBeVisible();
  await expect(radio(page, "Español")).toHaveCount(0);
  await expectSound(page, "home-new");
  await link(page, "Fact Trainer").click();
  await open(page, `${new URL(page.url()).hash.slice(1)}&skills=0`);
  await button(page, "5").click();
  await button(page, "Start").click();
  await practise(page, 150);
  await expect(page.getByText(/^You grew \d+ flowers/)).toBeVisible();
  await expect(picture(page, "5 new stars")).toBeVisible();
  await expectSound(page, "what-grew");
  const grown = await page.getByText(/^You grew/).textContent();
  await link(page, "My progress").click();
  await expect(page.getByText(grown)).toBeVisible();
  await link(page, "Home").click();
  await expect(page.getByText("You have practised today.")).toBeVisible();
  await expect(words(page, "Days this week: 1 of 5")).toBeVisible();
  await expect(link(page, "Shop: 5")).toBeVisible();
});

test("a plant shows its fact and its lesson, and its bed is practised, by keyboard", async ({ page }) => {
  await afterAWeek(page);
  await open(page);
  await expect(words(page, "Days this week: 4 of 5")).toBeVisible();
  await expectSound(page, "home-week");
  await link(page, "My progress").click();
  await expect(plant(page, /^2 \+ 3: (Flower|Sprout)/)).toBeVisible();
  await expect.poll(() => pixelsLike(page, page.getByRole("grid").first(), leafGreen)).toBeGreaterThan(200);
  await expectSound(page, "garden-week");

  await tabTo(page, page.getByRole("gridcell").first());
  await page.keyboard.press("ArrowRight");
  const name = await page.locator(":focus").textContent();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: `${name.split(":")[0]} =` })).toBeVisible();
  await expect(page.getByText(/^Learn:/)).toBeVisible();
  await expectSound(page, "garden-plant");
  await button(page, "Back").press("Enter");
  await expect(plant(page, name)).toBeFocused();

  await link(page, "Practise: Bamboo").press("Enter");
  await expect(page.getByText("Bamboo")).toBeVisible();
  await button(page, "Start").press("Enter");
  await practise(page, 3);
  await expect(page.getByText(/^How much is (\d+ times (5|10)|(5|10) times \d+)\?$/)).toBeVisible();
});

test("after a term, finished beds have animals and certificates, and the grid is one tap away", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await afterATerm(page);
  await open(page);
  await expect(page.getByRole("img", { name: /^My garden: .* A snail\. A bee\. .* Castle/ })).toBeVisible();
  await expectSound(page, "home-term");
  await link(page, "My progress").click();
  await expect(plant(page, /Flower, thirsty$/).first()).toBeVisible();
  await expectSound(page, "garden-term");
  await expect(page.getByRole("button", { name: /^Print the certificate/ })).toHaveCount(6);
  await button(page, "Print the certificate: Willow").click();
  await expect(page.locator("#print")).toContainText(/Maya.*21 facts.*Willow \(Addition\).*A snail/);
  const pdf = await page.pdf(process.env.SCREENSHOTS && { path: `${process.env.SCREENSHOTS}/certificate.pdf` });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect((await page.pdf({ landscape: true })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

  await page.getByRole("gridcell").first().click();
  await expect(page.getByText(/^Learn: /)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  await page.goForward();
  await button(page, "Back").click();
  await expect(page.getByText(/^\d+ stars earned$/)).toBeVisible();
  await expect(page.getByRole("link", { name: /^Shop: \d+$/ })).toBeVisible();
  await radio(page, "My facts").click();
  await expect(page.getByRole("grid", { name: /my facts/ })).toBeVisible();
});

test("stars buy what a child has tried on, a double tap buys once, and the companion goes everywhere", async ({
  page,
}) => {
  await welcomeMaya(page, 3);
  await open(page);
  await link(page, "My companion").click();
  await button(page, "Koala").click();
  await expectSound(page, "shop-companions");
  const stars = Number((await page.getByRole("heading", { name: /stars$/ }).textContent()).match(/\d+/));
  await radio(page, "Dress up").click();
  await button(page, "Crown").click();
  await expect(words(page, `Crown: you need ${50 - stars} more stars.`)).toBeVisible();
  await button(page, "Sun hat").click();
  await expect(picture(page, "Koala, Sun hat")).toBeVisible();
  await expectSound(page, "shop-dress");
  await button(page, "Buy for 10 stars").dblclick();
  await expect(words(page, `You have ${stars - 10} stars`)).toBeVisible();
  await radio(page, "My garden").click();
  await button(page, "Mushroom").press("Enter");
  await page.keyboard.press("Enter");
  await expect(words(page, "Mushroom: it's yours!")).toBeVisible();
  await expectSound(page, "shop-garden");
  await button(page, "Undo").click();
  await page.reload();
  await expect(words(page, `You have ${stars - 10} stars`)).toBeVisible();
  await expect(picture(page, "Koala, Sun hat")).toBeVisible();
  await open(page);
  await expect(link(page, "My companion")).toHaveAttribute("aria-description", "Koala");
});

test("the first question waits for no picture, and they come when they can", async ({ page }) => {
  await page.route("**/illustrations-*", (route) => route.abort());
  await page.route("**/service-worker.js", (route) => route.abort());
  await open(page, "practice?problems=1+1,1+2");
  await answerRightly(page, 2);
  await expect(words(page, "Correct: 2")).toBeVisible();
  await page.unroute("**/illustrations-*");
  await open(page, "garden");
  await expect.poll(() => pixelsLike(page, plant(page, "1 + 1: Sprout"), leafGreen)).toBeGreaterThan(50);
});

test("praise stands over the next question, where it is not taken for that one's verdict", async ({ page }) => {
  await open(page, "practice?problems=6x7,8x9");
  await respond(page, 42);
  const praise = await words(page, "Very good!").boundingBox();
  expect(praise.y + praise.height).toBeLessThanOrEqual((await picture(page, "8 × 9").boundingBox()).y);
  await open(page, "practice");
  for (const name of ["Operation", "Grade level"])
    await expect(page.getByRole("radiogroup", { name })).toBeInViewport({ ratio: 1 });
});

test("the grid shows the tables of 11 and 12 once they have been practised", async ({ page }) => {
  await open(page, "practice?problems=12x11");
  await respond(page, 132);
  await open(page, "progress");
  await radio(page, "My facts").click();
  await expect(plant(page, "12 × 11: Learning")).toBeVisible();
  await expect(picture(page, "Week by week, ending with this week: 0, 0, 0, 0, 0, 1")).toHaveCount(2);
});

test("in a game for two, only the player who wants it is read to", async ({ page }) => {
  await giveVoices(page, [{ name: "Own English", lang: "en-US", localService: true }]);
  await addPupil(page, "Ben");
  await page.getByRole("checkbox", { name: "Read aloud" }).click();
  await addPupil(page, "Ana");
  await open(page, "race?opponent=friend");
  await button(page, "Choose a friend").click();
  await button(page, "Ben").click();
  await button(page, "Start").click();
  await expect(box(page, "Your answer")).toBeFocused();
  const questions = async () => (await spoken(page)).filter(({ text }) => text.includes("How much is"));
  while (await box(page, "Your answer").isVisible()) await answerRightly(page);
  expect(await questions()).toEqual([]);
  await button(page, "Go!").click();
  await expect.poll(questions).toHaveLength(1);
});
