// Plays in place. Input waits in a queue, and each piece is applied to the page as the one before left
// it, so that nothing is lost or doubled however slow the answers are.
/* global Rack, Speech, morphPage */
/* exported DOUBLE_TAP, Play, guessField */

/**
 * A key that guesses a letter, a typed line, Enter alone, or a button of the form with that class.
 * @typedef {{ kind: "letter" | "line" | "enter" } & { value: string }
 *   | { kind: "button", form: string, value: string }} Input
 */

/** A second tap within this many milliseconds and pixels belongs to the first. */
const DOUBLE_TAP = { time: 500, distance: 30 };

/** The same for the button that gives up a question of a test, where a slip costs a mark. */
const SLOW_DOUBLE_TAP = 1200;

/** An Enter within this many milliseconds of a letter's key belongs to the word that was being typed. */
const END_OF_WORD = 500;

/** With fewer pixels of the page's height in view than this, as under a phone's keyboard, a round is made compact. */
const CRAMPED = 460;

/** The field for guesses, while there is one. */
function guessField() {
  const field = document.querySelector("#guess");
  return field instanceof HTMLInputElement ? field : null;
}

/** Whether a question of a test is on screen. */
function isTest() {
  return !!document.querySelector("form.skip");
}

/**
 * Whether a key is held with another to command the browser. Option and AltGr type letters instead, and
 * Windows reports AltGr as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (event.getModifierState("AltGraph")) return false;
  if (metaKey || !altKey) return metaKey || ctrlKey;
  // Elsewhere, Alt with a letter of the keyboard's own alphabet opens a menu.
  const mayBeAnyLetter = ctrlKey || /^(Mac|iP)/.test(navigator.platform);
  return /^\w$|^\w\w/.test(key) || (!mayBeAnyLetter && /(?!\p{Script=Latin})\p{L}/u.test(key));
}

/** Fits a round to the part of the screen that a phone's keyboard leaves, with its field, verdict and word in view. */
function fitRound() {
  if (!visualViewport) return;
  const { height, scale } = visualViewport;
  const isCramped = document.documentElement.classList.toggle("cramped", height * scale < CRAMPED);
  const field = guessField();
  if (!isCramped || scale > 1 || !field || field !== document.activeElement) return;
  const boxes = [...document.querySelectorAll(".media, #clues, .board, #verdict, #guess")].map((part) => part.getBoundingClientRect());
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  // If not all of it fits, the end of a long clue is better than no verdict.
  scrollTo(0, scrollY + Math.max(top - 4, bottom - height));
}

/** Brings what the quiz says of a miss into view, where large text has pushed it off the screen. */
function showMiss() {
  const verdict = document.querySelector(":root:not(.cramped) :is(.entry, .rack, .options) ~ .verdict.wrong");
  if (!verdict) return;
  for (const part of [document.querySelector(".comparison"), verdict]) part?.scrollIntoView({ block: "nearest" });
}

/** A player's input, on its way to their game. */
class Play {
  /** @type {Input[]} */
  queue = [];
  /** What is being typed while there is no field for it. */
  carried = "";
  /** The last line that was finished after its round was. It waits in the next field, unless more is typed. */
  late = "";
  /** The puzzle's keys, or none if the latest round took lines. */
  letters = /** @type {string[]} */ ([]);
  /** Whether the field has the focus only until a letter of several characters is sent. */
  isMidLetter = false;
  speech = new Speech();
  rack = new Rack();
  /** When a key last guessed a letter. */
  lastLetter = -Infinity;
  lastTap = { time: -Infinity, x: 0, y: 0, wasKey: false };

  /**
   * @param {(fields: URLSearchParams) => Promise<{ page: Document, ok: boolean }>} send Makes a move.
   */
  constructor(send) {
    this.send = send;
    document.addEventListener("keydown", (event) => this.onKey(event));
    document.addEventListener("click", (event) => this.onTap(event), true);
    document.addEventListener("submit", (event) => this.onSubmit(event));
    document.addEventListener("beforeinput", (event) => this.isAnswered() && event.preventDefault());
    visualViewport?.addEventListener("resize", fitRound);
    this.prepare();
  }

