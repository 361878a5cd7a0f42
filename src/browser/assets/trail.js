// Keeps the address bar on the screen that is shown, and follows the browser's Back and Forward.
/* exported Trail */

/** Milliseconds after which a browser that was asked to go back is taken not to. */
const GOING_BACK = 500;

/** The page's entries in the browser's history. The state of each has its scroll, and the address `before` it. */
class Trail {
  /** The address of the screen that is shown. */
  shown = "";
  /** How many steps that the player took with Back or Forward are still to be shown. */
  visits = 0;
  /** What to call once the browser has gone back because this asked it to. */
  arrive = /** @type {(() => void) | null} */ (null);
  /** The latest change of address. Each waits for the one before. */
  latest = Promise.resolve();

  /** @param {(address: string) => Promise<boolean>} visit Shows a screen, unless the current one cannot be left. */
  constructor(visit) {
    history.scrollRestoration = "manual";
    addEventListener("popstate", async () => {
      if (this.arrive) return this.arrive();
      const scroll = history.state?.scroll ?? 0;
      this.visits++;
      const hasLeft = await visit(Trail.address());
      this.visits--;
      if (hasLeft) scrollTo(0, scroll);
      this.follow(this.shown, !hasLeft);
    });
  }

  /** What follows the `#` in the address bar. */
  static address() {
    return location.hash.slice(1);
  }

  /**
   * Puts an address in the bar.
   * @param {string} address
   * @param {boolean} isOnward Whether Back is to lead to the one that is there now.
   */
  follow(address, isOnward) {
    const scroll = scrollY;
    this.shown = address;
    // A sandboxed frame may refuse, and Safari does if it is asked too often. The screen is shown all the same.
    if (this.visits === 0) this.latest = this.latest.then(() => this.move(address, isOnward, scroll)).catch(() => {});
  }

  /**
   * Adds an entry, goes back to the one before if that has the address, or else changes this one.
   * @param {string} address
   * @param {boolean} isOnward
   * @param {number} scroll That of the screen that is left.
   */
  async move(address, isOnward, scroll) {
    const current = Trail.address();
    if (address === current) return;
    if (isOnward) {
      history.replaceState({ before: history.state?.before, scroll }, "");
      history.pushState({ before: current }, "", `#${address}`);
      return;
    }
    if (history.state?.before === address) {
      await new Promise((resolve) => {
        this.arrive = () => resolve(null);
        setTimeout(resolve, GOING_BACK);
        history.back();
      });
      this.arrive = null;
    }
    history.replaceState({ before: history.state?.before }, "", `#${address}`);
  }
}
