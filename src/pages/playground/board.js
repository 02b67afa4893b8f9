// Draws a board. Each tile keeps its element, so that CSS can slide it to its next cell.

/** @import { Place } from "./geometry.js" */
/** @import { Tiles } from "./tiles.js" */
import { element, setVariables, whenChanged } from "./dom.js";
import { boxAround, facesOf } from "./geometry.js";
import { rowsOf } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { inColours, isPattern, sorted } from "./tiles.js";

/**
 * @param {HTMLElement} placed
 * @param {Place} place
 */
export function putAt(placed, { x, y, shape }) {
  setVariables(placed, { x, y });
  if (shape) placed.dataset.shape = shape;
  else delete placed.dataset.shape;
}

/**
 * Gives an element a tile's colour. That of a letter is the same on every board.
 * @param {HTMLElement} painted
 * @param {string} tile
 */
export function paint(painted, tile) {
  const [colour] = inColours([tile]);
  painted.dataset.colour = colour;
  // A stride of 7 keeps letters that are neighbours in the alphabet apart in hue.
  const letterShade = ((colour.charCodeAt(0) * 7) % 26) / 26;
  const shade = Number(colour) ? (Number(colour) - 1) / sorted().length : letterShade;
  setVariables(painted, { shade });
}

/**
 * Returns a function that shows tiles. Those that look alike are told apart by their `origins`,
 * the cells that they started in.
 * @param {HTMLElement} root
 */
export function boardView(root, layout = puzzle.layout) {
  const places = facesOf(layout).flat();
  const pieces = places.map(() => element("span", "tile"));
  for (const piece of pieces) piece.ariaHidden = "true";
  root.classList.add("board");
  const { right, bottom } = boxAround(places);
  setVariables(root, { columns: right, rows: bottom });
  root.append(...pieces);

  return whenChanged((/** @type {{tiles: Tiles, origins?: Tiles}} */ { tiles, origins }) => {
    const numbers = isPattern(tiles) ? (origins ?? sorted()) : tiles;
    for (const [cell, tile] of tiles.entries()) {
      const piece = pieces[Number(numbers[cell]) - 1];
      piece.textContent = tile;
      piece.classList.toggle("home", Number(tile) === cell + 1);
      paint(piece, tile);
      putAt(piece, places[cell]);
    }
    if (root.role === "img") {
      const rows = rowsOf(tiles).map((row) => row.join(" "));
      root.ariaLabel = `Board: ${rows.join(" / ")}`;
    }
  });
}
