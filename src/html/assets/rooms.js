// The server's pages. Every one of them works without this.
/* global Play */

/** Milliseconds between two looks at a live page. */
const PAUSE = 1500;

/** Milliseconds before an answer is given up for lost. */
const PATIENCE = 8000;

/** Waits a moment. */
function pause() {
  return new Promise((resolve) => setTimeout(resolve, PAUSE));
}

/**
 * Fetches a page. While the server cannot answer, it says so and tries again. A form that is sent twice
 * counts once.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function fetchPage(address, request) {
  for (;;) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PATIENCE);
    const answer = await fetch(address, { ...request, signal: stop.signal }).catch(() => null);
    const text = await answer?.text().catch(() => null);
    clearTimeout(timer);
    const hasCome = answer && text && answer.status < 500 && answer.status !== 429;
    document.querySelector("#offline")?.toggleAttribute("hidden", !!hasCome);
    if (hasCome) return { page: new DOMParser().parseFromString(text, "text/html"), ok: answer.ok };
    await pause();
  }
}

const play = new Play(async (fields) => {
  fields.set("in-place", "yes");
  const answer = await fetchPage(location.pathname, { method: "POST", body: fields });
  if (location.search) history.replaceState(null, "", location.pathname);
  return answer;
});

/** Keeps a board, or a page that waits for the teacher, up to date. */
async function keepLive() {
  const isLive = () => document.body.classList.contains("live") && play.queue.length === 0;
  for (;;) {
    await pause();
    if (!isLive()) continue;
    const { page } = await fetchPage(location.href);
    if (isLive()) play.show(page);
  }
}

/** Reads a list again whenever its form changes. */
function previewOnChange() {
  let latest = "";
  document.addEventListener("change", async ({ target }) => {
    const form = target instanceof Element && target.closest("form[data-preview]");
    if (!(form instanceof HTMLFormElement)) return;
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const address = `${location.pathname}?${new URLSearchParams(fields)}`;
    latest = address;
    const { page } = await fetchPage(address);
    if (address !== latest) return;
    play.show(page);
    history.replaceState(null, "", address);
  });
}

keepLive();
previewOnChange();
