// How moves, boards and figures are written.

/** @import { Question } from "./state.js" */
/** @import { Tiles } from "./tiles.js" */
import { inLettersOf } from "./colours.js";
import { facesOf } from "./geometry.js";
import { puzzle, slides } from "./puzzle.js";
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

/** @param {Tiles} tiles A board, or a row of one. */
export function writeTiles(tiles) {
  return tiles.join(sorted().length >= 10 && tiles.some(Number) ? " " : "");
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

/** @param {string} text As typed. Only the server can tell whether its tiles are right. */
export function tileCount(text) {
  // 2.0 is one tile, and a dot is a tile only where it can be the blank.
  const whole = text.replace(slides() ? /\.0+/g : /\.0*/g, "");
  return whole.match(sorted().length < 10 ? /[\w?.*-]/g : /\d+|[\w?.*-]/g)?.length ?? 0;
}

/**
 * Puts / between lines if each is a full row, or each a full face. Other text stays as it is.
 * @param {string} text
 */
export function asRows(text) {
  // A bracket left open, or a comma beside a line break, shows a list that has only been wrapped.
  if (/[([{][^)\]}\n]*$|,\s*$|^\s*,/m.test(text)) return { text, lacksRows: false };
  const lines = text.split(/[\n/]/).filter((line) => line.trim());
  const rows = [rowsOf(sorted()), facesOf(puzzle.layout)].find((parts) =>
    lines.every((line, at) => tileCount(line) === parts[at]?.length),
  );
  if (!rows) return { text, lacksRows: false };
  const lacksRows = lines.length > 0 && lines.length < rows.length;
  // Brackets say for themselves where a row ends.
  return { text: /[([{]/.test(text) ? text : lines.join("/"), lacksRows };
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
