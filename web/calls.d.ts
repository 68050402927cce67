// Every call between JavaScript and C++. tsc checks the JavaScript against this file, and scripts/lib/make-calls.mjs
// makes the C++ declarations from it, with the names in snake_case.
//
// A value is a string, Bytes, a boolean, a number (double), one of the numbers below, or a list of one of those.
// What goes to C++ may also be `T | undefined`, which arrives as a std::optional.

/** A std::string in C++, as a string is, but never decoded. */
type Bytes = Uint8Array<ArrayBuffer>;
type Int = number;
type Unsigned = number;
type Float = number;

/** What C++ calls, as js::NAME. main.js supplies each. */
export interface Host {
  unixSeconds(): number;
  utcOffsetMinutes(): Int;
  activeMilliseconds(): number;
  textWidth(text: string): Float;
  foldCase(text: string): string;
  normalize(text: string, form: string): string;
  decodeText(bytes: Bytes, encoding: string): string | undefined;
  /** Red, green, blue and alpha, row by row. */
  rasterise(art: Int, side: Int): Bytes;

  show(mirrorJson: string, looksDifferent: boolean): void;
  showLink(link: string, isStep: boolean): void;
  remember(name: string, value: string): void;
  loadLanguage(language: string): void;
  loadWhole(again: boolean): void;
  readFile(handle: Int, offset: Unsigned, length: Unsigned): void;
  download(name: string, bytes: Bytes, more: boolean, continues: boolean): void;
  print(style: string, html: string, atOnce: boolean): void;
  copy(text: string): void;
  openTab(address: string): void;
  speak(text: string, language: string): void;
  tone(hertz: Int, delayMilliseconds: Int, milliseconds: Int): void;
  setAlarm(milliseconds: Int): void;
  /** One of the calls of sync/client.js. */
  callRelay(number: Int, name: string, values: string[]): void;

  readStorage(keys: string[]): void;
  appendToStorage(name: string, text: string): void;
  /** The first three lists have names and texts by turns. */
  replaceInStorage(was: string[], now: string[], damaged: string[], erasedWords: string[]): void;
}

/** What JavaScript calls. src/platform/web/exports.cpp defines each, as exported::NAME. */
export interface Program {
  start(
    font: Bytes,
    link: string,
    address: string,
    framed: boolean,
    hasRelay: boolean,
    languages: string,
    pupil: string,
    lastPupil: string,
    language: string,
    theme: string,
    entropy: Unsigned[],
    held: string[],
  ): void;
  /** What storage does not have yet, for the start of the next program: names and texts by turns. */
  heldRecords(): string[];
  resize(width: Float, height: Float, touch: boolean, lessMotion: boolean, dark: boolean, moreContrast: boolean): void;
  /** `spot` is a tap's place in the window, and otherwise empty. False where the tap must do nothing. */
  takeInput(node: Unsigned, kind: Int, text: string, spot: Float[], followsKey: boolean): boolean;
  /** For the next frame: the pointer's place on the page, and how many notches its wheel has turned up. */
  point(x: Float, y: Float, isDown: boolean, wheel: Float): void;
  /** In a debug build, opens the inspector. Gives whether one of its windows has the pointer. */
  inspect(): boolean;
  /** Brings a motion up to this moment, before a frame. */
  moveOn(): void;
  /** Draws the page from `top` down, onto a canvas of this many device pixels. False where it has no way to. */
  draw(top: Float, width: Int, height: Int, scale: Float, freshCanvas: boolean): boolean;
  /** The same frame as SVG. */
  standIn(): string;
  /** Whether another frame should follow that one. */
  isMoving(): boolean;
  /** Whether the page is at Home or at a start card, where a reload loses nothing. */
  canReload(): boolean;

  linkOpened(link: string): void;
  languageLoaded(language: string, catalogue: Bytes): void;
  illustrationsLoaded(sheet: string): void;
  /** Whether the desk or its stand-in is on show, or no screen is yet. */
  isAtDesk(): boolean;
  /** The same, for any screen that only the whole program has. */
  needsWhole(): boolean;
  wholeUnavailable(): void;
  keepingChanged(isReadyOffline: boolean, mayEraseWork: boolean): void;
  voicesChanged(languages: string): void;
  filesChosen(source: string, handles: Int[], names: string[], sizes: Unsigned[]): void;
  fileRead(handle: Int, bytes: Bytes | undefined): void;
  alarmRang(): void;
  relayReplied(number: Int, values: string[]): void;
  pageHidden(): void;

  /** `found` has names and texts by turns. */
  storageRead(found: string[], fault: Int): void;
  storageWritten(result: Int): void;
  changedElsewhere(key: string): void;
}
