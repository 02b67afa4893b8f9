// How moves, boards and figures are written.

/** @import { Question } from "./state.js" */
/** @import { Tiles } from "./tiles.js" */
import { inLettersOf } from "./colours.js";
import { facesOf } from "./geometry.js";
import { puzzle } from "./puzzle.js";
import { isPattern, sorted } from "./tiles.js";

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
  const wanted = target ? written(inLettersOf(start, target)) : undefined;
  return { start: written(start), target: wanted, rotate };
}

/**
 * Whether typed text is the first rows of a board, or its first faces, and no more.
 * @param {string} text
 */
export function endsEarlyRow(text) {
  const tile = sorted().length < 10 ? /[\w?.*-]/g : /\d+|[\w?.*-]/g;
  const typed = text.split("/").map((row) => row.match(tile)?.length);
  return [rowsOf(sorted()), facesOf(puzzle.layout)].some(
    (rows) => typed.length < rows.length && typed.every((count, at) => count === rows[at].length),
  );
}

/**
 * A line break after a full row ends that row, as Enter does.
 * @param {string} text
 */
export function withRowEnds(text) {
  const [first = "", ...rest] = text.split("\n").filter((line) => line.trim());
  return rest.reduce((rows, line) => `${rows}${endsEarlyRow(rows) ? "/" : "\n"}${line}`, first);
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
