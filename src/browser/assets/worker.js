// Runs the program off the main thread. It holds a copy of all that is stored, and sends back what each
// request has changed.
/* global wasm_bindgen */

/** @type {Map<string, Uint8Array | Blob>} */
let values = new Map();
/** @type {Map<string, Uint8Array | Blob | undefined>} */
const changes = new Map();

/** The key of the file that a reply gives the player. It is never stored. */
const OUTGOING = "outgoing";

/**
 * Stores a value or, without one, drops it.
 * @param {string} key
 * @param {Uint8Array | Blob} [value]
 */
function change(key, value) {
  if (value) values.set(key, value);
  else values.delete(key);
  if (key !== OUTGOING) changes.set(key, value);
}

/**
 * Adds to the end of a value. As a blob, the browser may keep it on disk.
 * @param {string} key
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function append(key, bytes) {
  const start = /** @type {Uint8Array<ArrayBuffer> | Blob} */ (values.get(key) ?? new Uint8Array());
  if (readsFiles || start instanceof Blob || key === OUTGOING) return change(key, new Blob([start, bytes]));
  const joined = new Uint8Array(start.length + bytes.length);
  joined.set(start);
  joined.set(bytes, start.length);
  change(key, joined);
}

// browser/mod.rs and app/device.rs say what each of these does.
Object.assign(self, {
  device: {
    keys: (/** @type {string} */ start) => [...values.keys()].filter((key) => key.startsWith(start)).sort(),
    size(/** @type {string} */ key) {
      const value = values.get(key);
      return value instanceof Blob ? value.size : value?.length;
    },
    read(/** @type {string} */ key, /** @type {number} */ from, /** @type {number} */ to) {
      const value = values.get(key) ?? new Uint8Array();
      return value instanceof Blob ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(value.slice(from, to))) : value.subarray(from, to);
    },
    put: (/** @type {string} */ key, /** @type {Uint8Array} */ bytes) => change(key, bytes.slice()),
    copy: (/** @type {string} */ from, /** @type {string} */ to) => change(to, values.get(from)),
    append,
    remove: change,
    progress: (/** @type {number} */ share) => postMessage({ progress: share }),
    time: () => Date.now() / 1000,
    offset: () => -60 * new Date().getTimezoneOffset(),
  },
});

/** The value of each character as a digit of the program. scripts/as_text.py says how that is written. */
const DIGITS = new Uint8Array(128);
const characters = Array.from({ length: 126 }, (_, at) => ((at + 39) % 126) + 1).filter((code) => ![7, 8, 9, 10, 12, 13, 26, 27, 38, 60].includes(code));
characters.forEach((code, digit) => (DIGITS[code] = digit));

/**
 * The bytes of a piece of the program.
 * @param {string} text
 * @param {boolean} isPupils
 */
function fromText(text, isPupils) {
  const [size, base] = isPupils ? [4, 85] : [6, 116];
  const codes = new TextEncoder().encode(text + String.fromCharCode(characters[base - 1]).repeat(size));
  const count = Math.ceil(text.length / (size + 1));
  const bytes = new DataView(new ArrayBuffer(count * size));
  for (let group = 0; group < count; group++) {
    let number = 0;
    for (let at = group * (size + 1); at < (group + 1) * (size + 1); at++) number = number * base + DIGITS[codes[at]];
    if (size > 4) bytes.setUint16(group * size, number / 2 ** 32);
    bytes.setUint32((group + 1) * size - 4, number);
  }
  return new Uint8Array(bytes.buffer, 0, text.length - count);
}

// The program is compiled as its pieces come.
const unpacker = new DecompressionStream("gzip");
const pieces = unpacker.writable.getWriter();
const compiled = wasm_bindgen({ module_or_path: new Response(unpacker.readable, { headers: { "content-type": "application/wasm" } }) });

/** Whether a file can be read here a part at a time, which WebKit forbids in a page opened from disk. */
const readsFiles = (() => {
  try {
    return new FileReaderSync().readAsText(new Blob(["yes"])) === "yes";
  } catch {
    return false;
  }
})();

/** @type {Promise<InstanceType<typeof wasm_bindgen.Program>>} */
let program;

self.onmessage = async ({ data }) => {
  if (data.piece) return pieces.write(fromText(data.piece, data.isPupils));
  if (data.start) {
    program = compiled.then(() => new wasm_bindgen.Program(data.start));
    return pieces.close();
  }
  const isIncoming = (/** @type {[string, unknown]} */ [key]) => key.startsWith("incoming/");
  if (data.stored) values = new Map([...data.stored, ...[...values].filter(isIncoming)]);
  if (data.files) values = new Map([...[...values].filter((entry) => !isIncoming(entry)), ...data.files]);
  try {
    const reply = JSON.parse((await program).handle(data.request));
    postMessage({ ...reply, changes, file: values.get(OUTGOING), readsFiles });
    values.delete(OUTGOING);
    changes.clear();
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
