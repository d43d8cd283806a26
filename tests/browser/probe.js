// Runs in every page that a test loads: it finds controls by their words, and watches and listens.
if (window.probe) return;

const words = (element) => (element.ariaLabel ?? element.textContent).trim();
const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
const shown = (selector) =>
  [...scope().querySelectorAll(selector)].filter((element) => element.checkVisibility());
const isLoading = () => document.querySelector("#page[aria-busy]") !== null;

window.probe = {
  faults: [],
  /** For each sound, its wave form and its notes. */
  sounds: [],
  /** `up`; `down`; `deaf`, where requests arrive but replies do not; or `slow`, where replies wait. */
  line: "up",

  control(name) {
    const all = shown("button, a, summary");
    const found =
      all.find((it) => words(it) === name) ?? all.find((it) => words(it).startsWith(name));
    return !isLoading() && !found?.ariaBusy && found;
  },

  /** WebDriver would leave it under the bar at the foot of the screen. */
  inView(element) {
    if (element) element.scrollIntoView({ block: "center" });
    return element;
  },

  field(label) {
    const found = shown("label").find((it) =>
      it.querySelector("span").textContent.startsWith(label),
    );
    return !isLoading() && found?.control;
  },
};

addEventListener("error", (event) => probe.faults.push(event.error?.stack ?? event.message));
addEventListener("unhandledrejection", (event) => probe.faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => probe.faults.push(event.violatedDirective));

const start = OscillatorNode.prototype.start;
let previous = { wave: null, when: 0 };
OscillatorNode.prototype.start = function (when) {
  const note = Math.round(this.frequency.value);
  const isSameSound =
    probe.sounds.length > 0 &&
    previous.wave === this.type &&
    previous.note !== note &&
    when > previous.when;
  probe.sounds.push(`${isSameSound ? probe.sounds.pop() : this.type} ${note}`);
  previous = { wave: this.type, when, note };
  return start.call(this, when);
};

const send = window.fetch;
window.fetch = async (...request) => {
  if (probe.line === "down") throw new TypeError("The line is down.");
  const reply = await send(...request);
  while (probe.line === "slow") await new Promise((resolve) => setTimeout(resolve, 10));
  if (probe.line === "deaf") throw new TypeError("The reply was lost.");
  return reply;
};
