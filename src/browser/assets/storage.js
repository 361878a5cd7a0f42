// Keeps values under keys in IndexedDB, for all tabs. Where the browser will not, they last until the
// page is closed. docs/saved-data.md has the keys.
/* exported Stored */

/** @typedef {Map<string, Uint8Array | Blob>} Values */

/** The key of a number that changes whenever anything else does. */
const REVISION = "revision";

/** Milliseconds after which a browser that has not opened the database is taken never to. */
const OPENING = 3000;

/**
 * The result of a request to the database.
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** All that is stored. */
class Stored {
  /** @type {Values} */
  values = new Map();
  /** The revision that those values are of. */
  revision = /** @type {unknown} */ (null);
  /** Whether anything is being stored. */
  isWorking = true;

  /** @param {string} name The database's. */
  constructor(name) {
    const open = async () => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("values");
      return resultOf(request);
    };
    this.db = Promise.race([open().catch(() => null), new Promise((resolve) => setTimeout(resolve, OPENING, null))]);
  }

  /**
   * Does some work while no other tab can, and stores its changes.
   * @template {{ changes?: Map<string, Uint8Array | Blob | undefined> }} T
   * @param {(isReloaded: boolean) => Promise<T>} work Is told whether the values have been read afresh.
   * @param {boolean} mayWrite To hold this tab's turn takes a core, so work that changes nothing does not.
   */
  async with(work, mayWrite = true) {
    /** @type {Promise<T> | undefined} */
    let done;
    const begin = (/** @type {boolean} */ isReloaded) =>
      (done = work(isReloaded).then((result) => {
        result.changes?.forEach((value, key) => (value ? this.values.set(key, value) : this.values.delete(key)));
        return result;
      }));
    try {
      if (this.isWorking) await this.inTransaction(await this.db, begin, mayWrite);
    } catch {
      this.isWorking = false;
    }
    return done ?? begin(false);
  }

  /**
   * @param {IDBDatabase} db
   * @param {(isReloaded: boolean) => Promise<{ changes?: Map<string, Uint8Array | Blob | undefined> }>} work
   * @param {boolean} mayWrite
   */
  async inTransaction(db, work, mayWrite) {
    const transaction = db.transaction("values", "readwrite");
    const store = transaction.objectStore("values");
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    const revision = await resultOf(store.get(REVISION));
    const isReloaded = revision !== this.revision;
    if (isReloaded) {
      const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      this.values = new Map(keys.map((key, at) => [String(key), values[at]]));
      this.values.delete(REVISION);
      this.revision = revision;
    }
    let changes = /** @type {Map<string, Uint8Array | Blob | undefined> | null} */ (null);
    work(isReloaded).then((result) => (changes = result.changes ?? new Map()));
    if (!mayWrite) return;
    // A transaction ends as soon as it has nothing to do, and with it this tab's turn.
    while (!changes) await resultOf(store.get(REVISION));
    if (changes.size === 0) return;
    changes.forEach((value, key) => (value ? store.put(value, key) : store.delete(key)));
    store.put((this.revision = Math.random()), REVISION);
    // The browser's copy of a file outlasts the player's own, so it is read back.
    if ([...changes.values()].some((value) => value instanceof Blob)) this.revision = null;
    transaction.commit();
    await ended;
    if (transaction.error) throw transaction.error;
  }
}
