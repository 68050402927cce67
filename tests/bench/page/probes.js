// What the benchmark runs inside a page.

/** Before the page's own scripts: notes when it is ready, and counts what it does. */
export function installProbes() {
  const frame = requestAnimationFrame.bind(window);
  // A message is delivered once the frame's callbacks, layout and paint are done.
  const afterNextFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      frame(() => port2.postMessage(0));
    });
  const memories = [];
  const mebibytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) / 2 ** 20;
  window.probes = { frames: 0, timers: 0, keyTimes: [], mebibytes };

  /** The end of the first frame in which it holds. */
  const frameWhen = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        resolve(afterNextFrame());
      });
      observer.observe(document, { childList: true, subtree: true, attributes: true });
    });
  const hasQuestion = () =>
    [...document.querySelectorAll("p")].some(
      ({ textContent }) => /\d.*\d/.test(textContent) && /\?$/.test(textContent),
    );
  window.probes.ready = frameWhen(() => hasQuestion() || document.querySelector("a[href='#practice']"));
  window.probes.judged = frameWhen(() =>
    [...document.querySelectorAll("[role=status]")].some(({ textContent }) => textContent.startsWith("No.")),
  );
  window.probes.drawn = frameWhen(() => document.querySelector("#stand-in[hidden]"));

  addEventListener(
    "keydown",
    async ({ timeStamp }) => window.probes.keyTimes.push((await afterNextFrame()) - timeStamp),
    true,
  );

  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const original = window[name];
    window[name] = (callback, ...rest) =>
      original(
        (...values) => {
          window.probes[name === "requestAnimationFrame" ? "frames" : "timers"]++;
          callback(...values);
        },
        ...rest,
      );
  }

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    memories.push(Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory));
    return instance;
  };
}

/** Stores a simulated school year for each pupil, in the documented format, and makes the first the current one. */
export async function storePupils(count) {
  const result = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  const [{ name }] = await indexedDB.databases();
  const database = await result(indexedDB.open(name));
  const put = (key, record) => {
    const text = JSON.stringify({
      format: "tallystick",
      version: 1,
      kind: "document",
      roster: {},
      batches: [],
      ...record,
    });
    const transaction = database.transaction("documents", "readwrite");
    transaction.objectStore("documents").put(text, key);
    return new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  };
  const random = (limit) => Math.floor(Math.random() * limit);
  const pupils = {};
  for (let pupil = 0; pupil < count; pupil++) {
    const home = `pupil${pupil}`;
    pupils[home] = { name: [1, `Simulated Pupil ${pupil}`], emblem: [1, String(pupil % 144)] };
    const batches = Array.from({ length: 200 }, (_, day) => ({
      id: `day${day}`,
      home,
      activity: "trainer",
      started: 1756717200 + day * 129600,
      utc_offset: 0,
      answers: Array.from({ length: 50 }, () => {
        const [left, right] = [random(11), random(11)];
        return [`${left}x${right}`, left * right + (random(6) ? 0 : 1), 1, 900 + random(6000), 5];
      }),
    }));
    await put(`pupil-${home}`, { batches });
  }
  for (const key of ["roster", "roster-spare"]) await put(key, { roster: { pupils } });
  for (const storage of [localStorage, sessionStorage]) storage.setItem(`${name}pupil`, "pupil0");
  database.close();
  return (await navigator.storage.estimate()).usage;
}

/** Answers rightly. With `timed`, it gives the milliseconds from each Enter until IndexedDB has the answer. */
export async function answerQuestions({ count, timed }) {
  const box = document.querySelector("input[enterkeyhint]");
  const question = [...document.querySelectorAll("[role=status]")].find((line) =>
    line.textContent.startsWith("How much"),
  );
  const { transaction } = IDBDatabase.prototype;
  let stored;
  IDBDatabase.prototype.transaction = function (...values) {
    const opened = transaction.apply(this, values);
    opened.addEventListener("complete", () => stored?.());
    return opened;
  };
  const times = [];
  for (let done = 1; done <= count; done++) {
    const [left, right] = question.textContent.match(/\d+/g);
    box.value = String(left * right);
    box.dispatchEvent(new Event("input", { bubbles: true }));
    if (timed) await new Promise((resolve) => setTimeout(resolve, 400));
    const saved = new Promise((resolve) => {
      stored = resolve;
    });
    const started = performance.now();
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    if (timed || done % 100 === 0) await saved;
    times.push(performance.now() - started);
  }
  IDBDatabase.prototype.transaction = transaction;
  return times;
}
