import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readCatalogue } from "../../../scripts/lib/catalogue.mjs";
import { serve } from "../../../scripts/lib/server.mjs";
import {
  box,
  button,
  expect,
  expectFits,
  expectSound,
  giveVoices,
  holdBack,
  link,
  open,
  radio,
  respond,
  spoken,
  test,
  words,
} from "../support.js";
import { drop, pick, save, simulatedHandIn } from "../teacher-support.js";

const site = fileURLToPath(new URL("../../../build/site", import.meta.url));
// The languages come from the source, so that one whose catalogue is missing from the site fails.
const languages = readdirSync(new URL("../../../src/app/words", import.meta.url)).flatMap(
  (name) => name.match(/^\w+(?=\.po$)/) ?? [],
);

test("the samples below cover every language", () => {
  expect(languages).toEqual(samples.map(({ code }) => code));
});

const expectLanguage = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", code);

const samples = [
  {
    code: "es",
    locale: "es-MX",
    loading: "Cargando…",
    failed: "No se pudo descargar",
    question: "¿Cuánto es 6 por 7?",
    retry: "No. Prueba otra vez. Pista: ¿Hiciste una suma? Mira el signo.",
    none: "0 estrellas",
  },
  {
    code: "fr",
    locale: "fr-CA",
    loading: "Chargement…",
    failed: "n’a pas pu être téléchargé",
    question: "Combien font 6 fois 7\u00A0?",
    retry: "Non. Essaie encore. Indice\u00A0: As-tu fait une addition\u00A0? Regarde le signe.",
    none: "0 étoile",
  },
];

for (const { code, locale, loading, failed, question, retry, none } of samples) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });

    test("gets its language from the first word on, and sends for it before the program has come", async ({ page }) => {
      const fetched = [];
      page.on("request", (request) => request.url().endsWith(".bin") && fetched.push(request.url()));
      const release = await holdBack(page, "**/*.wasm");
      await page.addInitScript(() => {
        new MutationObserver(() => {
          window.firstWords ||= document.getElementById("mirror")?.textContent;
        }).observe(document, { childList: true, subtree: true });
      });
      await page.goto("./#practice?problems=6x7", { waitUntil: "commit" });
      await expect(words(page, loading)).toBeVisible();
      await expectLanguage(page, code);
      await expect.poll(() => fetched).toEqual([expect.stringContaining(`/pupil-${code}-`)]);
      release();
      await expect(words(page, question)).toBeVisible();
      expect(await page.evaluate(() => window.firstWords)).toContain(question);
      await expectLanguage(page, code);
      expect(fetched).toHaveLength(1);
      // Zero is plural in Spanish, and singular in French.
      await open(page, "progress");
      await expect(words(page, none)).toBeVisible();
    });

    test("is told in its language that the download failed", async ({ page }) => {
      await page.route("**/tallystick-*.js", (route) => route.abort());
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText(failed);
    });

    test("is read to in its language, by a voice of that language", async ({ page }) => {
      await giveVoices(
        page,
        ["en-US", "es-MX", "fr-CA"].map((lang) => ({ name: `Own ${lang}`, lang, localService: true })),
      );
      await open(page, "practice?problems=6x7&speak=1");
      const voice = { voice: `Own ${locale}`, lang: locale };
      await expect.poll(() => spoken(page)).toEqual([{ text: question, ...voice }]);
      await respond(page, 13);
      expect((await spoken(page)).at(-1)).toEqual({ text: `${retry} ${question}`, ...voice });
    });
  });
}

