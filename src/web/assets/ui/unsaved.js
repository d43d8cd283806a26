// Asking before a page is left that holds something which cannot be had again.

import { say } from "../words/say.js";
import { askFirst } from "./dialogs.js";

/** @type {{element: HTMLElement, loss: string} | null} */
let unsaved = null;

/**
 * Holds while `element` is on show, and until `markSaved`.
 * @param {HTMLElement} element
 * @param {string} loss What leaving would cost.
 */
export function markUnsaved(element, loss) {
  unsaved = { element, loss };
}

export function markSaved() {
  unsaved = null;
}

export function hasUnsaved() {
  return unsaved?.element.isConnected ?? false;
}

/** Call it before anything else listens for a new address. */
export function guardUnsaved() {
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
  addEventListener("afterprint", markSaved);
  addEventListener("hashchange", async (event) => {
    if (!unsaved || !hasUnsaved()) return;
    event.stopImmediatePropagation();
    history.pushState(null, "", event.oldURL);
    if (
      !(await askFirst(say("ask_to_leave_the_page"), unsaved.loss, say("leave_anyway"), () => true))
    )
      return;
    markSaved();
    history.back();
  });
}
