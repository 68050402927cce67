// What the relay refuses.

const kibibyte = 1024;
const day = 86_400_000;

export const limits = {
  requestBytes: 512 * kibibyte,
  /** A reply stops after the entry that passes this. */
  pageBytes: 1024 * kibibyte,
  entriesInRequest: 200,
  logBytes: 8 * 1024 * kibibyte,
  entriesInLog: 20_000,
  /** With leavers and erased pupils. */
  logsInClass: 400,
  /** Of a pulse, and of a sealed key. */
  noteBytes: kibibyte,
  /** Each log, each class's link and each class's teacher has an allowance of its own. */
  requestsAMinute: { log: 120, link: 600, teacher: 240 },
  wrongTriesToLock: 5,
  wrongTriesToRetire: 30,
  shortestSchoolKey: 16,
  /** 15 months. */
  unusedMilliseconds: 457 * day,
};
