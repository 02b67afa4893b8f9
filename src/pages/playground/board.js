// Draws a board. Each tile keeps its element, so that CSS can slide it to its next cell.

/** @import { Place } from "./geometry.js" */
/** @import { Tiles } from "./tiles.js" */
import { paint } from "./colours.js";
import { button, element, setVariables, whenChanged } from "./dom.js";
import { boxAround, facesOf } from "./geometry.js";
import { rowsOf } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { BLANK, cellNumbers, isPattern } from "./tiles.js";

/** @typedef {{tiles: Tiles | null, origins?: number[], subject?: unknown}} Shown */

/**
 * @param {HTMLElement} placed
 * @param {Place} place
 */
function putAt(placed, { x, y, shape }) {
  setVariables(placed, { x, y });
  if (shape) placed.dataset.shape = shape;
  else delete placed.dataset.shape;
}

/**
 * Returns a function that shows tiles or, given none, empty cells. Tiles that look alike are told
 * apart by their `origins`, the cells that they started in. They slide only while their
 * `subject` stays the same.
 * @param {HTMLElement} root
 */
export function boardView(root) {
  const places = facesOf(puzzle.layout).flat();
  const pieces = places.map(() => element("span", "tile"));
  for (const piece of pieces) piece.ariaHidden = "true";
  const name = root.ariaLabel;
  root.classList.add("board");
  const { right, bottom } = boxAround(places);
  setVariables(root, { columns: right, rows: bottom });
  root.append(...pieces);

  const jumpFor = whenChanged(() => {
    for (const slide of root.getAnimations({ subtree: true })) slide.cancel();
  });
  return whenChanged((/** @type {Shown} */ { tiles: given, origins, subject }) => {
    const tiles = given ?? places.map(() => BLANK);
    const numbers = !given || isPattern(tiles) ? (origins ?? cellNumbers()) : tiles;
    for (const [cell, tile] of tiles.entries()) {
      // The blank, which is 0, takes the last element.
      const piece = pieces[(Number(numbers[cell]) || pieces.length) - 1];
      piece.textContent = tile === BLANK ? "" : tile;
      piece.classList.toggle("home", Number(tile) === cell + 1);
      paint(piece, tile);
      putAt(piece, places[cell]);
    }
    jumpFor([subject, !given]);
    const rows = rowsOf(tiles).map((row) => row.join(" "));
    if (name) root.ariaLabel = `${name}: ${given ? rows.join(" / ") : "empty"}`;
  });
}

/**
 * A button over each cell. They stay put while tiles slide under them, so Tab walks the cell order.
 * @param {HTMLElement} root
 * @param {(index: number) => void} onPress
 */
export function addCellButtons(root, onPress) {
  const places = facesOf(puzzle.layout).flat();
  return places.map((place, index) => {
    const cell = button("cell", () => onPress(index));
    putAt(cell, place);
    return root.appendChild(cell);
  });
}