test.describe("a browser set to French", () => {
  test.use({ locale: "fr-FR" });

  test("gives way to the setting, and that to the link, in the notice as in the program", async ({ page }) => {
    const expectAfterReload = async (code, loading, practice) => {
      await page.reload();
      await expect(link(page, practice)).toBeVisible();
      await expect(page.locator("#loading")).toHaveText(loading);
      await expectLanguage(page, code);
    };
    await open(page);
    await button(page, "Langue et couleurs").click();
    await radio(page, "Español").click();
    await expectLanguage(page, "es");
    await expectAfterReload("es", "Cargando…", "Práctica");
    await open(page, "lang=en");
    await expectLanguage(page, "en");
    await expectAfterReload("en", "Loading…", "Practice");
    await open(page, "?lang=en&amp;LANG=FR-ca");
    await expectAfterReload("fr", "Chargement…", "Exercices");
    await open(page, "?lang=xx");
    await expectAfterReload("es", "Cargando…", "Práctica");
    await expect(page.getByText("Este enlace tiene lang=xx")).toBeVisible();
  });
});

test("choosing a language keeps the focus, and leaves no notice in the old one", async ({ page }) => {
  await open(page, "nowhere");
  await expect(page.getByText("There is no page called")).toBeVisible();
  await button(page, "Language and colours").click();
  await radio(page, "Español").focus();
  await page.keyboard.press("Space");
  await expectLanguage(page, "es");
  await expect.soft(radio(page, "Español")).toBeFocused();
  await expect(page.getByText("There is no page called")).toHaveCount(0);
});

test("after one visit in English, every language works with no network", async ({ page }) => {
  const host = await serve(site);
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.close();
  for (const { code, question } of samples) {
    await page.goto(`${host.url}#practice?problems=6x7&lang=${code}`);
    await page.reload();
    await expect(words(page, question)).toBeVisible();
  }
});

test("a language that does not arrive leaves English, and a message", async ({ page }) => {
  await page.route("**/*.bin", (route) => route.abort());
  await open(page, "practice?problems=6x7&lang=es");
  await expect(words(page, "How much is 6 times 7?")).toBeVisible();
  await expect(page.getByText("That language could not be loaded")).toBeVisible();
  await expectLanguage(page, "en");
});

test("a language that hangs gives English, and can be tried again", async ({ page }) => {
  await page.route("**/*.bin", () => {});
  await page.goto("./#practice?problems=6x7&lang=es", { waitUntil: "commit" });
  await expect(words(page, "How much is 6 times 7?")).toBeVisible();
  await page.route("**/*.bin", (route) => route.continue());
  await button(page, "Try again").click();
  await expectLanguage(page, "es");
  await expect(page.getByRole("button", { name: /Try again|Reintentar/ })).toHaveCount(0);
});

/** The browser draws a text box's hint, and cuts it off without a sign. */
const clippedPlaceholders = (page) =>
  page.locator("#mirror input[placeholder]").evaluateAll((boxes) => {
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    return boxes.flatMap((one) => {
      const { paddingLeft, paddingRight } = getComputedStyle(one);
      const { fontSize, fontFamily } = getComputedStyle(one, "::placeholder");
      ruler.font = `${fontSize} ${fontFamily}`;
      const room = one.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      return ruler.measureText(one.placeholder).width > room ? [`cut short: ${one.placeholder}`] : [];
    });
  });

