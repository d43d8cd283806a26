import { set } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** Strokes on a 24 by 24 square. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4",
  bus: "M7 3h10a2 2 0 0 1 2 2v13H5V5a2 2 0 0 1 2-2zM5 7h14M5 12h14M8 18v3M16 18v3M8.5 15h.01M15.5 15h.01",
  taxi: "M4 18v-5l2.5-6h11l2.5 6v5zM4 13h16M10 7V4h4v3M7 18v2M17 18v2",
  car: "M3 17v-4l3-1 2.5-5h7L18 12l3 1v4zM6 12h12M12 7v5M7 17v2M17 17v2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  cards: "M10 4h9v14h-9zM7 7L3.5 8l3.5 13 7-2",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  flag: "M6 21V4h12l-3 4 3 4H6",
  goose:
    "M20.5 6.5L17 5a2.5 2.5 0 0 0-4.5 1.5c0 2 1.5 3.5 1 5.5H8L3 10c0 6 3 9 8 9s7-2.5 7-5.5c0-2.5-2-4-2-6zM10 19v2.5h2",
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4",
  jail: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  muted: "M4 9h4l5-4v14l-5-4H4zM17 9.5l4 5M21 9.5l-4 5",
  sound: "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11",
  pegs: "M7.5 4.5a3 3 0 1 0 .01 0M16.5 4.5a3 3 0 1 0 .01 0M7.5 13.5a3 3 0 1 0 .01 0M16.5 13.5a3 3 0 1 0 .01 0",
  people:
    "M9 5a3.5 3.5 0 1 0 .01 0M3 20a6 5 0 0 1 12 0M16 5.5a3.2 3.2 0 0 1 0 6M18 15.5a5 5 0 0 1 3 4.5",
  person: "M12 4a4 4 0 1 0 .01 0M5 20.5a7 5.5 0 0 1 14 0",
  phone:
    "M5 4h4l2 5-2.5 1.5a11 11 0 0 0 5 5L15 13l5 2v4a1 1 0 0 1-1 1A16 16 0 0 1 4 5a1 1 0 0 1 1-1z",
  cash: "M3 7h18v10H3zM12 9.5a2.5 2.5 0 1 0 .01 0M6.5 12h.01M17.5 12h.01",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  question: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2.2M12 17h.01",
  share: "M12 15V4M8 8l4-4 4 4M6 12H5v8h14v-8h-1",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  tiles: "M4 4h7v7H4zM14 4h6v7h-6zM4 14h7v6H4zM14 17h6M16.5 14.5L14 17l2.5 2.5",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * Decoration: the words beside it carry the meaning.
 * @param {IconName} name
 */
export function icon(name) {
  return drawn(PATHS[name], 24, { class: "icon", "aria-hidden": "true" });
}

/**
 * @param {string} outline An SVG path.
 * @param {number} size The side of the square that it lies in.
 * @param {import("./dom.js").Attributes} attributes
 */
export function drawn(outline, size, attributes) {
  const drawing = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  set(drawing, { ...attributes, viewBox: `0 0 ${size} ${size}` });
  set(path, { d: outline });
  drawing.append(path);
  return drawing;
}
