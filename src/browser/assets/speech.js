// Says words through the browser's own voices.
/* exported Speech */

/** @typedef {{ text: string, language: string, at_once: boolean, question: string }} Saying */

/** The browser's voices. One that is not on the device is used only once the player has agreed. */
class Speech {
  /** Whether they have, if they have been asked. */
  allowsRemote = /** @type {boolean | null} */ (null);
  /** The word that may be said now. */
  saying = /** @type {Saying | null} */ (null);

  /** @param {() => void} onChange Hears when there are other voices. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Begins to listen for voices, which come late in most browsers. */
  listen() {
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.voices().length > 0 && this.onChange());
  }

  /** The voices that may be used, best first: on the device, and then of the browser's own region. */
  voices() {
    const all = window.speechSynthesis?.getVoices() ?? [];
    const rank = (/** @type {SpeechSynthesisVoice} */ voice) =>
      4 * Number(voice.localService) + 2 * Number(navigator.languages.includes(voice.lang)) + Number(voice.default);
    return all.filter((voice) => voice.localService || this.allowsRemote !== false).sort((a, b) => rank(b) - rank(a));
  }

  /**
   * Takes the word of a new screen, and says it if it should and that needs no asking.
   * @param {Saying | null} saying
   */
  offer(saying) {
    const isNew = saying?.text !== this.saying?.text || saying?.at_once !== this.saying?.at_once;
    this.saying = saying;
    if (isNew && saying?.at_once) this.say(false);
  }

  /** @param {boolean} mayAsk Whether the player has pressed the button, and so may be asked. */
  say(mayAsk) {
    if (!this.saying) return;
    const { text, language, question } = this.saying;
    const voice = this.voices().find(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language);
    if (voice && !voice.localService && mayAsk && this.allowsRemote === null) {
      this.allowsRemote = confirm(question);
      if (!this.allowsRemote) this.onChange();
    }
    if (!voice || !(voice.localService || this.allowsRemote)) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
  }
}
