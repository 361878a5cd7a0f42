// Lets tabs know of each other's games, by a lock that each holds while it has one on screen.
/* exported Tabs */

/** What ends the name of such a lock. */
const IN_GAME = " in a game";

/** This tab, among the others. Where the browser has no locks, it knows of none. */
class Tabs {
  /** Frees its lock, while it has one. */
  free = /** @type {(() => void) | null} */ (null);

  /** @param {string} name That of the database which this tab shares with others. */
  constructor(name) {
    this.lock = name + IN_GAME;
  }

  /** @param {boolean} isInGame Whether this one is. */
  announce(isInGame) {
    if (isInGame === !!this.free) return;
    this.free?.();
    this.free = null;
    if (!isInGame) return;
    const held = new Promise((resolve) => (this.free = () => resolve(null)));
    navigator.locks?.request(this.lock, { mode: "shared" }, () => held).catch(() => {});
  }

  /**
   * Whether any tab has a game on screen.
   * @param {string} [ending] What the name of its lock must end with.
   */
  async isAnyInGame(ending = IN_GAME) {
    const locks = await navigator.locks?.query().catch(() => undefined);
    return !!locks?.held?.some(({ name }) => name?.endsWith(ending));
  }
}
