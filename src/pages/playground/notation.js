// How moves, boards and figures are written.

/** @import { Board, Puzzle } from "./api.js" */

/** @param {Puzzle} puzzle */
function joinsNames(puzzle) {
  return puzzle.moves.every(({ name }) => name.length === 1);
}

/**
 * Unknown names are kept, for the server to refuse in its own words.
 * @param {Puzzle} puzzle
 * @param {string} text
 */
export function splitMoves(puzzle, text) {
  const known = new Map(puzzle.moves.map(({ name }) => [name.toLowerCase(), name]));
  const names = text.match(joinsNames(puzzle) ? /[^\s,]/gu : /[^\s,]+/g) ?? [];
  return names.map((name) => known.get(name.toLowerCase()) ?? name);
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} names
 */
export function joinMoves(puzzle, names) {
  return names.join(joinsNames(puzzle) ? "" : " ");
}

/** @param {Board} board */
export function compactBoard(board) {
  return board.join(board.length < 10 ? "" : " ");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number[][]} layout */
export function describeCellOrder(layout) {
  const cells = layout.flat();
  if (cells.every((cell, index) => cell === index + 1)) {
    return `Boards are written left to right${layout.length > 1 ? ", row by row" : ""}.`;
  }
  const ring = layout.length === 2 ? [...layout[0], ...layout[1].toReversed()] : cells;
  return ring.every((cell, index) => cell === index + 1)
    ? "Boards are written clockwise from the top left, so the bottom row reads backwards."
    : "Boards are written in the order of the small cell numbers.";
}
