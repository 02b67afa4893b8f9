// How moves, boards and figures are written.

/** @import { Question } from "./state.js" */
/** @import { Tiles } from "./tiles.js" */
import { Refusal } from "./api.js";
import { puzzle } from "./puzzle.js";
import { isPattern } from "./tiles.js";

function joinsNames() {
  return puzzle.moves.every(({ name }) => name.length === 1);
}

/** @param {string} text */
export function readMoves(text) {
  const known = new Map(puzzle.moves.map(({ name }) => [name.toLowerCase(), name]));
  const words = text.match(joinsNames() ? /[^\s,]/gu : /[^\s,]+/g) ?? [];
  return words.map((word, index) => {
    const name = known.get(word.toLowerCase());
    if (name) return name;
    throw new Refusal(`Typed move ${index + 1}, “${word}”, is unknown, so none was made.`);
  });
}

/** @param {string[]} names */
export function writeMoves(names) {
  return names.join(joinsNames() ? "" : " ");
}

/**
 * Only for the server's own spelling. What people type is for the server to read.
 * @param {{board: number[], pattern?: string}} answer
 * @returns {Tiles}
 */
export function tilesOf({ board, pattern }) {
  return pattern ? pattern.split(pattern.includes(" ") ? " " : "") : board.map(String);
}

/**
 * @param {Tiles} tiles
 * @param {number} cells The size of the whole board, if these are only a row of it.
 */
export function writeTiles(tiles, cells = tiles.length) {
  return tiles.join(cells >= 10 && tiles.some(Number) ? " " : "");
}

/** @param {Question} question */
export function forTheApi({ start, target }) {
  /** @param {Tiles} tiles */
  const written = (tiles) => (isPattern(tiles) ? writeTiles(tiles) : tiles.map(Number));
  return { start: written(start), ...(target && { target: written(target) }) };
}

/** @param {Tiles} tiles */
export function rowsOf(tiles) {
  const rows = puzzle.layout.map((row) => row.filter(Boolean).map((cell) => tiles[cell - 1]));
  return rows.filter((row) => row.length > 0);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
