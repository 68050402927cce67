// Skills at the desk, and in the orchard.
import { box, button, expect, expectSound, open, radio, test, words } from "../support.js";
import { drop, fileOf, importNames, printedText } from "../teacher-support.js";

const sums = [
  [1, 2, 1, 4],
  [1, 3, 1, 6],
  [2, 3, 1, 6],
  [1, 5, 3, 10],
];

/** A simulated pupil, who has passed two skills and begun a third, in which they may add the tops and the bottoms. */
function handIn(name, addsBoth) {
  const now = Math.floor(Date.now() / 1000);
  const twice = (item, response) => [1, 2].map(() => [item, response, 1, 9000, 9]);
  const answers = [
    ...twice("story-change:4:47;3;0;47;30", "47"),
    ...twice("line:3:26~5;2;26;0;100;10", "28"),
    ...twice("dec-compare:3:1;0;0.25;0.3", "1"),
    ...sums.map(([a, b, c, d]) => [
      `frac-addsub:1:${a}/${b}+${c}/${d}`,
      addsBoth ? `${a + c}/${b + d}` : `${a * d + c * b}/${b * d}`,
      1,
      9000,
      9,
    ]),
  ];
  const id = name.toLowerCase();
  const batches = [{ id, home: id, activity: "trainer", started: now - 600, utc_offset: 0, answers }];
  const roster = { pupils: { [id]: { name: [1, name] } } };
  const label = { format: "tallystick", version: 2, kind: "hand-in", made: now, pupil: id };
  return fileOf(`${id}.json`, JSON.stringify({ ...label, roster, batches }));
}

async function printed(page, name, label) {
  await page.evaluate(() => {
    window.print = () => {};
  });
  await page.getByRole("button", { name }).first().click();
  return printedText(page, label);
}

test("Friday's page groups a misconception, with its lesson and its worksheet", async ({ page }) => {
  await importNames(page, ["Ana", "Ben", "Cy"]);
  await drop(page, [handIn("Ana", true), handIn("Ben", true), handIn("Cy", false)]);
  await expect(page.getByText("was handed in")).toBeVisible();
  await button(page, "Growth").click();
  await expect(words(page, "The class by skill")).toBeVisible();
  await expect(page.getByText(/5\.NF\.1/).first()).toBeVisible();
  await expectSound(page, "class-by-skill");
  await button(page, "Back to the class").click();
  await button(page, "Friday's page").click();
  await page.getByRole("button", { name: /the tops and the bottoms/ }).click();
  await expectSound(page, "misconception-group");
  const sheets = await printed(page, "Print the group's worksheets", "misconception-sheets");
  expect([sheets.includes("Ana"), sheets.includes("Ben"), sheets.includes("Cy")]).toEqual([true, true, false]);
  await button(page, "Project the lesson").click();
  await expect(page.getByText(/Ana|Ben/)).toHaveCount(0);
  await expectSound(page, "misconception-projected");
});

test("a skill is a tree, and a finished one has a certificate", async ({ page }) => {
  await importNames(page, ["Cy"]);
  await drop(page, [handIn("Cy", false)]);
  await expect(page.getByText("was handed in")).toBeVisible();
  await button(page, "Growth").click();
  await expect(words(page, "The class by skill")).toBeVisible();
  await open(page, "pupils");
  await button(page, "Cy").click();
  await open(page, "garden");
  const tree = page.getByRole("link", { name: "Practise: Whole numbers on a line" });
  await expect(tree).toHaveAccessibleDescription(/Stage 4 of 4/);
  await expectSound(page, "orchard");
  expect(await printed(page, /^Print the certificate: Stories/, "tree")).toContain("Storiesofaddingandtakingaway");
});

test("this week's skill goes into the class link, and a paper prints with its key", async ({ page }) => {
  await importNames(page, ["Ana", "Ben"]);
  await button(page, "Class link").click();
  await radio(page, "Grade 5").click();
  await button(page, "Choose this week's skill").click();
  await radio(page, "Add and subtract unlike fractions").click();
  await expect(box(page, "Link for the class")).toHaveValue(/\?s=g5\.\.frac-addsub&c=/);
  await expectSound(page, "plan-skills");

  await open(page, "teacher/new-assignment");
  await radio(page, "Arithmetic paper").click();
  await radio(page, "Year 6").click();
  await expectSound(page, "new-paper");
  await button(page, "Make link").click();
  const paper = await printed(page, "Print the paper and its key", "paper");
  // On paper an answer of 3 runs into the number of question 6, so the last question is counted in the sheets.
  await expect(page.locator("#print small").filter({ hasText: /^36\)$/ })).toHaveCount(2);
  expect(paper).toContain("36)");
  expect(paper.match(/2marks/g)).toHaveLength(8);
});
