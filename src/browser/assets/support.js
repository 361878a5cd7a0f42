// Tells a browser that is too old so. It is written for the oldest browsers, which cannot read the other scripts.
/* exported showTooOld */

/** Shows that the browser cannot run the page, in its own language or else in English. */
function showTooOld() {
  var language = (navigator.language || "").slice(0, 2);
  var notice = document.querySelector(".too-old[lang='" + language + "']") || document.querySelector(".too-old[lang=en]");
  document.documentElement.className = "";
  if (notice) notice.removeAttribute("hidden");
  document.body.className += " refused";
}

if (window.WebAssembly && window.DecompressionStream && CSS.supports("selector(:has(a))")) document.documentElement.className = "supported";
else showTooOld();
