// Says words through the browser's own voices. Where there is none, a dictated word is looked at and covered.
/* global Comfort, guessField */
/* exported Speech */

/** Milliseconds after which a browser that has listed no voice is taken to have none. */
const VOICES_LATE = 1200;

/** The speeds that a player can choose, as shares of a voice's own. */
const SPEEDS = /** @type {Record<string, number>} */ ({ usual: 0.9, slow: 0.7, fast: 1.15 });

/** The share of the usual speed at which a word is said more slowly. */
const SLOWER = 0.65;

/** Voices that are jokes or robots: Apple's, and eSpeak's variants. */
const NOVELTY = /eloquence|\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/**
 * The spoken language of a tag, and its region if it names one. Chinese in Hong Kong is Cantonese.
 * @param {string} tag
 */
function spokenAs(tag) {
  const [first, ...rest] = tag.toLowerCase().split(/[-_]/);
  const region = rest.find((part) => /^([a-z]{2}|\d{3})$/.test(part));
  const isCantonese = first === "zh" && (region === "hk" || region === "mo" || rest.includes("yue"));
  return { language: isCantonese ? "yue" : ({ cmn: "zh", no: "nb", iw: "he", in: "id", fil: "tl" }[first] ?? first), region };
}

/** The browser's voices. One that is not on the device is used only once the player has agreed. */
class Speech {
  /** Whether they have, if they have been asked. */
  allowsRemote = /** @type {boolean | null} */ (null);
  /** The voices that have failed to speak. */
  broken = /** @type {Set<string>} */ (new Set());
  /** What is to be said at once on this screen. */
  latest = "";
  /** Whether that is still waiting for a voice. */
  isPending = false;
  /** Whether it has been said. */
  isSaid = false;
  /** Whether anything has been said inside a tap, after which iOS lets the page speak by itself. */
  isUnlocked = false;
  /** Whether the voices may still come, as they do late in most browsers. */
  isWaiting = !!window.speechSynthesis;

