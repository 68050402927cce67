// The record of a simulated child, Maya, who has gone along the path from its first step for some school days.
import { button, open, words } from "./support.js";
import { fileOf, pick } from "./teacher-support.js";

const range = (from, to) => [...Array(to - from + 1).keys()].map((i) => from + i);
const pairs = (keep) => range(0, 10).flatMap((a) => range(0, 10).flatMap((b) => (keep(a, b) ? [[a, b]] : [])));
const sums = (least, most) => pairs((a, b) => a + b >= least && a + b <= most);
const adding = (...totals) => sums(...totals).map(([a, b]) => [`${a}+${b}`, a + b]);
const takingAway = (...totals) => sums(...totals).map(([a, b]) => [`${a + b}-${b}`, a]);
const path = [
  ...[
    [0, 5],
    [6, 10],
    [11, 20],
  ].flatMap((totals) => [...adding(...totals), ...takingAway(...totals)]),
  ...pairs((a, b) => Math.min(a, b) <= 2).map(([a, b]) => [`${a}x${b}`, a * b]),
];

export const today = new Date("2027-03-12T13:00:00Z");

/** Each day brings five new facts, which become fluent over three days. The last day was yesterday. */
function batches(days) {
  const schoolDays = range(1, 2 * days + 2)
    .map((back) => today / 1000 - back * 86_400)
    .filter((when) => new Date(when * 1000).getUTCDay() % 6 !== 0)
    .slice(0, days)
    .reverse();
  return schoolDays.map((started, day) => {
    const inHand = path.slice(Math.max(0, 5 * (day - 3)), 5 * (day + 1) + 5);
    const answers = range(0, 49).map((i) => {
      const fact = inHand[i % inHand.length];
      const isNew = path.indexOf(fact) >= 5 * (day - 1);
      return [...fact, 1, isNew ? 9000 : 3000, 6];
    });
    const place = { device: "simulated", sequence: day + 1, started, utc_offset: 0 };
    return { id: `day${day}`, home: "maya", activity: "trainer", ...place, answers };
  });
}

/** Puts her on the device, as its current pupil. `bought` is item → price. */
export async function welcomeMaya(page, days, choices = {}, bought = {}) {
  const registers = (entries) => Object.fromEntries(entries.map(([field, value]) => [field, [1, value]]));
  const roster = {
    pupils: {
      maya: registers([
        ["name", "Maya"],
        ["emblem", "87"],
      ]),
    },
    choices: { maya: registers(Object.entries({ first_step: "1", ...choices })) },
    purchases: { maya: registers(Object.entries(bought).map(([item, price], i) => [`p${i}`, `${price} ${item}`])) },
  };
  const label = { format: "tallystick", version: 2, kind: "pupil-file", made: today / 1000, pupil: "maya" };
  await page.clock.setFixedTime(today);
  await open(page, "teacher");
  await pick(page, "Restore backup", fileOf("maya.json", JSON.stringify({ ...label, roster, batches: batches(days) })));
  await page.getByText("Maya").first().waitFor();
  await open(page, "pupils");
  await button(page, "Maya").click();
  await words(page, "Settings for Maya").waitFor();
}

export const afterAWeek = (page) =>
  welcomeMaya(page, 5, { companion: "panda", hat: "bow" }, { bow: 3, kite: 8, "fir-tree": 5, mushroom: 3 });

export const afterATerm = (page) =>
  welcomeMaya(
    page,
    56,
    { companion: "panda", hat: "crown", toy: "balloon" },
    {
      bow: 3,
      kite: 8,
      "fir-tree": 5,
      mushroom: 3,
      crown: 50,
      balloon: 5,
      rainbow: 20,
      castle: 75,
      slide: 20,
      butterfly: 4,
      bicycle: 18,
    },
  );
