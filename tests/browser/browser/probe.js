// Runs in every page that a test loads: it finds controls by their words, and watches and listens.
if (window.probe) return;

const CONTROLS = "button, a, summary";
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
  /** How many of the next writes that the member asks for get no reply. */
  toLose: 0,
  /** The next of those writes is turned away, and told to come back in so many seconds. */
  busyFor: 0,
  /** Those writes so far: when each was sent, and with which key. */
  writes: [],
  requestsOut: 0,

  controlNames: () => (isLoading() ? [] : shown(CONTROLS).map(words)),

  fieldNames: () =>
    isLoading() ? [] : shown("label").map((it) => it.querySelector("span").textContent),

  placeAmong(names, name) {
    return names.includes(name)
      ? names.indexOf(name)
      : names.findIndex((it) => it.startsWith(name));
  },

  control(name) {
    const found = shown(CONTROLS)[probe.placeAmong(probe.controlNames(), name)];
    return !isLoading() && !found?.ariaBusy && found;
  },

  /** The element, once the page would take a press on it. */
  pressable(element) {
    return element && window.circolo?.need("ui/presses.js").isSettled(element) && element;
  },

  /** The middle of an element, or a point so far across and down it. */
  spot(element, across = 0.5, down = 0.5) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width * across, y: top + height * down };
  },

  isAtRest: () => probe.requestsOut === 0 && !isLoading() && probe.pressable(scope()),

  view: () => `${location.pathname}${location.hash} ${scope().ariaLabel ?? ""}`.trim(),

  /** Views of one shape differ only in their words and figures. */
  shape() {
    const kind = (it) => [it.tagName, it.type, it.getAttribute("class"), it.ariaDisabled].join();
    const kinds = shown("*").map((it) => `${kind(it.parentElement)} > ${kind(it)}`);
    const isDrawn = !isLoading() && document.querySelector("main")?.innerText.trim() !== "";
    return isDrawn && [probe.view().replace(/\d+/g, ""), ...new Set(kinds.sort())];
  },

  /** From now on, the bytes of each download are kept under its name, and nothing is saved. */
  catchDownloads() {
    probe.downloads = {};
    const blobs = new Map();
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].at(-1);
    async function keep({ href, download }) {
      const file = blobs.get(href) ?? (await send(href));
      probe.downloads[download] = [...new Uint8Array(await file.arrayBuffer())];
    }
    // A link that a script makes and clicks is in no document.
    HTMLAnchorElement.prototype.click = function () {
      keep(this);
    };
    addEventListener("click", (event) => {
      const link = event.target.closest("a[download]");
      if (!link) return;
      event.preventDefault();
      keep(link);
    });
  },

  /** Until `probe.unpinTimes()`, the second press bears a time so long after the first. */
  pinTimes(gap) {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const downs = new Set();
    function get() {
      if (this.type === "pointerdown") downs.add(this);
      const [first = this, second] = downs;
      return real.get.call(first) + (second ? gap : 0);
    }
    Object.defineProperty(Event.prototype, "timeStamp", { get });
    probe.unpinTimes = () => void Object.defineProperty(Event.prototype, "timeStamp", real);
  },

  /** The words in these elements that begin on one line and end on another. */
  brokenWords(selector) {
    const broken = [];
    for (const element of document.querySelectorAll(selector)) {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode());) {
        for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const lines = new Set([...range.getClientRects()].map((part) => part.top));
          if (lines.size > 1) broken.push(word);
        }
      }
    }
    return broken;
  },

  /** Labels that are broken within a word or cut off, and a page or dialog that is too wide. */
  misfits() {
    const labels = "button, .button, nav a, .badge, th, dt, h1, h2, label > span";
    const isCut = (it) => it.clientWidth > 1 && it.scrollWidth > it.clientWidth + 1;
    const isOff = (it) => it.getBoundingClientRect().left < -1 && !it.closest(".tabs");
    const cut = shown(labels).filter((it) => it.innerText.trim() && (isCut(it) || isOff(it)));
    const frames = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
    return [
      ...probe.brokenWords(labels).filter((word) => /^[\p{L}’']+$/u.test(word)),
      ...cut.map((it) => `${it.innerText} is cut off`),
      ...frames.filter(isCut).map(() => `${probe.view()} is too wide`),
    ];
  },

  /** All that is shown, spoken or added by a style, but for codes and stored values. */
  texts() {
    const attributes = [
      "aria-label",
      "aria-valuetext",
      "title",
      "alt",
      "placeholder",
      "data-sheet",
    ];
    const elements = document.querySelectorAll("title, body *:not(noscript, code, datalist *)");
    return [...elements].flatMap((element) =>
      [
        ...[...element.childNodes].map((node) => node instanceof Text && node.data),
        ...attributes.map((name) => element.getAttribute(name)),
        ...["::before", "::after"].map(
          (part) => getComputedStyle(element, part).content.match(/".*"/)?.[0],
        ),
      ].filter(Boolean),
    );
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

function busy() {
  const headers = { "Retry-After": probe.busyFor };
  probe.busyFor = 0;
  return Response.json({ error: { code: "busy", message: "Busy." } }, { status: 503, headers });
}

// As on a page that comes over plain HTTP.
delete Crypto.prototype.randomUUID;

const send = window.fetch;
window.fetch = async (address, request) => {
  if (probe.line === "down") throw new TypeError("The line is down.");
  const isAsked = request.method !== "GET";
  if (isAsked) probe.writes.push({ at: Date.now(), key: request.headers.get("Idempotency-Key") });
  if (isAsked && probe.busyFor > 0) return busy();
  probe.requestsOut++;
  try {
    const reply = await send(address, request);
    while (probe.line === "slow") await new Promise((resolve) => setTimeout(resolve, 10));
    if (probe.line === "deaf" || (isAsked && probe.toLose > 0 && probe.toLose--))
      throw new TypeError("The reply was lost.");
    return reply;
  } finally {
    probe.requestsOut--;
  }
};