  /** Notes what kind of round this is, shows what needs a script, and fits it to the screen. */
  prepare() {
    document.querySelector(".special")?.removeAttribute("hidden");
    this.speech.prepare();
    this.rack.prepare();
    if (document.querySelector("form.rack, form.options")) this.forget();
    fitRound();
    if (!guessField()) return;
    this.letters = [...document.querySelectorAll("form.keyboard button")].map((key) => key.getAttribute("value") ?? "");
  }

  /**
   * Shows another page, and carries over what has been typed.
   * @param {Document} page
   */
  show(page) {
    const before = guessField();
    const wasFirst = document.querySelector("[autofocus]");
    morphPage(page);
    const after = guessField();
    const first = document.querySelector("[autofocus]");
    if (first instanceof HTMLElement && first !== wasFirst) first.focus();
    // The last card's answer may have been long.
    if (first !== wasFirst && document.querySelector(".grading .next")) scrollTo(0, 0);
    if (first !== wasFirst) document.querySelector("#back")?.scrollIntoView({ block: "nearest" });
    if (before !== after) this.carried += before?.value ?? "";
    if (after && before !== after) {
      after.value = this.carried || this.late;
      // To select also takes the focus, which the field of a puzzle must not have.
      if (after.value && !this.carried) after.select();
      this.carried = this.late = "";
    }
    this.prepare();
  }

  /** Whether the question on screen is of a test, and its answer is on its way. Nothing may be typed for the next yet. */
  isAnswered() {
    return this.queue.length > 0 && isTest();
  }

  /** Drops all that has been typed and not sent. */
  forget() {
    this.carried = this.late = "";
    Object.assign(guessField() ?? {}, { value: "" });
  }

  /**
   * Adds to the queue, and works through it unless that is going on.
   * @param {Input} input
   */
  async push(input) {
    if (this.isAnswered()) return;
    if (this.queue.push(input) > 1) return;
    while (this.queue.length > 0) {
      const fields = this.fieldsFor(this.queue[0]);
      if (fields) {
        const { page, ok } = await this.send(fields);
        if (isTest()) this.forget();
        this.show(page);
        showMiss();
        if (!ok) this.queue.length = 0;
      }
      this.queue.shift();
    }
  }

  /** Goes on to the next round. That ends any line that was typed after the last. */
  goOn() {
    this.late = this.carried || this.late;
    this.carried = "";
    this.push({ kind: "enter", value: "" });
  }

  /**
   * What to send for some input, unless the page has no use for it now.
   * @param {Input} input
   */
  fieldsFor(input) {
    // Whoever types a word outside the field has guessed its letters, and must see that this lost the round.
    if (input.kind === "enter" && input.value === "unless lost" && document.querySelector(".answer:not(.won)")) return null;
    const kind = input.kind === "button" ? input.form : input.kind === "enter" ? "next" : "entry";
    const form = document.querySelector(`form.${kind}:has([name=step])`);
    if (!(form instanceof HTMLFormElement)) {
      // The round ended first. The line waits in the next one's field, since it has not seen that clue.
      if (input.kind === "line") this.late = input.value;
      return null;
    }
    const fields = new URLSearchParams();
    for (const { name, value } of form.querySelectorAll("input")) {
      if (name !== "guess") fields.set(name, value);
    }
    if (input.kind === "button") {
      const button = [...form.querySelectorAll("button")].find(({ value }) => value === input.value);
      if (!button || button.matches("[aria-disabled]")) return null;
      fields.set(button.name, button.value);
    } else if (input.kind !== "enter") {
      fields.set("guess", input.value);
    }
    return fields;
  }

  /** @param {SubmitEvent} event */
  onSubmit(event) {
    const form = event.target;
    const field = guessField();
    if (!(form instanceof HTMLFormElement && form.querySelector("[name=step]"))) return;
    event.preventDefault();
    if (field?.form === form) {
      const { value } = field;
      // In a test it stays in view until it has arrived.
      if (!isTest()) field.value = "";
      if (this.isMidLetter) field.blur();
      this.isMidLetter = false;
      this.push({ kind: "line", value });
    } else if (form.classList.contains("next")) {
      this.goOn();
    } else {
      const value = event.submitter?.getAttribute("value") ?? "";
      if (this.queue.some((input) => input.kind === "button" && input.value === value)) return;
      if (this.isAnswered()) return;
      if (!form.matches(".hint, .keyboard")) this.forget();
      if (this.letters.length === 0) field?.focus();
      this.push({ kind: "button", form: form.classList[0], value });
    }
  }

