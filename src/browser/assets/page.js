// Carries forms and files to the program in its worker, and shows what comes back.
/* global FILE_CHANGED, Platform, Play, Releases, Stored, Tabs, Trail, act, carryNewCard, showTooOld, unadded */
/* exported begin, isPupils, source */

/** Milliseconds after which the page says that it is working. */
const SLOW = 200;

/**
 * What a request carries besides a form's fields: files under their keys, and text that must keep its lines.
 * One that `isTyping` follows a key, and must not cover the page while it waits.
 * @typedef {{ files?: [string, Blob][], text?: string, isTyping?: boolean }} Extras
 */

/** The text of one of the page's own parts. */
const part = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";

const { handout, release } = JSON.parse(part("start")) ?? {};
/** Whether this is a pupil's page, and not all of guesswork. */
const isPupils = document.documentElement.dataset.page === "pupil";

/** Whether the browser can hand a file to another app. */
const canShare = !!navigator.canShare?.({ files: [new File([""], "backup.guesswork")] });
/** Safari, as every browser on an iPhone is, deletes what a site has stored unless it is visited or on the Home Screen. */
const clearsUnvisited = navigator.vendor.startsWith("Apple") && !Reflect.get(navigator, "standalone");

/** The worker. A file that brings it down, or takes too long for the player, costs only a new one. */
class Runner {
  /** @type {(reply: any) => void} */
  resolve = () => {};
  /** Whether it has been sent all of the program, and what is stored. */
  hasValues = false;
  /** How many pieces of the program it has been sent. */
  pieces = 0;

  constructor() {
    this.worker = new Worker(URL.createObjectURL(new Blob([part("worker")], { type: "text/javascript" })));
    this.worker.onerror = ({ message }) => this.resolve({ failure: message ?? "the worker could not start" });
    this.worker.onmessage = ({ data }) => {
      if ("progress" in data) document.querySelector("#busy progress")?.setAttribute("value", data.progress);
      else this.resolve(data);
    };
  }

  /** Sends it the pieces of the program that have been read since it was last sent any. */
  feed() {
    const pieces = [...document.querySelectorAll(".program")];
    pieces.slice(this.pieces).forEach((piece) => this.worker.postMessage({ piece: piece.textContent, isPupils }));
    this.pieces = pieces.length;
  }

  /**
   * @param {Record<string, string>} fields
   * @param {{ files?: (string | Blob | Uint8Array)[][], text?: string }} extras
   * @param {boolean} isStale Whether what is stored has changed.
   * @returns {Promise<any>}
   */
  ask(fields, { files, text }, isStale) {
    if (!this.hasValues) {
      this.feed();
      this.worker.postMessage({ start: part("start") });
    }
    const is_reloaded = isStale || !this.hasValues;
    const browser = { can_share: canShare, can_share_links: !!navigator.share, is_persistent: stored.isPersistent, clears_unvisited: clearsUnvisited, is_playing_elsewhere: isPlayingElsewhere };
    const request = JSON.stringify({ fields, text, languages: navigator.languages, is_reloaded, platform: platform.attempt, site: release && location.href, browser });
    this.worker.postMessage({ request, files, stored: is_reloaded ? stored.values : undefined });
    this.hasValues = true;
    return new Promise((resolve) => (this.resolve = resolve));
  }
}

let runner = new Runner();
const stored = new Stored(isPupils ? "guesswork-handouts" : "guesswork", isPupils);
const platform = new Platform(!!handout?.is_scorm);
/** Whether the worker can read files itself. */
let readsFiles = true;
/** Lets the first request go, once all of the program has been read. */
let allowRequests = () => {};
/** The latest request. Each waits for the one before. */
let latest = /** @type {Promise<{ page: Document, stays: boolean }>} */ (new Promise((resolve) => (allowRequests = () => resolve({ page: document, stays: true }))));
/** A learning platform's history is its own. */
const trail = handout?.is_scorm ? null : new Trail((address) => act({ go: "visit" }, { text: address }));
/** Plain HTTP has no service workers. */
const releases = release && navigator.serviceWorker ? new Releases(release) : null;
/** How many requests have been made. */
let requests = 0;
const tabs = new Tabs(stored.name);
/** Whether another tab had a game on screen when this one opened. */
let isPlayingElsewhere = false;

/**
 * A file's key with all of its bytes.
 * @param {[string, Blob]} file
 */
async function inMemory([key, file]) {
  return [key, new Uint8Array(await file.arrayBuffer())];
}

/**
 * What to ask of a new worker, after the last has failed or been stopped.
 * @param {string} failure
 * @returns {Record<string, string>}
 */
function afterFailure(failure) {
  if (FILE_CHANGED.test(failure)) return { go: "not-stored", cause: "file-changed" };
  return failure ? { go: "crashed" } : {};
}

/**
 * Makes a request, and gives the page that it leads to once all that it changed is stored.
 * @param {Record<string, string>} fields
 * @param {Extras} [extras]
 */
