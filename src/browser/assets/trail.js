// Has the browser's Back button lead to the screen above, by keeping one entry of history for each such screen.
/* exported Trail */

/** The page's entries in the browser's history. The state of each is how many are before it. */
class Trail {
  /** How many there should be before the current one. */
  depth = 0;
  /** Whether the browser is on its way to another entry because this asked it to. */
  isMoving = false;

  /** @param {() => void} goUp Shows the screen above. */
  constructor(goUp) {
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      const wasAsked = this.isMoving;
      this.isMoving = false;
      if (!wasAsked && Trail.current() < this.depth) goUp();
      else this.follow(this.depth);
    });
  }

  /** How many entries are before the current one. */
  static current() {
    return Number(history.state) || 0;
  }

  /**
   * Adds entries, or goes back over some, until there are this many before the current one.
   * @param {number} depth
   */
  follow(depth) {
    this.depth = depth;
    if (this.isMoving) return;
    for (let next = Trail.current() + 1; next <= depth; next++) history.pushState(next, "");
    this.isMoving = Trail.current() > depth;
    if (this.isMoving) history.go(depth - Trail.current());
  }
}
