// Small comforts. Every page works without them.

/** Where keys wait that were pressed while a page was loading. */
const WAITING = "waiting-keys";

/** Lets the keys of a physical keyboard guess letters, as the keys on screen do. */
function guessByKey() {
  const form = document.querySelector("form.keyboard");
  const field = document.querySelector("#guess");
  if (!(form instanceof HTMLFormElement && field instanceof HTMLInputElement)) {
    sessionStorage.removeItem(WAITING);
    return;
  }
  const letters = [...form.querySelectorAll("button")].map((button) => button.value);
  let sent = false;

  /**
   * Guesses a letter, or starts it in the field if more may follow.
   * @param {string} key
   */
  const press = (key) => {
    if (sent) {
      sessionStorage.setItem(WAITING, (sessionStorage.getItem(WAITING) ?? "") + key);
      return;
    }
    field.value += key;
    const start = field.value.toLowerCase();
    if (letters.some((letter) => letter !== start && letter.startsWith(start)) || start !== key.toLowerCase()) {
      field.focus();
    } else {
      sent = true;
      field.form?.requestSubmit();
    }
  };

  document.addEventListener("keydown", (event) => {
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (plain && event.target !== field && /^[\p{L}\p{M}'?？؟]$/u.test(event.key)) {
      event.preventDefault();
      press(event.key);
    }
  });
  const waiting = sessionStorage.getItem(WAITING) ?? "";
  sessionStorage.removeItem(WAITING);
  [...waiting].forEach(press);
}

/** Shows the buttons that type a deck's special letters. */
function offerSpecialLetters() {
  const field = document.querySelector("#guess");
  const keys = document.querySelector(".special");
  if (!(field instanceof HTMLInputElement && keys instanceof HTMLElement)) return;
  keys.hidden = false;
  for (const button of keys.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      field.setRangeText(button.value, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field.focus();
    });
  }
}

/** Ignores the second half of a double tap, which may land on the next page's button. */
function ignoreDoubleTaps() {
  for (const form of document.querySelectorAll(".play form")) {
    form.addEventListener("click", (event) => {
      if (event instanceof MouseEvent && event.detail > 1 && event.target instanceof HTMLButtonElement) {
        event.preventDefault();
      }
    });
  }
}

/** Keeps a board up to date, except while the keyboard is in it. */
async function refreshBoard() {
  const live = document.querySelector("#live");
  if (!live) return;
  try {
    const text = await (await fetch(location.href)).text();
    const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("#live");
    if (fresh && !fresh.isEqualNode(live) && !live.querySelector(":focus-visible")) live.replaceWith(fresh);
  } catch {
    // The server may be restarting. The next try will find it.
  }
  setTimeout(refreshBoard, 1500);
}

offerSpecialLetters();
ignoreDoubleTaps();
setTimeout(refreshBoard, 1500);
guessByKey();
