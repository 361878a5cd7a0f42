// Turns the page into another in place. What is the same stays, and so keeps its focus, its typed text
// and any tap that has begun on it.
/* exported morphPage */

/**
 * What tells an element from its neighbours.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const kind = node instanceof HTMLButtonElement && !node.closest(".pager") ? node.value : node.classList[0];
  return [node.nodeName, kind, ...["id", "src", "data-action"].map((name) => node.getAttribute(name))].join(" ");
}

/**
 * Makes `old` like `fresh`. Whether a section is folded out is left to the reader.
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    // Once the user has set a control, its attribute no longer does.
    if (name === "selected" || name === "checked") Reflect.set(old, name, value !== null);
    if (name === "value" && old instanceof HTMLInputElement && old !== document.activeElement) old.value = value ?? "";
  }
  // A script has given it children of its own.
  if (old.hasAttribute("data-filled")) return;
  const left = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const wanted = identity(child);
    const at = left.findIndex((own, at) => (at === 0 || own instanceof Element) && identity(own) === wanted);
    if (at < 0) {
      old.insertBefore(document.importNode(child, true), left[0] ?? null);
    } else {
      left.splice(0, at).forEach((gone) => gone.remove());
      morph(left.splice(0, 1)[0], child);
    }
  }
  left.forEach((gone) => gone.remove());
}

/**
 * Shows the title, language, classes and main part of another page.
 * @param {Document} page
 */
function morphPage(page) {
  const old = document.querySelector("main");
  const fresh = page.querySelector("main");
  if (!old || !fresh) return;
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
  document.body.className = page.body.className;
  morph(old, fresh);
}
