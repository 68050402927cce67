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

const pulseMilliseconds = 5000;

/**
 * A sleeping device tells a page nothing, and its timers stand still. So the clock is looked at every few seconds.
 * @param {() => void} woke After a sleep, on coming back to the tab, and on a new day.
 */
export function watchWaking(woke) {
  let last = new Date();
  setInterval(() => {
    const now = new Date();
    const slept = Number(now) - Number(last) > 12 * pulseMilliseconds;
    if (!document.hidden && (slept || now.toDateString() !== last.toDateString())) woke();
    last = now;
  }, pulseMilliseconds);
  document.addEventListener("visibilitychange", () => document.hidden || woke());
}
