// WebCrypto, on keys and messages that are text. docs/relay.md says what each key is for.

const encoder = new TextEncoder();
const signing = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const nonceBytes = 12;
/** It comes between a text and its padding, and UTF-8 never has it. */
const endByte = 255;
/** A message is padded to a multiple of this, so that its length does not spell out an answer or a state. */
const blockBytes = 256;

/** @type {(bytes: ArrayBuffer | Uint8Array) => string} */
const toHex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let binary = "";
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** 128 bits, as every key has. */
export const randomKey = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {string} content */
export const fingerprint = async (content) =>
  toHex(await crypto.subtle.digest("SHA-256", encoder.encode(content))).slice(0, 32);

/** @type {(key: string, use: "deriveBits" | "deriveKey") => Promise<CryptoKey>} */
const material = (key, use) => crypto.subtle.importKey("raw", encoder.encode(key), "HKDF", false, [use]);
/** @param {string} info */
const hkdf = (info) => ({
  name: "HKDF",
  hash: "SHA-256",
  salt: encoder.encode("tallystick 1"),
  info: encoder.encode(info),
});

/** @type {(key: string, purpose: string) => Promise<string>} */
export const derive = async (key, purpose) =>
  toHex(await crypto.subtle.deriveBits(hkdf(`derive ${purpose}`), await material(key, "deriveBits"), 128));

/**
 * Each purpose has an AES key of its own, so a message cannot be passed off as another kind.
 * @param {string} key
 * @param {string} purpose
 */
export async function sealer(key, purpose) {
  const aes = await crypto.subtle.deriveKey(
    hkdf(`seal ${purpose}`),
    await material(key, "deriveKey"),
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt", "decrypt"],
  );
  return {
    /** @param {string} text */
    async seal(text) {
      const plain = encoder.encode(text);
      const padded = new Uint8Array(Math.ceil((plain.length + 1) / blockBytes) * blockBytes);
      padded.set(plain);
      padded[plain.length] = endByte;
      const iv = crypto.getRandomValues(new Uint8Array(nonceBytes));
      return toBase64(iv) + toBase64(new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, aes, padded)));
    },
    /** @type {(sealed: string) => Promise<string>} It throws where the message is altered, or another's. */
    async open(sealed) {
      const bytes = fromBase64(sealed);
      const iv = bytes.subarray(0, nonceBytes);
      const plain = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, aes, bytes.subarray(nonceBytes));
      const padded = new Uint8Array(plain);
      return new TextDecoder("utf-8", { ignoreBOM: true }).decode(padded.subarray(0, padded.lastIndexOf(endByte)));
    },
  };
}

/** A signer is the public key, a full stop and the private key. */
export async function newSigner() {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(signing, true, ["sign", "verify"]);
  const keys = [await crypto.subtle.exportKey("raw", publicKey), await crypto.subtle.exportKey("pkcs8", privateKey)];
  return keys.map((key) => toBase64(new Uint8Array(key))).join(".");
}

/** What a link holds to know the signer by. */
export const checkOf = (/** @type {string} */ signer) => fingerprint(signer.split(".")[0]);

/** @type {(signer: string, purpose: string, text: string) => Promise<string>} A line that goes before the text. */
export async function sign(signer, purpose, text) {
  const [publicKey, privateKey] = signer.split(".");
  const key = await crypto.subtle.importKey("pkcs8", fromBase64(privateKey), signing, false, ["sign"]);
  const signature = await crypto.subtle.sign(signing, key, encoder.encode(`${purpose}\n${text}`));
  return `${publicKey}.${toBase64(new Uint8Array(signature))}`;
}

/** @type {(check: string, purpose: string, text: string, line: string) => Promise<void>} It throws for a forgery. */
export async function verify(check, purpose, text, line) {
  const [publicKey, signature] = line.split(".");
  if ((await fingerprint(publicKey)) !== check) throw new Error("Another signer");
  const key = await crypto.subtle.importKey("raw", fromBase64(publicKey), signing, false, ["verify"]);
  if (!(await crypto.subtle.verify(signing, key, fromBase64(signature), encoder.encode(`${purpose}\n${text}`))))
    throw new Error("A false signature");
}
