// A week of a simulated class of 30, with five kinds of need.
import { fileOf } from "./teacher-support.js";

const monday = Date.parse("2026-03-09T09:00:00Z") / 1000;
export const friday = new Date("2026-03-13T15:00:00Z");

const firsts = "Ana Ben Chloé Dev Eve Femi Gus Hana Iris Jon Kai Lena Mo Nia Omar Pia Quinn Rosa Sam Tia Uma Vic Wen";
export const names = [
  ...firsts.split(" ").map((first, i) => `${first} ${["Muñoz", "O'Neil", "Featherstone"][i % 3]}`),
  ...["Ana Park", "Xavier Li", "Yara Diaz", "Zoe Kim", "%s ##1 <b>", "Nguyễn", "ليلى"],
];

const pairs = (from, to) =>
  [...Array((to - from + 1) ** 2).keys()].map((i) => [
    from + (i % (to - from + 1)),
    from + Math.floor(i / (to - from + 1)),
  ]);
const sums = (time) => pairs(4, 9).map(([a, b]) => [`${a}+${b}`, a + b, 1, time(a, b), 5]);
const products = (error) => pairs(3, 9).map(([a, b]) => [`${a}x${b}`, a * b + error(a, b), 1, 2000, 5]);
const differences = (excess) => [503, 604, 702].map((top) => [`${top}-127`, top - 127 + excess, 1, 20_000, 25]);

/** What the simulated pupil at each place in the list does on a day. */
function dayOfWork(place) {
  if (place < 4) return sums((a, b) => (Math.max(a, b) >= 8 ? 9000 : 2000));
  if (place < 7) return products((a, b) => (a === 7 || b === 7 ? -7 : 0));
  if (place < 10) return [...products(() => 0), ...differences(100)];
  if (place < 12) return products((a, b) => ((a + b) % 4 === 0 ? 0 : a));
  return [...products(() => 0), ...differences(0)];
}

/** One never hands in, and Zoe has worked on Monday alone. */
export function handIns() {
  return names.flatMap((name, place) => {
    if (place === 27) return [];
    const id = `p${place}`;
    const days = place === 26 ? [0] : [0, 1, 2, 3, 4].filter((day) => day !== place % 9);
    const batches = days.map((day) => ({
      id: `b${place}x${day}`,
      home: id,
      activity: "trainer",
      terms: `step=${place < 4 ? 5 : 12}`,
      started: monday + day * 86_400,
      utc_offset: 0,
      answers: dayOfWork(place),
    }));
    const roster = { pupils: { [id]: { name: [1, name] } } };
    const file = { format: "tallystick", version: 1, kind: "hand-in", made: friday / 1000, pupil: id, roster, batches };
    return [fileOf(`${id}.json`, JSON.stringify(file))];
  });
}
