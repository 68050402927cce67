import {
  box,
  button,
  expect,
  expectSound,
  frames,
  giveVoices,
  open,
  radio,
  spoken,
  tabsOpened,
  test,
  watch,
  words,
} from "../support.js";
import { drop, exported, fileOf, importNames, pick, save } from "../teacher-support.js";
import { classLink, practise, scan, waiting, zipOf } from "../term-support.js";

const monday = new Date("2026-03-09T10:00:00Z");
const dayOfWeek = (days) => new Date(monday.getTime() + days * 86_400_000);
const names = ["Ana Muñoz", "Ben O'Neil", "Sam Lee", "Sam Wright", "Zoe Young"];
const form = "https://docs.google.com/forms/d/e/1FAIpQLSexample/viewform?usp=pp_url&entry.1234=";

const workFor = (name) => `This work is for ${name.replace(/\.$/, "")}.`;

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

/** A browser profile of its own, which counts every press. */
async function newDevice(browser, viewport = { width: 1366, height: 650 }) {
  const context = await browser.newContext({ timezoneId: "UTC", viewport });
  const device = { complaints: await watch(context), presses: 0, page: await context.newPage() };
  await context.exposeBinding("countPress", () => device.presses++);
  await context.addInitScript(() => {
    addEventListener("pointerdown", () => window.countPress(), true);
    window.print = () => {};
  });
  device.visit = async (address, time) => {
    await device.page.clock.setFixedTime(time);
    await device.page.goto("about:blank");
    await device.page.goto(address);
  };
  device.pressesIn = async (steps) => {
    const before = device.presses;
    await steps(device.page);
    await frames(device.page);
    return device.presses - before;
  };
  device.close = async () => {
    await context.close();
    expect(device.complaints).toEqual([]);
  };
  return device;
}

/** A child takes a moment to find the next button, which keeps their taps from being one double tap. */
async function tap(page, name) {
  await button(page, name).waitFor();
  await page.keyboard.press("Shift");
  await button(page, name).click();
}

test("a whole week, with every press counted", async ({ browser, baseURL }) => {
  test.slow();
  const desk = await newDevice(browser);
  await desk.visit(`${baseURL}#teacher`, monday);
  const setUp = await desk.pressesIn(async (page) => {
    await box(page, "Class list").click();
    await page.keyboard.insertText(names.join("\n"));
    await tap(page, "Import");
    await tap(page, "Next: the plan and the link");
    await radio(page, "Grade 3").click();
    await radio(page, "4").click();
    await box(page, "Pre-filled address of your form").click();
    await page.keyboard.insertText(`${form}CODE`);
    await tap(page, "Copy link");
  });
  expect(setUp).toBe(7);
  const link = await box(desk.page, "Link for the class").inputValue();

  const work = async (device, day, name, picksName) => {
    await device.visit(link, dayOfWeek(day));
    const toFirstQuestion = await device.pressesIn(async (page) => {
      if (picksName) await tap(page, name);
      await expect(words(page, workFor(name))).toBeVisible();
      await tap(page, "Start");
      await waiting(page).waitFor();
    });
    expect(toFirstQuestion).toBe(picksName ? 2 : 1);
    await practise(device.page, 4);
  };
  const sent = {};
  const rows = [];
  const handIn = async (device, day, steps) => {
    await device.visit(link, dayOfWeek(day));
    expect(await device.pressesIn(steps)).toBeLessThanOrEqual(2);
  };

  // Ana has her own Chromebook, the two Sams share one, Ben's is wiped each night, and Zoe is away.
  const [anas, shared] = [await newDevice(browser), await newDevice(browser)];
  for (const day of [0, 1, 2, 3, 4]) {
    await work(anas, day, "Ana", day === 0);
    if (day % 2 === 1) continue;
    for (const name of ["Sam L.", "Sam W."]) {
      await work(shared, day, name, true);
      if (day < 4) continue;
      await handIn(shared, day, async (page) => {
        sent[`Week 1/${name}/work.json`] = (await save(page, "Hand in")).buffer;
      });
    }
    const wiped = await newDevice(browser);
    await work(wiped, day, "Ben", true);
    await handIn(wiped, day, (page) => tap(page, "Send to my teacher"));
    const opened = await tabsOpened(wiped.page);
    expect(opened.map((address) => address.slice(0, form.length))).toEqual([form]);
    rows.push(`"2026/03/${9 + day}","${opened[0].slice(form.length)}"`);
    await wiped.close();
  }
  await handIn(anas, 4, async (page) => {
    await tap(page, "Show my code");
    await tap(page, "Copy my code");
  });
  await expect(words(anas.page, "Days this week: 5")).toBeVisible();
  sent["Week 1/Ana/comment.txt"] = `here you go ${await box(anas.page, "Hand-in code").inputValue()} thanks`;
  sent["Week 1/Responses.csv"] = `"Timestamp","Code"\r\n${rows.join("\r\n")}`;
  sent["Week 1/Zoe/my cat.png"] = "\x89PNG";

  await desk.visit(`${baseURL}#teacher`, dayOfWeek(4));
  const friday = await desk.pressesIn(async (page) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Open hand-ins").click()]);
    await chooser.setFiles(zipOf("drive-download.zip", sent));
    await expect(words(page, "The work of 4 pupils was handed in.")).toBeVisible();
    await expect(words(page, "Came in: Ana Muñoz, Ben O'Neil, Sam Lee, Sam Wright")).toBeVisible();
    await expect(words(page, "Still missing: Zoe Young")).toBeVisible();
    await expect(
      words(page, "These files were skipped, because they hold no work: Week 1/Zoe/my cat.png"),
    ).toBeVisible();
    await expectSound(page, "term-drop");
    await tap(page, "Friday's page");
    await tap(page, "Print this page");
    await expect(page.locator("#print")).toContainText("Sam Wright●·●·●");
  });
  expect(friday).toBe(3);
  await tap(desk.page, "Back to the class");
  expect((await exported(desk.page)).map((row) => [row.Name, row.Answered, row["Days practised (last 7)"]])).toEqual([
    ["Ana Muñoz", "20", "5"],
    ["Ben O'Neil", "12", "3"],
    ["Sam Lee", "12", "3"],
    ["Sam Wright", "12", "3"],
    ["Zoe Young", "0", "0"],
  ]);
  for (const device of [desk, anas, shared]) await device.close();
});