  /**
   * Types a special letter, and drops the second half of a double tap, wherever it lands.
   * @param {MouseEvent} event
   */
  onTap(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    const field = guessField();
    if (field && button.closest(".special")) {
      field.setRangeText(button.value, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field.focus();
    } else if (event.detail > 0 && button.closest("form:has([name=step])") && !button.matches(".rack [type=button]")) {
      const last = this.lastTap;
      const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, wasKey: !!button.closest(".keyboard") };
      const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.distance;
      const time = button.closest(".skip") ? SLOW_DOUBLE_TAP : DOUBLE_TAP.time;
      if (isNear && tap.time - last.time < time && !(tap.wasKey && last.wasKey)) event.preventDefault();
      else this.lastTap = tap;
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target } = event;
    const field = guessField();
    const isPlaying = field || document.querySelector("form.next, form.grades");
    if (key === "z" && (event.ctrlKey || event.metaKey) && !field && document.querySelector(".commands")) {
      // An edit that has just been saved is later than any grade.
      const edit = document.querySelector(".result-note button");
      if (edit instanceof HTMLElement) edit.click();
      else this.push({ kind: "button", form: "commands", value: document.querySelector(".commands [value=undo]") ? "undo" : "<" });
    }
    if (isShortcut(event) || event.isComposing || document.querySelector("dialog[open]")) return;
    if (!event.repeat && this.rack.onKey(key, target instanceof Element && target.matches("button:not([aria-disabled]), summary, a"))) event.preventDefault();
    if (!isPlaying) return;
    const command = document.querySelector(`.commands [value="${CSS.escape(key)}"]`);
    this.lastTap.time = -Infinity;
    if (key === "Enter" && this.carried && this.queue.length > 0) {
      // The next round is on its way, and this is its first guess.
      event.preventDefault();
      this.push({ kind: "line", value: this.carried });
      this.carried = "";
    } else if (key === "Enter") {
      const isIdle = target === field ? field?.value === "" : target instanceof Element && target.matches("body, [aria-disabled]");
      if (isIdle || event.repeat) event.preventDefault();
      const goesOn = isIdle || (target instanceof Element && !!target.closest("form.next"));
      if (goesOn && event.timeStamp - this.lastLetter < END_OF_WORD) {
        event.preventDefault();
        this.push({ kind: "enter", value: "unless lost" });
      } else if (isIdle && !event.repeat) {
        this.goOn();
      }
    } else if (!field && document.querySelector(".grading")) {
      this.onFlashcardKey(event);
    } else if (command && !field?.value && !this.carried) {
      event.preventDefault();
      this.push({ kind: "button", form: "commands", value: key });
    } else if (target === field || [...key].length > 1) {
      return;
    } else if (this.letters.length > 0) {
      if (!/[\p{L}\p{M}'?？؟]/u.test(key)) return;
      event.preventDefault();
      this.lastLetter = event.timeStamp;
      if (!event.repeat) this.onLetter(key, field);
    } else if (key !== " " && field) {
      field.focus();
    } else if (!field && (key !== " " || this.carried)) {
      event.preventDefault();
      this.carried += key;
    }
  }

  /**
   * Flips or grades a card. A key that comes before the answer is on screen does nothing.
   * @param {KeyboardEvent} event
   */
  onFlashcardKey(event) {
    const { key, target } = event;
    const isIdle = target instanceof Element && target.matches("body");
    const form = /^[1-4]$/.test(key) ? "grades" : "commands";
    if (key === " " && event.repeat) event.preventDefault();
    else if (event.repeat) return;
    else if (key === " " && isIdle) this.goOn();
    else if (document.querySelector(`.${form} [value="${CSS.escape(key)}"]`) && this.queue.length === 0) this.push({ kind: "button", form, value: key });
    else return;
    event.preventDefault();
  }

  /**
   * Guesses a letter, or starts it in the field if more may follow.
   * @param {string} key
   * @param {HTMLInputElement | null} field
   */
  onLetter(key, field) {
    const start = key.toLowerCase();
    if (field && this.letters.some((letter) => letter !== start && letter.startsWith(start))) {
      field.value += key;
      field.focus();
      this.isMidLetter = true;
    } else {
      this.push({ kind: "letter", value: key });
    }
  }
}
