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

/**
 * The bytes of a piece of the program. scripts/page.sh says how those are written.
 * @param {string} text
 */
function fromBase85(text) {
  const digits = new TextEncoder().encode(`${text}}}}}`);
  const groups = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let start = 0; start < text.length; start += 5) {
    let group = 0;
    for (let at = start; at < start + 5; at++) group = group * 85 + digits[at] - (digits[at] > 60 ? 41 : 40);
    groups.setUint32((start / 5) * 4, group);
  }
  return new Uint8Array(groups.buffer, 0, Math.floor((text.length * 4) / 5));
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
  if (data.piece) return pieces.write(fromBase85(data.piece));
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