function request(fields, { files, text, isTyping } = {}) {
  const number = ++requests;
  return (latest = latest.then(async () => {
    const timer = setTimeout(() => document.getElementById("busy")?.toggleAttribute("hidden", !!isTyping), SLOW);
    const sent = files && !readsFiles ? await Promise.all(files.map(inMemory)).catch(() => []) : files;
    let reply = await stored.with((isStale) => runner.ask(fields, { files: sent, text }, isStale));
    if ("failure" in reply) {
      runner.worker.terminate();
      runner = new Runner();
      // A link's cards are in the address, which the new worker has not been told.
      const next = isPupils ? { go: "visit" } : afterFailure(reply.failure);
      reply = await stored.with((isStale) => runner.ask(next, { text: Trail.address() }, isStale));
    } else if (reply.cause) {
      const { cause, stays, is_onward, download, file } = reply;
      // A backup is wanted most when nothing more can be stored, and has not failed just because its date is not.
      /** @type {Record<string, string>} */
      const next = download ? {} : { go: "not-stored", cause };
      reply = await stored.with((isStale) => runner.ask(next, {}, isStale));
      reply = { ...reply, stays: stays && reply.stays, is_onward, download, file };
    }
    clearTimeout(timer);
    if ("failure" in reply) {
      showTooOld();
      return { page: document, stays: true };
    }
    readsFiles = reply.readsFiles;
    if (reply.download) offer(reply.download, reply.file);
    platform.report(reply.report);
    const page = new DOMParser().parseFromString(reply.html, "text/html");
    page.getElementById("not-stored")?.toggleAttribute("hidden", stored.isWorking || !!platform.attempt);
    page.getElementById("not-reported")?.toggleAttribute("hidden", !platform.hasFailed);
    trail?.follow(reply.address, reply.is_onward);
    tabs.announce(reply.is_in_game);
    if (reply.may_reload && number === requests) offerRelease();
    return { page, stays: reply.stays };
  }));
}

const play = new Play(async (fields) => ({ page: (await request(Object.fromEntries(fields))).page, ok: true }));

/**
 * Makes a request, and shows the screen that it leads to.
 * @param {Record<string, string>} fields
 * @param {Extras} [extras]
 */
async function go(fields, extras) {
  const { page, stays } = await request(fields, extras);
  if (page === document) return;
  if (stays) return play.show(page);
  carryNewCard(() => {
    document.querySelector("main")?.replaceChildren();
    play.forget();
    scrollTo(0, 0);
    play.show(page);
  });
  const heading = document.querySelector("h1");
  if (heading && !document.querySelector("[autofocus]")) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
}

/**
 * Saves a file, opens a worksheet to print, or hands a backup to another app. What cannot be done otherwise is saved.
 * @param {{ name: string, handling: string }} download
 * @param {BlobPart} content
 */
async function offer({ name, handling }, content) {
  const file = new File([content], name, { type: handling === "print" ? "text/html" : "application/octet-stream" });
  if (handling === "share") {
    // Chrome shares only some kinds of file, and says so only when it is asked to.
    const refusal = await navigator.share({ files: [file] }).catch((error) => error.name);
    if (refusal !== "AbortError") go({ go: refusal ? "backup" : "shared" });
    return;
  }
  const href = URL.createObjectURL(file);
  if (handling === "print" && window.open(href)) return;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** The source of a pupil's page, from which hand-outs are made. It is the last of this page to be read. */
async function source() {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return part("pupil").trimStart();
}

/** Has a new release take over, unless the player does something meanwhile or any tab is in a game. */
function offerRelease() {
  const asked = requests;
  const isAtRest = () => requests === asked && unadded.size === 0;
  trail?.latest.then(() => releases?.takeOver(isAtRest, () => tabs.isAnyInGame())).catch(() => {});
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  const result = document.getElementById("result");
  if (!button) return;
  if (button.closest("#busy")) {
    runner.resolve({ failure: "" });
  } else if (button.id === "save") {
    offer({ name: button.dataset.file ?? "guesswork.txt", handling: "save" }, `${result?.textContent}\n`);
  } else if (button.id === "print") {
    print();
  } else if (button.id === "share") {
    navigator.share({ [button.dataset.as ?? "url"]: result?.textContent ?? "" }).catch(() => {});
  } else if (button.id === "copy" && result) {
    // The clipboard's own interface is missing over plain HTTP and in a sandboxed frame.
    getSelection()?.selectAllChildren(result);
    if (document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
  }
});

/** Shows the screen that the address names, once all of the page has been read. */
async function begin() {
  if (!document.documentElement.matches(".supported")) return;
  if (!Trail.address()) isPlayingElsewhere = await tabs.isAnyInGame(tabs.lock);
  allowRequests();
  const shown = go({ go: "visit" }, { text: Trail.address() });
  // To fetch the rest of the site must not hold up the first screen.
  await shown;
  releases?.watch().catch(() => {});
}
