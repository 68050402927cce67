// localStorage, which may be blocked or full, and is shared by every copy of the site on one host.

/** Sets this copy's storage apart from that of copies in other folders. A single file keeps its own wherever it is moved. */
export const scope = `tallystick:${location.protocol === "file:" ? "file" : new URL(".", location.href).pathname}:`;

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Nothing where storage refused.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const local = {
  /** @param {string} name */
  get: (name) => attempt(() => localStorage.getItem(scope + name)) ?? undefined,
  /** @type {(name: string, value: string) => void} */
  set: (name, value) => attempt(() => localStorage.setItem(scope + name, value)),
  /** @param {string} name */
  remove: (name) => attempt(() => localStorage.removeItem(scope + name)),
  /** @param {string} prefix Left off the names. */
  namesAfter: (prefix) =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(scope + prefix))
      .map((key) => key.slice((scope + prefix).length)),
  /** @type {(prefix: string, listener: (name: string) => void) => void} Tells of what other tabs set. */
  watch: (prefix, listener) =>
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue && key?.startsWith(scope + prefix)) listener(key.slice((scope + prefix).length));
    }),
};

/**
 * A tab keeps its own pupil through a reload, whoever has since been chosen in another.
 * @param {string} name
 */
export function preference(name) {
  const ownPupil = name === "pupil" ? attempt(() => sessionStorage.getItem(scope + name)) : null;
  const value = ownPupil ?? local.get(name) ?? "";
  if (name === "pupil") attempt(() => sessionStorage.setItem(scope + name, value));
  return value;
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  local.set(name, value);
  if (name === "pupil") attempt(() => sessionStorage.setItem(scope + name, value));
}