  constructor() {
    this.comfort = new Comfort(() => this.onScreen(), (name) => (name === "voice" || name === "speed") && this.tryOut());
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.prepare());
    window.speechSynthesis?.getVoices();
    setTimeout(() => {
      this.isWaiting = false;
      this.prepare();
    }, VOICES_LATE);
    document.addEventListener("click", ({ target }) => target instanceof Element && this.onTap(target), true);
    document.addEventListener("toggle", ({ target }) => target instanceof HTMLDetailsElement && target.matches(".look") && this.onLook(target), true);
  }

  /**
   * The voices for a tag or else for the browser's own, best first: on the device, of its region, and of the player's.
   * @param {string} [tag]
   */
  voices(tag) {
    const { language, region } = spokenAs(tag || navigator.language);
    const own = navigator.languages.map(spokenAs).find((one) => one.language === language && one.region);
    // A browser on Linux may give "C" as its language, which is no tag.
    const usual = /^[a-z]{2,3}$/.test(language) ? new Intl.Locale(language).maximize().region : undefined;
    const wanted = region ?? own?.region ?? usual?.toLowerCase();
    const rank = (/** @type {SpeechSynthesisVoice} */ voice) => {
      const itsRegion = spokenAs(voice.lang).region;
      return 8 * Number(voice.localService) + 4 * Number(itsRegion === wanted) + 2 * Number(!itsRegion) + Number(voice.default);
    };
    const isUsable = (/** @type {SpeechSynthesisVoice} */ { name, voiceURI, localService }) =>
      !NOVELTY.test(name) && !NOVELTY.test(voiceURI) && !this.broken.has(name) && (localService || this.allowsRemote !== false);
    const all = window.speechSynthesis?.getVoices() ?? [];
    return all.filter((voice) => spokenAs(voice.lang).language === language && isUsable(voice)).sort((a, b) => rank(b) - rank(a));
  }

  /**
   * The voice that says a tag's language: the one that the player has picked, or else the best.
   * @param {string} [tag]
   * @returns {SpeechSynthesisVoice | undefined}
   */
  voiceFor(tag) {
    const { chosen } = this.comfort;
    const voices = chosen.voice === "none" ? [] : this.voices(tag);
    const picked = chosen[`voice-${spokenAs(tag || navigator.language).language}`];
    return voices.find(({ name }) => name === picked) ?? voices[0];
  }

  /** The first thing on screen that can be said. */
  first() {
    return /** @type {HTMLElement | null} */ (document.querySelector("main .speech"));
  }

  /** The language of that, or else the browser's own, and its voices. */
  onScreen() {
    const tag = this.first()?.dataset.language || navigator.language;
    return { language: spokenAs(tag).language, voices: this.voices(tag) };
  }

  /** Lets the player hear the voice and the speed that they have chosen, or shows them the word. */
  tryOut() {
    const sample = { say: document.querySelector("#comfort .aside")?.textContent ?? "" };
    const { dataset } = this.first() ?? { dataset: sample };
    this.isPending = !!this.latest && !this.voiceFor(this.first()?.dataset.language);
    this.say(dataset, 1, !!this.first());
    this.prepare();
  }

  /** Shows whether the words on screen can be said, and says any that is new and should be. */
  prepare() {
    const root = document.documentElement.classList;
    const first = this.first();
    const hasAny = !!window.speechSynthesis?.getVoices().length;
    const hasVoice = !!first && !!this.voiceFor(first.dataset.language);
    const look = document.querySelector("details.look");
    const latest = first?.matches("[data-at-once]") ? `${!!look} ${first.dataset.say}` : look ? "unspoken" : "";
    if (latest !== this.latest) {
      if (this.isSaid) speechSynthesis.cancel();
      Object.assign(this, { latest, isPending: !!latest, isSaid: false });
    }
    const isUnsure = this.isWaiting && !hasAny;
    root.toggle("has-voices", hasAny);
    root.toggle("has-voice", hasVoice || (isUnsure && !!first && !!look));
    if (hasVoice) look?.removeAttribute("open");
    if (this.isPending && !isUnsure) {
      this.isPending = false;
      if (first && hasVoice) this.say(first.dataset, 1, false);
      else if (!document.querySelector(".tried")) look?.setAttribute("open", "");
    }
    root.toggle("is-said", this.isSaid);
  }

  /** @param {Element} target */
  onTap(target) {
    const speech = target.closest(".say")?.closest(".speech");
    if (speech instanceof HTMLElement) {
      this.say(speech.dataset, target.closest(".slower") ? SLOWER : 1, true);
      guessField()?.focus();
      this.prepare();
    } else if (!this.isUnlocked && target.closest("button") && document.querySelector("[data-speaks], main .speech")) {
      // The next screen comes after this tap is over, when iOS would no longer let speech begin.
      const voice = window.speechSynthesis?.getVoices().find(({ localService }) => localService);
      if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
      this.isUnlocked = !!voice;
    }
  }

  /**
   * Goes between looking at a word and writing it. Once it is covered, it stays so until the next move.
   * @param {HTMLDetailsElement} look
   */
  onLook(look) {
    look.hidden = !look.open;
    (look.open ? look.querySelector("summary") : guessField())?.focus();
  }

  /**
   * Says each line of a part of the page.
   * @param {DOMStringMap} dataset That of such a part.
   * @param {number} speed As a share of the usual one.
   * @param {boolean} mayAsk Whether the player has pressed a button, and so may be asked.
   */
  say(dataset, speed, mayAsk) {
    const voice = this.voiceFor(dataset.language);
    if (voice && !voice.localService && mayAsk && this.allowsRemote === null) {
      this.allowsRemote = confirm(dataset.question);
      this.isPending = !this.allowsRemote && !!this.latest;
    }
    if (!voice || !(voice.localService || this.allowsRemote)) return;
    speechSynthesis.cancel();
    const onerror = (/** @type {SpeechSynthesisErrorEvent} */ { error }) => {
      if (error === "canceled" || error === "interrupted") return;
      // Before the first tap, a browser allows no speech.
      if (error !== "not-allowed") this.broken.add(voice.name);
      this.isPending = error !== "not-allowed" && !!this.latest;
      this.prepare();
    };
    // iOS refuses in silence, so only this shows that anything was said.
    const onstart = () => {
      this.isSaid = true;
      this.prepare();
    };
    const rate = speed * (SPEEDS[this.comfort.chosen.speed] ?? SPEEDS.usual);
    for (const line of dataset.say?.split("\n") ?? []) {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, rate, onerror, onstart }));
    }
    this.isUnlocked ||= mayAsk;
  }
}
