// How the player likes to read and to hear. That is kept once for the device, and holds in every tab and game.
/* exported Comfort */

/** The key in the browser's local storage. docs/saved-data.md describes its value. */
const COMFORT = "guesswork-comfort";

/** The choices that the style sheet follows. */
const LOOKS = ["size", "letters", "lines", "tint"];

/** The player's choices, and the dialog that changes them. */
class Comfort {
  /** The value of each field of the dialog, and the name of the voice for each language under `voice-LANGUAGE`. */
  chosen = /** @type {Record<string, string>} */ ({});

  /**
   * @param {() => { language: string, voices: SpeechSynthesisVoice[] }} voicesToOffer
   * @param {(name: string) => void} onChange Hears which field has changed.
   */
  constructor(voicesToOffer, onChange) {
    this.voicesToOffer = voicesToOffer;
    this.onChange = onChange;
    this.load();
    addEventListener("storage", () => this.load());
    document.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && target.closest("#comfort") && this.choose(target));
    document.addEventListener("click", ({ target }) => {
      const dialog = document.querySelector("dialog");
      if (!dialog || !(target instanceof Element)) return;
      if (target.matches("#comfort-button")) this.open(dialog);
      else if (target.matches("#comfort .primary")) dialog.close();
    });
  }

  /** Takes the choices that are stored. */
  load() {
    try {
      this.chosen = { ...JSON.parse(localStorage.getItem(COMFORT) ?? "{}") };
    } catch {
      // In a sandboxed frame, they last until the page is closed.
    }
    this.apply();
  }

  /** Has the page look as it was chosen to. */
  apply() {
    for (const name of LOOKS) document.documentElement.dataset[name] = this.chosen[name] ?? "usual";
  }

  /**
   * Shows the dialog, with the choices as they stand and the voices for the words on screen.
   * @param {HTMLDialogElement} dialog
   */
  open(dialog) {
    const { language, voices } = this.voicesToOffer();
    for (const select of dialog.querySelectorAll("select")) {
      let value = this.chosen[select.name];
      if (select.name === "voice") {
        select.replaceChildren(select.options[0], select.options[1], ...voices.map(({ name }) => new Option(name, name)));
        value ||= this.chosen[`voice-${language}`];
      }
      select.selectedIndex = Math.max(0, [...select.options].findIndex((option) => option.value === value));
    }
    dialog.showModal();
  }

  /**
   * Stores what a field now says. To have no voice holds for every language, and a voice only for its own.
   * @param {HTMLSelectElement} field
   */
  choose({ name, value }) {
    this.chosen[name] = value;
    if (name === "voice" && value !== "none") {
      this.chosen.voice = "";
      this.chosen[`voice-${this.voicesToOffer().language}`] = value;
    }
    try {
      localStorage.setItem(COMFORT, JSON.stringify(this.chosen));
    } catch {
      // As above.
    }
    this.apply();
    this.onChange(name);
  }
}