test("a personal link holds one child and their settings, and gives one session a day", async ({ page, browser }) => {
  await importNames(page, names, "Room 3B");
  await expectSound(page, "term-first-steps");
  await classLink(page);
  await radio(page, "No skills").click();
  const link = await classLink(page);
  await expectSound(page, "term-link");
  await button(page, "Ben O'Neil").click();
  await page.getByRole("checkbox", { name: "Short sessions, untimed" }).click();
  await radio(page, "Taking away within 5").click();
  await expectSound(page, "term-own-plan");
  const own = await box(page, "Personal link").inputValue();
  expect(await classLink(page)).toBe(link);

  const home = await newDevice(browser);
  await home.visit(own, monday);
  await expect(words(home.page, "This work is for Ben.")).toBeVisible();
  await expect(words(home.page, "Ana")).toHaveCount(0);
  await tap(home.page, "Start");
  await practise(home.page, 1);
  await expect(waiting(home.page)).toContainText("minus");
  await home.page.reload();
  await tap(home.page, "Start");
  expect(await practise(home.page, 100)).toBe(19);
  await tap(home.page, "Show my code");
  await expectSound(home.page, "term-done");
  await home.visit(link, new Date("2026-03-09T23:59:00Z"));
  await expect(words(home.page, "Done for today")).toBeVisible();
  await expectSound(home.page, "term-done-with-names");
  await home.page.clock.setFixedTime(new Date("2026-03-10T00:01:00Z"));
  await button(home.page, "Start").waitFor();
  await open(home.page, "progress");
  await tap(home.page, "Show my code");
  await expectSound(home.page, "term-progress");

  const code = await box(home.page, "Hand-in code").inputValue();
  expect(code).toMatch(/^[A-Za-z][\w-]{1,5999}$/);
  await open(page, "teacher");
  await box(page, "Hand-in codes").fill(`${code.slice(0, -20)}\n${code}`);
  await button(page, "Read codes").click();
  await expect(words(page, "The work of 1 pupil was handed in.")).toBeVisible();
  await expect(page.getByText(/^A code from Ben O'Neil is cut short or altered/)).toBeVisible();
  await drop(page, [fileOf("responses.csv", `Time,Code\n1,${code}`)]);
  await expect(words(page, "Nothing new was handed in.")).toBeVisible();
  await expect(words(page, "Still missing: Ana Muñoz, Sam Lee, Sam Wright, Zoe Young")).toBeVisible();
  await pick(page, "Open hand-ins", zipOf("empty.zip", { "notes.txt": "Nothing" }));
  await expect(words(page, "empty.zip has no saved work or codes in it.")).toBeVisible();
  expect((await exported(page))[1].Answered).toBe("20");
  await home.close();
});

test("ZBar reads a class of 40 from the projector, and a child's link from their card", async ({ page, browser }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const firsts = "Alexandra Benjamin Charlotte Dominic Eleanor Francisco Gabriella Harrison Isabella <b>Jo".split(" ");
  await importNames(
    page,
    firsts.flatMap((first) => ["Okafor", "Olsen", "Nguyễn", "Smith"].map((last) => `${first} ${last}`)),
  );
  const link = await classLink(page);
  expect(link.length).toBeLessThanOrEqual(2000);
  await button(page, "Print personal cards").click();
  await page.emulateMedia({ media: "print" });
  const cards = page.locator("#print section");
  await expect(cards).toHaveCount(40);
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(5);
  if (process.env.SCREENSHOTS) await page.pdf({ format: "A4", path: `${process.env.SCREENSHOTS}/cards.pdf` });
  const name = await cards.nth(5).locator("h2").textContent();
  const personal = await scan(cards.nth(5).locator("svg").first());
  await page.emulateMedia({ media: "screen", colorScheme: "dark" });
  await button(page, "Show QR code").click();
  await frames(page);
  expect(await scan(page.getByRole("img", { name: "QR code of the link" }))).toBe(link);
  await expectSound(page, "term-projector");

  const phone = await newDevice(browser);
  await phone.visit(personal, monday);
  await expect(words(phone.page, workFor(name))).toBeVisible();
  await expectSound(phone.page, "term-card");
  await phone.visit(link, monday);
  await button(phone.page, "Start").waitFor();
  await expectSound(phone.page, "term-card-with-names");
  await phone.close();

  const fresh = await newDevice(browser);
  await fresh.visit(link, monday);
  await button(fresh.page, "Eleanor Ok.").waitFor();
  await expectSound(fresh.page, "term-names");
  // The second tap of a double one lands on the card that the first has brought.
  await button(fresh.page, "Charlotte N.").dblclick();
  await expect(words(fresh.page, "This work is for Charlotte N.")).toBeVisible();
  await fresh.visit(link.slice(0, -30), monday);
  await expect(fresh.page.getByText(/^This class link is cut short or altered/)).toBeVisible();
  await fresh.close();
});

test("only Google's and Microsoft's forms are taken, and the page says why", async ({ page }) => {
  const link = await classLink(page);
  const address = box(page, "Pre-filled address of your form");
  await address.fill("https://docs.google.com.example.org/forms/d/e/a/viewform?entry.1=CODE");
  await expect(page.getByText(/^This address is not used, because it is not an https address/)).toBeVisible();
  await address.fill("https://forms.gle/abc");
  await expect(page.getByText(/because it is not pre-filled/)).toBeVisible();
  await expect(box(page, "Link for the class")).toHaveValue(link);
  await address.fill("https://forms.office.com/Pages/ResponsePage.aspx?id=abc&r0123abcd=CODE");
  await expect(words(page, "Children now get the button “Send to my teacher”.")).toBeVisible();
  await expect(box(page, "Link for the class")).not.toHaveValue(link);
});

test("a kindergarten's plan reads aloud and shortens the session for everybody", async ({ page, browser }) => {
  await open(page, "teacher");
  await importNames(page, names);
  await classLink(page);
  await radio(page, "Kindergarten").click();
  await expect(page.getByRole("checkbox", { name: "Read aloud" })).toBeChecked();
  for (const name of ["Short sessions, untimed", "Stop at the last step, and only review"])
    await page.getByRole("checkbox", { name }).check();
  await expect(radio(page, "Kindergarten")).toBeChecked();
  await expectSound(page, "class-plan");
  await radio(page, "No skills").click();

  const child = await newDevice(browser);
  await giveVoices(child.page, [{ name: "Own English", lang: "en-GB", localService: true }]);
  await child.visit(await box(page, "Link for the class").inputValue(), monday);
  await tap(child.page, "Ana");
  await tap(child.page, "Start");
  expect(await practise(child.page, 100)).toBe(20);
  expect((await spoken(child.page)).filter(({ text }) => text.includes("How much is"))).toHaveLength(20);
  await child.close();
});
