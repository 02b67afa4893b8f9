// Draws a board. Each tile keeps its element, so that CSS can slide it to its next cell.

/** @import { Tiles } from "./tiles.js" */
import { element, setVariables, whenChanged } from "./dom.js";
import { rowsOf } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { afterMoves, inColours, isPattern, sorted } from "./tiles.js";

const LONGEST_SINGLE_ROW = 12;

/**
 * Where each cell lies, in cell order. A long single row is folded, like a line of text.
 * @param {number[][]} layout
 */
export function placesOf(layout) {
  const folds = layout.length === 1 ? Math.ceil(layout[0].length / LONGEST_SINGLE_ROW) : 1;
  const width = Math.ceil(layout[0].length / folds);
  return layout
    .flat()
    .map((cell, index) => ({ cell, x: index % width, y: Math.floor(index / width) }))
    .filter(({ cell }) => cell > 0)
    .sort((a, b) => a.cell - b.cell);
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
 * Returns a function that shows where some moves lead from a start.
 * @param {HTMLElement} root
 */
export function boardView(root, layout = puzzle.layout) {
  const places = placesOf(layout);
  const pieces = places.map(() => element("span", "tile"));
  for (const piece of pieces) piece.ariaHidden = "true";
  root.classList.add("board");
  setVariables(root, {
    columns: Math.max(...places.map(({ x }) => x)) + 1,
    rows: Math.max(...places.map(({ y }) => y)) + 1,
  });
  root.append(...pieces);

  return whenChanged((/** @type {{start: Tiles, moves?: string[]}} */ { start, moves = [] }) => {
    const tiles = afterMoves(start, moves);
    // Tiles that look alike are told apart by the cell they started in.
    const numbers = isPattern(start) ? afterMoves(sorted(), moves) : tiles;
    for (const [cell, tile] of tiles.entries()) {
      const piece = pieces[Number(numbers[cell]) - 1];
      piece.textContent = tile;
      piece.classList.toggle("home", Number(tile) === cell + 1);
      paint(piece, tile);
      setVariables(piece, places[cell]);
    }
    if (root.role === "img") {
      const rows = rowsOf(tiles).map((row) => row.join(" "));
      root.ariaLabel = `Board: ${rows.join(" / ")}`;
    }
  });
}
