// Sends the page's forms to the program, with what is typed, pasted and dropped.
/* global DOUBLE_TAP, go, isPupils, source */
/* exported act, carryNewCard, unadded */

/** The field whose latest keys have not been sent, since an earlier request is still on its way. */
let unsent = /** @type {HTMLInputElement | HTMLTextAreaElement | null} */ (null);
let isSendingKeys = false;
/** What was left in the form for a new card, by its list. */
const unadded = /** @type {Map<string | undefined, FormData>} */ (new Map());

/**
 * Sends a form, and says which `control` was pressed or changed.
 * @param {HTMLFormElement} form
 * @param {Element | null} control
 * @param {{ files?: [string, Blob][], isTyping?: boolean }} [extras]
 */
async function send(form, control, extras) {
  const { text, ...fields } = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const name = control?.getAttribute("name");
  if (form.id === "find") selectNone();
  if (name && control instanceof HTMLButtonElement) fields[name] = control.value;
  if (name && form.matches("[data-preview]") && name !== "go") fields.changed = name;
  const isOfCard = form.id === "card" || control?.matches("[data-escape]");
  await (isOfCard || !editedCard() ? go : act)(fields, { ...extras, text: /^(hand-out|scorm|homework-file)$/.test(fields.go) ? await source() : text });
}

/**
 * The form of the card that is open, or the form of another `id`, if anything has been typed in it.
 * @param {string} [id]
 */
function editedCard(id = "card") {
  const form = document.getElementById(id);
  const fields = [...(form?.querySelectorAll("input") ?? [])];
  return form instanceof HTMLFormElement && fields.some((field) => field.value !== field.defaultValue) ? form : null;
}

/**
 * Saves that card, and says whether an action that leaves it should go ahead. It must not if the card was refused.
 * @param {string} action
 */
async function leaveCard(action) {
  const form = editedCard();
  if (!form) return true;
  await send(form, null);
  // To save the card in a review has led up to that already.
  return !form.isConnected && !(action === "up" && document.querySelector(".play"));
}

/**
 * Does an action that no form sends, and says whether it could.
 * @param {Record<string, string>} fields
 * @param {{ files?: [string, Blob][], text?: string }} [extras]
 */
async function act(fields, extras) {
  flushKeys();
  const isEdited = !!editedCard();
  if (!(await leaveCard(fields.go))) return false;
  // That the card was saved, with the way to undo it, is still said on the next screen.
  const saved = isEdited && document.querySelector(".result-note")?.cloneNode(true);
  await go(fields, extras);
  if (saved) document.querySelector(".results:empty")?.append(saved);
  return true;
}

/**
 * Has `show` change the screen. A card that was typed and not added waits for its list's editor to come back.
 * @param {() => void} show
 */
function carryNewCard(show) {
  const left = editedCard("add");
  if (left) unadded.set(left.dataset.list, new FormData(left));
  show();
  const form = document.getElementById("add");
  const typed = unadded.get(form?.dataset.list);
  for (const field of form?.querySelectorAll("input") ?? []) field.value = String(typed?.get(field.name) ?? field.value);
  unadded.delete(form?.dataset.list);
}

/** Unticks all cards, so that none is selected that is not in view. */
function selectNone() {
  const form = document.getElementById("selected");
  if (form instanceof HTMLFormElement) form.reset();
}

/** Sends any keys that are waiting, ahead of a request that may leave their screen. */
function flushKeys() {
  if (unsent?.form) send(unsent.form, unsent, { isTyping: true });
  unsent = null;
}

/** Sends the field that is being typed in, and again if more has been typed meanwhile. */
async function sendKeys() {
  if (isSendingKeys) return;
  isSendingKeys = true;
  while (unsent?.form?.isConnected) {
    const field = unsent;
    unsent = null;
    if (field.form) await send(field.form, field, { isTyping: true });
  }
  isSendingKeys = false;
}

/**
 * Files under the keys by which the program finds them.
 * @param {Iterable<File>} files
 * @returns {[string, Blob][]}
 */
