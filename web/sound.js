// Speech and tones.

/** A voice that is not local would send the text to a server. */
const ownVoices = () => (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);

/** @param {(languages: string) => void} report */
export function watchVoices(report) {
  const reportVoices = () => report(String([...new Set(ownVoices().map((voice) => voice.lang))]));
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", reportVoices);
  reportVoices();
}

/** Robots, jokes and impressions, which Chromebooks and Macs list before their good voices. */
const hardToFollow =
  /espeak|eloquence|\b(albert|bad news|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|good news|grandma|grandpa|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;

/**
 * A voice that a child can follow comes first, then one with the reader's own accent, then one of better quality.
 * @param {SpeechSynthesisVoice} voice
 */
function merit(voice) {
  const name = `${voice.name} ${voice.voiceURI}`;
  const hasAccent = navigator.languages.includes(voice.lang.replace("_", "-"));
  const merits = [!hardToFollow.test(name), hasAccent, /premium|enhanced|natural/i.test(name), voice.default];
  return merits.reduce((total, has) => 2 * total + Number(Boolean(has)), 0);
}

/** @type {(text: string, language: string) => void} */
export function speak(text, language) {
  globalThis.speechSynthesis?.cancel();
  const all = ownVoices().filter((voice) => voice.lang.toLowerCase().split(/[-_]/)[0] === language.split("-")[0]);
  const [voice] = all.sort((one, other) => merit(other) - merit(one));
  if (!text || !voice) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
}

/** @type {AudioContext | undefined} */
let audio;
let playing = 0;

/** @type {(hertz: number, delayMilliseconds: number, milliseconds: number) => void} */
export function tone(hertz, delayMilliseconds, milliseconds) {
  // Before the first tap or key the browser would hold the note back, and play it out of turn.
  // Above the floor: a browser that cannot say is let try.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delayMilliseconds / 1000;
  const end = start + milliseconds / 1000;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.08, start + 0.015)
    .linearRampToValueAtTime(0, end);
  const oscillator = new OscillatorNode(audio, { frequency: hertz });
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
  playing++;
  // A running context keeps the processor awake.
  oscillator.addEventListener("ended", () => --playing === 0 && audio?.suspend());
}
