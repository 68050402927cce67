// Carries the calls of calls.d.ts. src/platform/web/bridge.h is the other side.

const encoder = new TextEncoder();
// A byte order mark is part of the text.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * As C++ takes a value: the length of a list or of bytes comes first, and a missing value is NaN.
 * @param {unknown} value
 * @returns {(number | Uint8Array)[]}
 */
function flatten(value) {
  if (typeof value === "string") return flatten(encoder.encode(value));
  if (value instanceof Uint8Array) return [value.length, value];
  return Array.isArray(value) ? [value.length, ...value.flatMap(flatten)] : [Number(value)];
}

/** @type {WeakSet<object>} */
const retired = new WeakSet();

/** From now on no call reaches the program, and each gives nothing. */
export const retire = (/** @type {object} */ program) => retired.add(program);

/**
 * @template {object} Program
 * @param {(bridge: object) => Promise<object>} instantiate Makes the Emscripten module, with this as its `bridge`.
 * @param {(program: Program) => object} hostFor Asked once, at the first call from C++.
 * @returns {Promise<Program>}
 */
export async function connectProgram(instantiate, hostFor) {
  const program = /** @type {Program} */ ({});
  /** @type {object | undefined} */
  let host;
  // A function takes all of its arguments before it runs, so calls within calls can share these two.
  /** @type {unknown[]} */
  const given = [];
  /** @type {(number | Uint8Array)[]} */
  let toTake = [];
  /** @param {unknown[]} values */
  const offer = (values) => {
    toTake = values.flatMap(flatten).reverse();
  };

  const module = await instantiate({
    give: (/** @type {unknown} */ value) => given.push(value),
    giveText: (/** @type {Uint8Array} */ bytes) => given.push(decoder.decode(bytes)),
    giveList: (/** @type {number} */ length) => given.push(given.splice(given.length - length)),
    peek: () => toTake[toTake.length - 1],
    take: () => toTake.pop(),
    call() {
      const name = /** @type {string} */ (given.pop());
      host ??= hostFor(program);
      offer([Reflect.apply(Reflect.get(host, name), undefined, given.splice(0))]);
    },
  });

  const calls = Object.entries(module).filter(([name]) => name.startsWith("_call_"));
  for (const [name, run] of calls) {
    Reflect.set(program, name.slice("_call_".length), (/** @type {unknown[]} */ ...values) => {
      if (retired.has(program)) return undefined;
      offer(values);
      run();
      return given.pop();
    });
  }
  return program;
}
