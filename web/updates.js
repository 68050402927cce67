// Finds a newer build of the site, and takes it where a reload loses nothing.

/** Each build's page names a script of its own. */
const scriptName = /tallystick-[0-9a-f]+\.js/;

/**
 * @param {() => boolean} canReload
 * @returns {{look: () => Promise<void>, follow: () => void}} `follow` is for each change of the page.
 */
export function watchForUpdates(canReload) {
  let isOutdated = false;
  let wasAtRest = true;

  // Where there is a service worker, it answers with the newest build that it has whole.
  async function compare() {
    const page = await fetch(".", { cache: "no-cache" }).then((response) => response.text());
    const theirs = page.match(scriptName)?.[0];
    isOutdated = theirs !== undefined && !import.meta.url.endsWith(theirs);
    if (isOutdated && canReload()) location.reload();
  }

  async function look() {
    if (!scriptName.test(import.meta.url)) return;
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
    registration?.update().catch(() => {});
    await compare().catch(() => {});
  }

  return {
    look,
    follow() {
      const arrived = canReload() && !wasAtRest;
      wasAtRest = canReload();
      if (arrived && isOutdated) location.reload();
      else if (arrived) look();
    },
  };
}