const incoming = (files) => [...files].map((file) => [`incoming/${file.name}`, file]);

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  flushKeys();
  const shown = send(form, event.submitter);
  if (form.id === "add") {
    // The next card can be typed at once.
    form.reset();
    form.querySelector("label")?.control?.focus();
  }
  await shown;
  if (form.dataset.action === "collect-text" && !document.querySelector(".alert")) {
    form.reset();
    scrollTo(0, 0);
  }
  if (form.id === "selected" && !document.querySelector(".alert")) selectNone();
  if (event.submitter?.getAttribute("name") === "page") document.querySelector(".found")?.scrollIntoView();
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) || !target.matches("[data-live]")) return;
  unsent = target;
  sendKeys();
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || !target.form) return;
  if (target instanceof HTMLInputElement && target.files?.length) {
    send(target.form, null, { files: incoming(target.files) });
    // Or else to choose the same file again would be no change.
    target.value = "";
  } else if (target instanceof HTMLInputElement && target.type === "checkbox" && target.form.id === "selected") {
    for (const box of target.form.elements) {
      const follows = target.id === "all" || box.id === "all";
      if (follows && box instanceof HTMLInputElement && box.type === "checkbox") box.checked = target.id === "all" && target.checked;
    }
    const all = document.querySelector("#all:checked");
    const count = all?.getAttribute("data-count") ?? document.querySelectorAll(".deck :checked").length;
    Object.assign(target.form.querySelector("output") ?? {}, { value: count });
  } else if (target.form.matches("[data-preview]") && !target.matches("[data-live]")) {
    send(target.form, target);
  }
});

/** The last press of a button outside a game. */
let lastPress = { time: -Infinity, x: 0, y: 0 };

// The second half of a double tap would land on whatever the first has put there.
document.addEventListener("click", (event) => {
  const { detail, target, timeStamp, clientX, clientY } = event;
  const isNear = Math.hypot(clientX - lastPress.x, clientY - lastPress.y) < DOUBLE_TAP.distance;
  const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
  const button = target instanceof Element && target.closest("button");
  // Safari counts no taps, and may not say that they are taps. No move is risked on that.
  const isMove = detail > 0 && !!button && !!button.closest("form:has([name=step])");
  if (isNear && timeStamp - lastPress.time < DOUBLE_TAP.time && (detail > 1 || isTouch || isMove)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (detail > 0 && button && !button.closest(".pager, .special, form:has([name=step])")) {
    lastPress = { time: timeStamp, x: clientX, y: clientY };
  }
}, true);

// The browser asks before a reload takes a card that is being typed.
addEventListener("beforeunload", (event) => {
  if (editedCard() || editedCard("add") || unadded.size > 0) event.preventDefault();
});

// Another tab may have changed what this one shows.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !document.querySelector(".unstarted")) go({});
});

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  if (button.type === "submit" && button.form && !event.defaultPrevented) {
    // A sandboxed frame may forbid forms, and would then not even say that one was sent.
    event.preventDefault();
    if (button.form.reportValidity()) button.form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter: button }));
  } else if (button.dataset.focus) {
    document.getElementById(button.dataset.focus)?.closest("section")?.scrollIntoView();
    document.getElementById(button.dataset.focus)?.focus({ preventScroll: true });
  }
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.isComposing || document.querySelector("dialog[open]")) return;
  if (key === "Escape") {
    /** @type {HTMLElement | null} */ (document.querySelector("[data-escape]"))?.click();
  } else if (key === "Enter" && target instanceof HTMLInputElement && target.enterKeyHint === "next") {
    event.preventDefault();
    target.parentElement?.nextElementSibling?.querySelector("input")?.focus();
  }
});

document.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  if (target instanceof HTMLTextAreaElement || !clipboardData) return;
  const text = clipboardData.getData("text/plain");
  const list = document.getElementById("add")?.dataset.list;
  const isInOtherField = target instanceof HTMLInputElement && target.form?.id !== "add";
  if (list && !isInOtherField && /[\t\r\n]/.test(text.trim())) {
    event.preventDefault();
    act({ go: "paste-cards", list }, { text });
  } else if (document.getElementById("words") && text.trim()) {
    go({ go: "paste" }, { text });
  } else if (document.getElementById("words") && clipboardData.files.length > 0) {
    go({ go: "open" }, { files: incoming(clipboardData.files) });
  }
});

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (!isPupils) act({ go: "open" }, { files: incoming(event.dataTransfer.files) });
});
