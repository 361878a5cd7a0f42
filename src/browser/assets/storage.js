// Keeps values under keys in IndexedDB, for all tabs. Where the browser will not, they last until the
// page is closed. docs/saved-data.md has the keys.
/* exported FILE_CHANGED, Stored */

/** @typedef {Map<string, Uint8Array | Blob>} Values */
/** @typedef {Map<string, Uint8Array | Blob | undefined>} Changes A key without a value is removed. */

/** The key of a number that changes whenever anything else does. */
const REVISION = "revision";

/** What is thrown if another tab has stored something meanwhile. */
const OTHER_TAB = "other-tab";

/** The errors of reading a file that has changed or gone since it was chosen. */
const FILE_CHANGED = /NotReadableError|NotFoundError/;

/** A change of this many bytes is worth asking about room for. */
const LARGE = 256 * 1024;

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

/**
 * Why a write failed, as app/error.rs names it.
 * @param {unknown} error
 */
function causeOf(error) {
  if (error === OTHER_TAB) return OTHER_TAB;
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return FILE_CHANGED.test(name) ? "file-changed" : "unknown";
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
  /** Whether the browser has promised not to delete it when it is short of room. */
  isPersistent = false;
  hasAsked = false;

  /**
   * @param {string} name The database's.
   * @param {boolean} playsOn Whether changes that cannot be stored stand all the same, as a pupil's moves must.
   */
  constructor(name, playsOn) {
    const open = async () => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("values");
      return resultOf(request);
    };
    const tooLate = new Promise((resolve) => setTimeout(resolve, OPENING, null));
    this.name = name;
    this.playsOn = playsOn;
    /** @type {Promise<IDBDatabase>} */
    this.db = Promise.race([open().catch(() => null), tooLate]);
    navigator.storage?.persisted?.().then((is) => (this.isPersistent = is), () => {});
  }

  /**
   * Does some work while no other tab can, and stores its changes. If it cannot, all is as it was before, the next
   * work learns that the values have been read afresh, and the result has the `cause`.
   * @template {{ changes?: Changes }} T
   * @param {(isReloaded: boolean) => Promise<T>} work Learns whether the values have been read afresh.
   * @returns {Promise<T & { cause?: string }>}
   */
  async with(work) {
    const giveUp = () => (this.isWorking = false);
    const free = await lock(this.name);
    try {
      const isReloaded = this.isWorking && (await this.reload().catch(giveUp));
      const result = await work(isReloaded);
      const changes = result.changes ?? new Map();
      if (this.isWorking && changes.size > 0) {
        const cause = await this.write(changes).catch(causeOf);
        // A browser that will not even store nothing is not going to store anything.
        if (cause === "unknown") await this.write(new Map()).catch(giveUp);
        if (cause && this.playsOn) giveUp();
        if (cause && this.isWorking) {
          this.revision = null;
          return { ...result, cause };
        }
        this.askToPersist(changes);
      }
      changes.forEach((value, key) => (value ? this.values.set(key, value) : this.values.delete(key)));
      return result;
    } finally {
      free();
    }
  }

  /**
   * Asks the browser not to delete what is stored, once there is progress. Firefox passes the question on.
   * @param {Changes} changes
   */
  askToPersist(changes) {
    if (this.hasAsked || ![...changes.keys()].some((key) => key.startsWith("progress/"))) return;
    this.hasAsked = true;
    navigator.storage?.persist?.().then((is) => (this.isPersistent = is), () => {});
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
   * Refuses a large change that cannot fit. Chromium would count even its failure against the room that is left.
   * @param {Changes} changes
   */
  async checkRoom(changes) {
    const sizeOf = (/** @type {Uint8Array | Blob | undefined} */ value) => (value instanceof Blob ? value.size : (value?.length ?? 0));
    let growth = 0;
    changes.forEach((value, key) => (growth += sizeOf(value) - sizeOf(this.values.get(key))));
    if (growth < LARGE) return;
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
    if (usage + growth > quota) throw new DOMException("", "QuotaExceededError");
  }

  /**
   * Stores all of some changes, or none of them.
   * @param {Changes} changes
   */
  async write(changes) {
    // A browser would refuse such a file without saying why or, in a private window, store what it can never read.
    for (const value of changes.values()) if (value instanceof File) await value.slice(0, 1).arrayBuffer();
    await this.checkRoom(changes);
    const transaction = (await this.db).transaction("values", "readwrite");
    const store = transaction.objectStore("values");
    /** @type {Promise<Event>} */
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    // Without locks, another tab can store something meanwhile. That must not be overwritten.
    if ((await resultOf(store.get(REVISION))) !== this.revision) throw OTHER_TAB;
    try {
      changes.forEach((value, key) => (value ? store.put(value, key) : store.delete(key)));
    } catch (error) {
      transaction.abort();
      throw error;
    }
    const revision = Math.random();
    store.put(revision, REVISION);
    transaction.commit();
    if ((await ended).type === "abort") throw transaction.error;
    this.revision = revision;
    this.holdsOwnFile = [...changes.values()].some((value) => value instanceof Blob);
  }
}
