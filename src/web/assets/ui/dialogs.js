import { isRefusal } from "../client/api.js";
import { refresh } from "../client/session.js";
import { say } from "../words/say.js";
import { h } from "./dom.js";
import { form } from "./forms.js";
import { toast, toastError } from "./messages.js";
import { bullets, button } from "./parts.js";
import { unsettle } from "./presses.js";

/**
 * A sheet on a phone, a box on a wide screen. Escape or a tap outside closes it.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const dismiss = button(say("close_label"), () => dialog.close(), { kind: "bare", icon: "close" });
  // The close button comes last, so that the focus starts on what the dialog is for.
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", "stack", h("h2", "", title), content, dismiss),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    unsettle(document.body);
  });
  closeOnTapOutside(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * The backdrop and the dialog's own scrollbar are the same target, so the place has to tell. A
 * drag that only ends outside, as in selecting text, is no tap.
 * @param {HTMLDialogElement} dialog
 */
function closeOnTapOutside(dialog) {
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event)));
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Offers some actions, and waits for the one that is picked.
 * @param {string} title
 * @param {Child} content
 * @param {Record<string, () => unknown>} choices
 */
export async function choose(title, content, choices) {
  const buttons = Object.keys(choices).map((label) => button(label, () => dialog.close(label)));
  const dialog = openDialog(title, content, h("div", "stack tight", buttons));
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  await choices[dialog.returnValue]?.();
}

/**
 * Gives what `run` gave, or nothing if the member backed out.
 * @template T
 * @param {string} title
 * @param {import("./forms.js").FormPlan} plan
 * @param {(answers: import("./forms.js").Answers) => Promise<T> | T} run
 * @returns {Promise<T | undefined>}
 */
export function ask(title, plan, run) {
  return new Promise((resolve) => {
    /** @type {Promise<T | undefined>} */
    let outcome = Promise.resolve(undefined);
    const beside = button(say("go_back_label"), () => dialog.close());
    const dialog = openDialog(
      title,
      form({ beside, ...plan }, async (answers) => {
        const running = Promise.resolve(run(answers)).catch(explainIfStale);
        // A request that is on its way is still followed up if the dialog is closed on it.
        outcome = running.catch((error) => void (dialog.open || toastError(error)));
        await running;
        dialog.close();
      }),
    );
    dialog.addEventListener("close", () => resolve(outcome));
  });
}

/**
 * A question about something that has changed since cannot be answered, so it is withdrawn.
 * @param {Error} error
 */
function explainIfStale(error) {
  if (!isRefusal(error, "stale")) throw error;
  refresh();
  report(say("this_changed_meanwhile"), [error.message, say("nothing_was_done")]);
  return undefined;
}

/**
 * Asks before something that cannot be taken back.
 * @template T
 * @param {string} title
 * @param {Child} consequence
 * @param {string} submit
 * @param {() => Promise<T> | T} run
 */
export function askFirst(title, consequence, submit, run) {
  const fields = typeof consequence === "string" ? h("p", "", consequence) : consequence;
  return ask(title, { fields, submit, kind: "danger" }, run);
}

/**
 * Says that something is done: in passing, unless it had consequences that are worth reading.
 * @param {string} done A heading, with no full stop.
 * @param {string[]} consequences
 * @param {Child} [subject] What they are about.
 */
export function report(done, consequences, subject) {
  if (consequences.length === 0) return toast(say("heading_as_sentence", { heading: done }));
  const dialog = openDialog(
    done,
    subject,
    bullets(consequences),
    h(
      "div",
      "actions ends",
      button(say("ok_label"), () => dialog.close(), { kind: "primary" }),
    ),
  );
}
