// A press counts once, and only for a control that the member has had time to see.
//
// Every click in the document passes here first. One is dropped if it is the second half of a
// double tap, comes from a key that is held or struck twice, or lands on something that has just
// appeared or changed. What is meant to be pressed in quick succession is marked `data-rapid`.

/** Longer than a double tap, and shorter than it takes to read anything. */
const SETTLE_MS = 400;
/** How far a finger strays between the halves of a double tap. */
const STRAY_PX = 32;
const CONTROLS = "button, a, label, summary, input, select, textarea";
const RAPID = "[data-rapid]";
/** Figures within a control, which may change all the time without changing what it does. */
const LIVE = "[data-live]";

/**
 * @typedef {object} Press
 * @property {number} began
 * @property {number} ended
 * @property {string} [key] None for a finger or a mouse.
 * @property {{x: number, y: number, control: Element | null}} [spot] None for a key.
 * @property {boolean} isRapid
 * @property {boolean} isRepeat
 * @property {boolean} needsSight A key struck after a different one is typing, and needs none.
 */

/** @type {WeakMap<Node, number>} */
const changedAt = new WeakMap();
/** @type {Press | undefined} */
let latest;
/** When the page got to the latest press, which on a busy phone is long after it was made. */
let heardAt = -Infinity;

/**
 * For what has been shifted or uncovered, which the document does not report.
 * @param {Node} node
 */
export function unsettle(node) {
  changedAt.set(node, performance.now());
}

/**
 * Whether a press on this, made now, is sure to count.
 * @param {Element} target
 */
export function isSettled(target) {
  const now = performance.now();
  return !isFresh(target, now) && !follows(now, target);
}

/**
 * Whether it, or anything around it, changed too late to be seen before that time.
 * @param {Element} target
 * @param {number} time
 */
function isFresh(target, time) {
  if (target.closest(RAPID)) return false;
  for (let node = /** @type {Node | null} */ (target); node; node = node.parentNode) {
    if (time - (changedAt.get(node) ?? -Infinity) < SETTLE_MS) return true;
  }
  return false;
}

/**
 * Whether a press comes hard on the one before, other than from one rapid control to the next.
 * @param {number} time
 * @param {Element} target
 */
function follows(time, target) {
  if (!latest || (latest.isRapid && target.closest(RAPID))) return false;
  return time - latest.ended < SETTLE_MS;
}

/**
 * @param {Event} event
 * @param {Pick<Press, "key" | "spot" | "isRepeat" | "needsSight">} press
 */
function begin(event, press) {
  const isRapid = targetOf(event).closest(RAPID) !== null;
  latest = { ...press, began: event.timeStamp, ended: event.timeStamp, isRapid };
  heardAt = performance.now();
}

/** @param {Event} event */
function targetOf(event) {
  return event.target instanceof Element ? event.target : document.body;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const spot = { x: event.clientX, y: event.clientY, control: targetOf(event).closest(CONTROLS) };
  const before = latest?.spot;
  const isSameSpot =
    before !== undefined &&
    (Math.hypot(spot.x - before.x, spot.y - before.y) < STRAY_PX ||
      (spot.control !== null && spot.control === before.control));
  const isRepeat = isSameSpot && follows(event.timeStamp, targetOf(event));
  begin(event, { spot, isRepeat, needsSight: true });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, repeat } = event;
  // The space bar clicks once, when it is let go. Arrows click their way through a set of choices.
  if (key === " " && repeat) return;
  const isAgain = (repeat || key === latest?.key) && !key.startsWith("Arrow");
  const isRepeat = isAgain && (repeat || follows(event.timeStamp, targetOf(event)));
  begin(event, { key, isRepeat, needsSight: isAgain });
}

/** @param {Event} event */
function onRelease(event) {
  if (latest) latest.ended = event.timeStamp;
  heardAt = performance.now();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A screen reader or voice control may click with no press at all.
  if (!latest || event.timeStamp - heardAt >= SETTLE_MS) return;
  if (latest.isRepeat || (latest.needsSight && isFresh(targetOf(event), latest.began))) drop(event);
}

/**
 * A stray tap would otherwise open a list of choices, or the phone's keyboard.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  if (latest?.isRepeat && isFresh(targetOf(event), latest.began)) drop(event);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MutationRecord} change */
function note({ target, addedNodes, attributeName }) {
  if (target instanceof Element && target.closest(LIVE)) return;
  addedNodes.forEach(unsettle);
  const control = target instanceof Element && target.closest("button, a");
  if (control) unsettle(control);
  else if (attributeName === "hidden") unsettle(target);
}

export function guardPresses() {
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", onRelease, first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("keyup", onRelease, first);
  addEventListener("mousedown", onMouseDown, first);
  addEventListener("click", onClick, first);
  new MutationObserver((changes) => changes.forEach(note)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "aria-busy"],
  });
}
