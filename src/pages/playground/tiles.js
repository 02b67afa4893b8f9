// Boards and patterns, and what moves make of them.

import { puzzle } from "./puzzle.js";

/** @typedef {string[]} Tiles In cell order. Each is a number, a capital letter or "?". */

export function sorted() {
  return puzzle.moves[0].result.map((_, cell) => String(cell + 1));
}

/** @param {Tiles} tiles */
export function isPattern(tiles) {
  return tiles.some((tile) => !Number(tile));
}

/** @param {Tiles} tiles */
export function hasLetters(tiles) {
  return tiles.some((tile) => /[A-Z]/.test(tile));
}

/**
 * Whether one board has letters and the other numbers.
 * @param {Tiles[]} boards
 */
export function mixesKinds(...boards) {
  return boards.some(hasLetters) && boards.flat().some(Number);
}

/**
 * @param {Tiles} start
 * @param {Tiles} target
 */
export function holdsTilesOf(start, target) {
  return target.every((tile) => tile === "?" || start.includes(tile));
}

/**
 * Gives each numbered tile the letter that it has in the puzzle's `colors`.
 * @param {Tiles} tiles
 */
export function inColours(tiles) {
  return tiles.map((tile) => puzzle.colors?.[Number(tile) - 1] ?? tile);
}

/**
 * What an absent board looks like beside the other board of its question.
 * @param {Tiles | null} other
 */
export function absentBeside(other) {
  return other && !hasLetters(other) ? sorted() : inColours(sorted());
}

/**
 * @param {Tiles} tiles
 * @param {number[]} sources For each cell, the cell that its tile comes from.
 */
export function rearranged(tiles, sources) {
  return sources.map((cell) => tiles[cell - 1]);
}

/**
 * @param {Tiles} start
 * @param {string[]} names
 */
export function afterMoves(start, names) {
  const results = Object.fromEntries(puzzle.moves.map(({ name, result }) => [name, result]));
  return names.reduce((tiles, name) => rearranged(tiles, results[name]), start);
}
