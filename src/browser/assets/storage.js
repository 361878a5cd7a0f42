// Keeps values under keys in IndexedDB, for all tabs. Where the browser will not, they last until the
// page is closed. docs/saved-data.md has the keys.
/* exported Stored */

/** @typedef {Map<string, Uint8Array | Blob>} Values */
/** @typedef {Map<string, Uint8Array | Blob | undefined>} Changes A key without a value is removed. */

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

/**
 * Waits until no other tab holds the lock of this name, and gives the function that frees it.
 * A page that came over plain HTTP has no locks, and goes on at once.
 * @param {string} name
 * @returns {Promise<() => void>}
 */
function lock(name) {
  return new Promise((granted) => {
    const goWithout = () => granted(() => {});
    const hold = () => new Promise((free) => granted(() => free(null)));
    if (navigator.locks) navigator.locks.request(name, hold).catch(goWithout);
    else goWithout();
  });
}

/** All that is stored. */
class Stored {
  /** @type {Values} */
  values = new Map();
  /** The revision that those values are of. */
  revision = /** @type {unknown} */ (null);
  /** Whether one of them is the player's own file. The browser's copy outlasts that, so it is read back. */
  holdsOwnFile = false;
  /** Whether anything is being stored. */
  isWorking = true;

  /** @param {string} name The database's. */
  constructor(name) {
    const open = async () => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("values");
      return resultOf(request);
    };
    const tooLate = new Promise((resolve) => setTimeout(resolve, OPENING, null));
    this.name = name;
    /** @type {Promise<IDBDatabase>} */
    this.db = Promise.race([open().catch(() => null), tooLate]);
  }

  /**
   * Does some work while no other tab can, and stores its changes.
   * @template {{ changes?: Changes }} T
   * @param {(isReloaded: boolean) => Promise<T>} work Learns whether the values have been read afresh.
   */
  async with(work) {
    const giveUp = () => (this.isWorking = false);
    const free = await lock(this.name);
    try {
      const isReloaded = this.isWorking && (await this.reload().catch(giveUp));
      const result = await work(isReloaded);
      result.changes?.forEach((value, key) => (value ? this.values.set(key, value) : this.values.delete(key)));
      if (this.isWorking && result.changes?.size) await this.write(result.changes).catch(giveUp);
      return result;
    } finally {
      free();
    }
  }

  /** Reads the values afresh if another tab has changed them, and says whether it did. */
  async reload() {
    const store = (await this.db).transaction("values").objectStore("values");
    const revision = await resultOf(store.get(REVISION));
    if (revision === this.revision && !this.holdsOwnFile) return false;
    const keys = await resultOf(store.getAllKeys());
    const values = await resultOf(store.getAll());
    this.values = new Map(keys.map((key, at) => [String(key), values[at]]));
    this.values.delete(REVISION);
    this.revision = revision;
    this.holdsOwnFile = false;
    return true;
  }

  /**
   * Stores all of some changes, or none of them.
   * @param {Changes} changes
   */
  async write(changes) {
    const transaction = (await this.db).transaction("values", "readwrite");
    const store = transaction.objectStore("values");
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    // Without locks, another tab can store something meanwhile. That must not be overwritten.
    if ((await resultOf(store.get(REVISION))) !== this.revision) throw new Error("another tab came first");
    changes.forEach((value, key) => (value ? store.put(value, key) : store.delete(key)));
    this.revision = Math.random();
    this.holdsOwnFile = [...changes.values()].some((value) => value instanceof Blob);
    store.put(this.revision, REVISION);
    transaction.commit();
    await ended;
    if (transaction.error) throw transaction.error;
  }
}
