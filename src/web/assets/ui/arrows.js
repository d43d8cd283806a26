// A plan of buttons that is one stop for the Tab key, with the arrow keys moving within it.

/** @typedef {{element: HTMLElement, row: number, position: number}} Cell */

/** @param {Cell[]} cells Row by row. A row may have gaps. */
export function moveByArrows(cells) {
  cells.forEach(({ element }, index) => {
    element.tabIndex = index === 0 ? 0 : -1;
    element.addEventListener("focus", () =>
      cells.forEach((other) => (other.element.tabIndex = other.element === element ? 0 : -1)),
    );
    element.addEventListener("keydown", (event) => {
      if (!event.key.startsWith("Arrow")) return;
      neighbour(cells, index, event.key)?.element.focus();
      event.preventDefault();
    });
  });
}

/**
 * @param {Cell[]} cells
 * @param {number} index
 * @param {string} key
 * @returns {Cell | undefined}
 */
function neighbour(cells, index, key) {
  if (key === "ArrowLeft") return cells[index - 1];
  if (key === "ArrowRight") return cells[index + 1];
  const { row, position } = cells[index];
  const beyond = cells.filter((cell) => (key === "ArrowUp" ? cell.row < row : cell.row > row));
  /** @param {Cell} cell */
  const aside = (cell) => Math.abs(cell.position - position);
  return beyond.sort(
    (one, other) =>
      Math.abs(one.row - row) - Math.abs(other.row - row) || aside(one) - aside(other),
  )[0];
}
