// How moves, boards and figures are written.

/** @import { Question } from "./state.js" */
/** @import { Tiles } from "./tiles.js" */
import { facesOf } from "./geometry.js";
import { puzzle } from "./puzzle.js";
import { isPattern } from "./tiles.js";

function joinsNames() {
  return puzzle.moves.every(({ name }) => name.length === 1);
}

/** @param {string} solution In the server's own spelling. What people type is for it to read. */
export function namesIn(solution) {
  return solution ? solution.split(joinsNames() ? "" : " ") : [];
}

/** @param {string[]} names */
export function writeMoves(names) {
  return names.join(joinsNames() && !puzzle.rotations && !puzzle.aliases ? "" : " ");
}

/**
 * Likewise only for the server's own spelling.
 * @param {{board?: number[], pattern?: string}} answer
 * @returns {Tiles}
 */
export function tilesOf({ board = [], pattern }) {
  return pattern ? pattern.split(pattern.includes(" ") ? " " : "") : board.map(String);
}

/**
 * @param {Tiles} tiles
 * @param {number} cells The size of the whole board, if these are only a row of it.
 */
export function writeTiles(tiles, cells = tiles.length) {
  return tiles.join(cells >= 10 && tiles.some(Number) ? " " : "");
}

/**
 * Spaced for reading: numbers one by one, and letters face by face.
 * @param {Tiles} tiles
 */
export function writeForField(tiles) {
  if (!isPattern(tiles)) return tiles.join(" ");
  if (tiles.some(Number)) return writeTiles(tiles);
  const faces = facesOf(puzzle.layout).map((face) => face.map(({ cell }) => tiles[cell - 1]));
  return faces.map((face) => face.join("")).join(" ");
}

/** @param {Question} question */
export function forTheApi({ start, target, rotate }) {
  /** @param {Tiles} tiles */
  const written = (tiles) => (isPattern(tiles) ? writeTiles(tiles) : tiles.map(Number));
  return { start: written(start), ...(target && { target: written(target) }), rotate };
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
