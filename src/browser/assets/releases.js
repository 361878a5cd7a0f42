// On a site, has the service worker keep the pages, and lets a new release take over between games.
/* exported Releases */

/** The releases of the site that the browser has. src/native/assets/service-worker.js stores them. */
class Releases {
  /** What starts the name of the cache of each. */
  prefix = `guesswork ${new URL(".", location.href)} `;

  /** @param {string} own This page's release. */
  constructor(own) {
    this.own = own;
  }

  /** Starts the service worker, and has it look for a new release whenever the page comes back into view. */
  async watch() {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  /**
   * Has the newest release take over, if another is being served.
   * @param {() => boolean} isAtRest Whether a reload would not disturb the player.
   * @param {() => Promise<boolean>} isAnyInGame Whether any tab has a game on screen.
   */
  async takeOver(isAtRest, isAnyInGame) {
    const names = (await caches.keys()).filter((name) => name.startsWith(this.prefix));
    const newest = names.pop();
    const isOwn = newest === this.prefix + this.own;
    if (!newest || (isOwn && names.length === 0)) return;
    if (!(await caches.match("index.html", { cacheName: newest }))) return;
    if (names.length > 0 && ((await isAnyInGame()) || !isAtRest())) return;
    await Promise.all(names.map((name) => caches.delete(name)));
    if (!isOwn && navigator.serviceWorker.controller && isAtRest()) location.reload();
  }
}
