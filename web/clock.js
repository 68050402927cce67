// The parts of src/app/shared.h's Moment.

let hiddenFor = 0;
let hiddenSince = document.hidden ? performance.now() : undefined;

document.addEventListener("visibilitychange", () => {
  if (hiddenSince !== undefined) hiddenFor += performance.now() - hiddenSince;
  hiddenSince = document.hidden ? performance.now() : undefined;
});

export const clock = {
  unixSeconds: () => Date.now() / 1000,
  utcOffsetMinutes: () => -new Date().getTimezoneOffset(),
  activeMilliseconds: () => (hiddenSince ?? performance.now()) - hiddenFor,
};
