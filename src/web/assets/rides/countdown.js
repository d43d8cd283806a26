// The time left until booking opens. It goes by the club's clock, as a phone's may be wrong.

import { fill, h } from "../ui/dom.js";
import { say } from "../words/say.js";

const DAY = 86_400;

/**
 * @param {() => unknown} onZero
 * @param {AbortSignal} signal
 */
export function countdown(onZero, signal) {
  const element = h("strong", { class: "countdown", role: "timer", hidden: true });
  let deadline = Infinity;
  let timer = 0;

  function tick() {
    const left = deadline - performance.now();
    const seconds = Math.max(0, Math.ceil(left / 1000));
    const time = new Date((seconds % DAY) * 1000).toISOString().slice(11, 19);
    fill(element, say("booking_opens_in", { days: Math.floor(seconds / DAY), time }));
    if (left > 0) timer = setTimeout(left > 1000 ? tick : reachZero, left % 1000 || 1000);
  }

  function reachZero() {
    tick();
    onZero();
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  return {
    element,

    /** @param {number | null} seconds As the server just gave them. */
    set(seconds) {
      clearTimeout(timer);
      if (element.hidden !== (seconds === null)) element.hidden = seconds === null;
      // A reply is late and its seconds are rounded up, so the earliest estimate is the best.
      deadline =
        seconds === null ? Infinity : Math.min(deadline, performance.now() + seconds * 1000);
      if (seconds !== null) tick();
    },
  };
}
