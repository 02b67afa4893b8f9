// Boards and patterns, and what moves make of them.

/** @import { Move } from "./puzzle.js" */
import { puzzle, slides } from "./puzzle.js";

/** @typedef {string[]} Tiles In cell order. Each is a number, a capital letter or "?". */

export const BLANK = "0";

/**
 * @param {number[] | string} board In the server's own spelling.
 * @returns {Tiles}
 */
export function tilesOf(board) {
  return Array.isArray(board) ? board.map(String) : board.split(board.includes(" ") ? " " : "");
}

export function cellNumbers() {
  const cells = puzzle.layout.flat().filter(Boolean);
  return cells.map((_, index) => index + 1);
}

export function sorted() {
  const tiles = cellNumbers().map(String);
  return slides() ? tiles.with(-1, BLANK) : tiles;
}

/** @param {Tiles} tiles */
export function isPattern(tiles) {
  return tiles.some((tile) => /\D/.test(tile));
}

/** @param {Tiles} tiles */
export function hasLetters(tiles) {
  return tiles.some((tile) => /[A-Z]/.test(tile));
}

/**
 * Gives each numbered tile the letter that it has in the puzzle's `colors`.
 * @param {Tiles} tiles
 */
export function inColours(tiles) {
  const letters = puzzle.colors?.replace(BLANK, "");
  return tiles.map((tile) => letters?.[Number(tile) - 1] ?? tile);
}

/**
 * The start that an empty field stands for, beside this target.
 * @param {Tiles | null} target
 */
export function solvedBeside(target) {
  if (puzzle.colors && (!target || hasLetters(target))) return tilesOf(puzzle.colors);
  const goal = slides() && !puzzle.colors && puzzle.goals?.find((one) => !one.includes("?"));
  return goal ? tilesOf(goal) : sorted();
}

/**
 * The goal that a solved board meets. If it is in other colours or turned, it stands for itself.
 * @param {Tiles | null} solved With none, the first goal.
 */
export function goalMetBy(solved) {
  const goals = (puzzle.goals ?? [puzzle.colors ?? sorted().map(Number)]).map(tilesOf);
  if (!solved) return goals[0];
  const tiles = inColours(solved);
  return goals.find((goal) => goal.every((tile, at) => ["?", tiles[at]].includes(tile))) ?? solved;
}

/**
 * For each cell, the cell that a move brings its tile from. Null if the move cannot be made.
 * @param {Tiles} tiles
 * @param {Move} move
 */
export function sourcesOf(tiles, { result, slide }) {
  if (!slide) return result ?? null;
  const blank = tiles.indexOf(BLANK) + 1;
  const row = puzzle.layout.findIndex((cells) => cells.includes(blank));
  const other = puzzle.layout[row + slide[0]]?.[puzzle.layout[row]?.indexOf(blank) + slide[1]];
  if (!blank || !other) return null;
  return cellNumbers().map((cell) => ({ [blank]: other, [other]: blank })[cell] ?? cell);
}

/**
 * Gives the tiles, and the cell that each started in.
 * @param {Tiles} start
 * @param {string[]} names Of listed moves, as in a solution.
 */
export function afterMoves(start, names) {
  let [tiles, origins] = [start, cellNumbers()];
  for (const name of names) {
    const move = puzzle.moves.find((one) => one.name === name);
    const sources = (move && sourcesOf(tiles, move)) ?? cellNumbers();
    tiles = sources.map((cell) => tiles[cell - 1]);
    origins = sources.map((cell) => origins[cell - 1]);
  }
  return { tiles, origins };
}
