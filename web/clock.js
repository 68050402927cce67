// The parts of src/app/shared.h's Moment, and the alarm that goes by its stopwatch.

let hiddenFor = 0;
let hiddenSince = document.hidden ? performance.now() : undefined;
const activeMilliseconds = () => (hiddenSince ?? performance.now()) - hiddenFor;

/** @type {{at: number, ring: () => void} | undefined} */
let alarm;
let timeout = 0;

function followAlarm() {
  clearTimeout(timeout);
  if (!alarm || hiddenSince !== undefined) return;
  const { at, ring } = alarm;
  timeout = setTimeout(
    () => {
      alarm = undefined;
      ring();
    },
    Math.ceil(at - activeMilliseconds()),
  );
}

/**
 * @param {number} milliseconds 0 stops it.
 * @param {() => void} ring
 */
export function setAlarm(milliseconds, ring) {
  alarm = milliseconds > 0 ? { at: activeMilliseconds() + milliseconds, ring } : undefined;
  followAlarm();
}

document.addEventListener("visibilitychange", () => {
  if (hiddenSince !== undefined) hiddenFor += performance.now() - hiddenSince;
  hiddenSince = document.hidden ? performance.now() : undefined;
  followAlarm();
});

export const clock = {
  unixSeconds: () => Date.now() / 1000,
  utcOffsetMinutes: () => -new Date().getTimezoneOffset(),
  activeMilliseconds,
};