// These walk through every screen in each language that the site has, naming the controls by their English.
for (const code of languages) {
  const catalogue = readdirSync(site).find((name) => name.startsWith(`${code}-`));
  const entries = readCatalogue(readFileSync(`${site}/${catalogue}`));
  const inWords = (english, ...values) =>
    entries
      .find((entry) => entry.english[0] === english)
      .translated[0].replace(/\{(\d)\}/g, (_, index) => values[index]);

  test.describe(`in ${code}`, () => {
    test.use({ locale: code });
    test.slow();

    const fits = (page, label) => expectFits(page, `${code}-${label}`, clippedPlaceholders);
    const press = (page, ...english) =>
      button(page, inWords(...english))
        .first()
        .click();
    const choose = (page, english) => radio(page, inWords(english)).click();
    const fill = (page, english, text) => box(page, inWords(english)).fill(text);
    const expectWords = (page, ...english) => expect(words(page, inWords(...english))).toBeVisible();

    test("Home, Practice, Pupils, the Trainer and My progress fit", async ({ page }) => {
      await giveVoices(page, [{ name: "Own", lang: code, localService: true }]);
      await open(page);
      await expectSound(page, `${code}-home`);
      await open(page, "practice?op=9&speak=1");
      await fits(page, "notices");
      await open(page, "practice");
      await respond(page, "4 2");
      await fits(page, "practice");
      await open(page, "practice?problems=503-127");
      await respond(page, 476);
      await fits(page, "hint");
      for (const wrong of [1, 2]) await respond(page, wrong);
      await fits(page, "steps");
      await press(page, "Change pupil");
      await fill(page, "Pupil's name", "Maximiliana");
      await fits(page, "picker");
      await press(page, "Add pupil");
      await fits(page, "move-answers");
      await open(page, "pupils");
      await fits(page, "pupils");
      await press(page, "Rename");
      await fits(page, "rename");
      await open(page, "practice?problems=6x7&goal=1&id=week1");
      await fits(page, "assignment");
      await press(page, "Start");
      await respond(page, 42);
      await press(page, "Hand in");
      await fits(page, "goal");
      await open(page, "pupils");
      await page.getByRole("checkbox", { name: inWords("Short sessions, untimed") }).check();
      await open(page, "trainer?op=1&within=5&speak=1");
      await fits(page, "trainer-start");
      await press(page, "Start");
      await fits(page, "trainer");
      const done = words(page, inWords("Done for today"));
      const asked = new RegExp(
        `^(${[inWords("Type {0}", "#"), inWords("How much is {0} plus {1}?", "#", "#")].join("|")})$`
          .replaceAll("?", "\\?")
          .replaceAll("#", "\\d+"),
      );
      while (!(await done.isVisible())) {
        const numbers = (await page.getByText(asked).textContent()).match(/\d+/g);
        await respond(page, Number(numbers[0]) + Number(numbers[1] ?? 0));
      }
      await fits(page, "trainer-summary");
      await open(page, "progress");
      await fits(page, "progress");
    });

    test("the race fits", async ({ page }) => {
      await open(page, "race?op=1&within=5&opponent=friend");
      await fits(page, "race-start");
      await press(page, "Start");
      const asked = new RegExp(inWords("How much is {0} plus {1}?", "\\d+", "\\d+").replace(/\?$/, ""));
      for (let turn = 0; turn < 4; turn++) {
        if (turn > 0) await press(page, "Go!");
        if (turn === 1) await fits(page, "race-asking");
        for (let i = 0; i < 4; i++) {
          const [left, right] = (await page.getByText(asked).textContent()).match(/\d+/g);
          await respond(page, Number(left) + Number(right));
        }
      }
      await expect(button(page, inWords("Race again"))).toBeVisible();
      await fits(page, "race-over");
    });

    test("the games fit", async ({ page }) => {
      await open(page, "high-total?seed=1");
      await fits(page, "dice-start");
      await press(page, "Roll");
      await fits(page, "dice");
      await choose(page, "Add it yourself");
      await press(page, "Roll");
      await respond(page, 99);
      await fits(page, "dice-adding");
      await choose(page, "What comes up most?");
      await press(page, "Roll {0}", 1000);
      await fits(page, "dice-chart");
      await open(page, "sticks");
      await fits(page, "sticks-start");
      await open(page, "sticks?start=1000000&opponent=friend");
      await respond(page, 123456);
      await fits(page, "sticks-friend");
      await open(page, "sticks?start=9&opponent=perfect");
      await respond(page, 1);
      await respond(page, 9);
      await press(page, "Hint");
      await fits(page, "sticks");
      await fill(page, "Sticks to take", "");
      for (let turn = 0; turn < 3; turn++) await respond(page, 1);
      await expectWords(page, "Computer won");
      await fits(page, "sticks-lost");
      await press(page, "Watch the replay");
      await fits(page, "sticks-replay");
    });

    test("a class's link, its names and its cards fit", async ({ page }) => {
      await open(page, "teacher");
      await fill(page, "Class list", "Ana Muñoz\nBen O'Neil\nMaximilian Martin\nMaximilian Marsh");
      await press(page, "Import");
      await press(page, "Class link");
      await choose(page, "Choose steps");
      await fill(page, "Pre-filled address of your form", "https://docs.google.com/forms/d/e/a/viewform?entry.1=CODE");
      await fits(page, "class-link");
      const address = await page.getByRole("textbox", { name: inWords("Link for the class") }).inputValue();
      await button(page, "Ana Muñoz").click();
      await fits(page, "own-plan");
      await page.goto(address);
      await button(page, "Ben").click();
      await press(page, "Start");
      for (let item = 0; item < 3; item++)
        await respond(
          page,
          (
            await page
              .getByText(/^\D+\d+$/)
              .first()
              .textContent()
          ).match(/\d+/)[0],
        );
      await respond(page, 99);
      await page.reload();
      await press(page, "Show my code");
      await fits(page, "class-card");
    });

    test("the teacher's desk fits, and reads its own export", async ({ page }) => {
      await page.addInitScript(() => {
        window.print = () => {};
      });
      await open(page, "teacher");
      await fits(page, "teacher-empty");
      await fill(page, "Class list", "Muñoz, Ana\nO'Neil, Ben\nMartin, Chloé");
      await fill(page, "Class name", "3B");
      await fits(page, "teacher-preview");
      await press(page, "Import");
      await press(page, "New assignment");
      await radio(page, "3.OA.7").click();
      await press(page, "Make link");
      await fits(page, "teacher-form");
      await press(page, "Back to the class");
      await drop(page, [
        simulatedHandIn("a", "Ana Muñoz", 170, (left, right) => left * right > 30),
        simulatedHandIn("b", "Ben O'Neil", 60, undefined, 12),
        simulatedHandIn("c", "Zoe", 5),
        simulatedHandIn("d", "Yann", 5),
      ]);
      await expect(button(page, inWords("Leave this file out"))).toBeVisible();
      await fits(page, "teacher-unmatched");
      await press(page, "Add all {0} as new pupils", 2);
      await expectWords(page, "Who needs help");
      await expectSound(page, `${code}-teacher-report`);

      const csv = await save(page, inWords("Export CSV"));
      const [header, ana] = csv.buffer.toString().slice(1).split("\r\n");
      expect(header.split(",").slice(0, 4)).toEqual(["Name", "Class", "Answered", "Questions"].map((s) => inWords(s)));
      expect(ana).toMatch(/^Ana Muñoz,3B,\d+,170,/);
      await press(page, "Add pupils");
      await pick(page, inWords("Class list file"), csv);
      await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(5);
      await press(page, "Import");
      const table = page.getByRole("table", { name: inWords("All pupils") });
      await expect(table.getByRole("rowheader")).toHaveCount(5);

      await button(page, "Ana Muñoz").first().click();
      await fits(page, "teacher-pupil");
      await press(page, "Print report");
      await expect(page.locator(".home")).toContainText(inWords("One thing to try at home"));
      expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
      await press(page, "Back to the class");
      await press(page, "Growth");
      await fits(page, "teacher-growth");
      await open(page, "family");
      await fits(page, "family");
      await open(page, "minute");
      await fits(page, "minute-start");
      await press(page, "Start");
      await fits(page, "minute");
      await open(page, "teacher");
      await press(page, "Classes and PIN");
      await fits(page, "teacher-settings");
      await fill(page, "New PIN", "4071");
      await press(page, "Set PIN");
      await expectWords(page, "The latch is on.");
      await page.reload();
      await press(page, "I forgot the PIN");
      await fits(page, "teacher-latch");
      await fill(page, "The sentence", inWords("I am the teacher responsible for this device"));
      await press(page, "Take the latch off");
      await press(page, "Back to the class");
      await expectWords(page, "Who needs help");
    });
  });
}
