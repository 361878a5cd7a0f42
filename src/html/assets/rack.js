// Tiles that are tapped into place, and the keys that stand for tiles and options.
/* exported Rack */

/** The tiles on screen, if there are any. */
class Rack {
  /** The places of those that have been picked, in order. */
  picked = /** @type {number[]} */ ([]);
  /** The step of the game at which they were. */
  step = /** @type {string | undefined} */ (undefined);

  constructor() {
    document.addEventListener("click", ({ target }) => target instanceof Element && this.onTap(target));
  }

  /** The tiles that can be picked, with those that have been. */
  tiles() {
    return /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".loose button")]);
  }

  /** Shows the picked tiles in their place, and makes them the form's answer. */
  prepare() {
    const form = document.querySelector("form.rack");
    const [step, answer] = ["step", "answer"].map((name) => /** @type {HTMLInputElement | null} */ (form?.querySelector(`[name=${name}]`)));
    const placed = form?.querySelector(".placed");
    if (step?.value !== this.step) this.picked = [];
    this.step = step?.value;
    if (!answer || !(placed instanceof HTMLElement)) return;
    const tiles = this.tiles();
    tiles.forEach((tile) => tile.removeAttribute("aria-disabled"));
    placed.replaceChildren(...this.picked.map((at) => tiles[at].cloneNode(true)));
    this.picked.forEach((at) => tiles[at].setAttribute("aria-disabled", "true"));
    answer.type = "hidden";
    answer.value = this.picked.map((at) => tiles[at].value).join(placed.dataset.between);
    for (const button of form?.querySelectorAll(".row button") ?? []) {
      if (this.picked.length === 0) button.setAttribute("aria-disabled", "true");
      else button.removeAttribute("aria-disabled");
    }
  }

  /**
   * Picks a tile, or takes one back.
   * @param {Element} target
   */
  onTap(target) {
    const button = target.closest("button");
    if (!button?.closest("form.rack") || button.matches("[aria-disabled], .primary")) return;
    const at = [...(button.parentElement?.children ?? [])].indexOf(button);
    if (button.closest(".loose")) this.picked.push(at);
    else if (button.closest(".placed")) this.picked.splice(at, 1);
    else this.picked.pop();
    this.prepare();
  }

  /**
   * Presses the tile or the option that a key stands for, and says whether there is one.
   * @param {string} key
   * @param {boolean} isOnButton Whether a button has the focus, and so takes Enter and the space bar itself.
   */
  onKey(key, isOnButton) {
    if (isOnButton && (key === "Enter" || key === " ")) return false;
    const free = this.tiles().filter((tile) => !tile.matches("[aria-disabled]"));
    const selector = { Backspace: ".unplace", Enter: ".rack .primary" }[key] ?? `.options [aria-keyshortcuts="${CSS.escape(key)}"]`;
    const button = document.querySelector(selector) ?? free.find(({ value }) => value === key) ?? free.find(({ value }) => value.toLowerCase() === key.toLowerCase());
    if (!(button instanceof HTMLElement) || !button.offsetParent) return false;
    button.click();
    return true;
  }
}
