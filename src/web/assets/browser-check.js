// Tells the user of an old browser so. ESLint holds this script to the JavaScript of 1999.
//
// Each test is for the newest thing that the pages use in some browser; docs/pages.md lists them.

(function () {
  function canRunTheScripts() {
    var canGiveUp = typeof AbortSignal === "function" && "timeout" in AbortSignal;
    return canGiveUp && "toReversed" in [] && "HTMLDialogElement" in window;
  }

  function canDrawTheStyles() {
    return (
      CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      matchMedia("(width >= 0px)").matches
    );
  }

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {"too-old" | "rather-old"} verdict */
  function tell(verdict) {
    var notice = document.createElement("p");
    var words = byId("browser-check").getAttribute("data-" + verdict);
    notice.id = verdict;
    notice.className = "notice";
    notice.setAttribute("role", "alert");
    notice.appendChild(document.createTextNode(String(words)));
    /** @type {Node} */ (byId("page").parentNode).insertBefore(notice, byId("warnings"));
  }

  // The loader sees this notice, and starts nothing.
  if (!canRunTheScripts()) {
    // No page will come to bring a heading.
    byId("club").setAttribute("role", "heading");
    byId("club").setAttribute("aria-level", "1");
    byId("sections").style.display = "none";
    return tell("too-old");
  }
  if (canDrawTheStyles()) return;
  tell("rather-old");
  addEventListener("hashchange", function () {
    byId("rather-old").hidden = true;
  });
})();
