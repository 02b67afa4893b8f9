// Draws new boards: a target for a numbered start, or a start for a pattern.

/** @import { Tiles } from "./tiles.js" */
import { Refusal } from "./api.js";
import { needSolvedBoard } from "./asking.js";
import { tilesOf, writeTiles } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { call } from "./queue.js";
import { question } from "./state.js";
import { absentBeside, isPattern, rearranged, sorted } from "./tiles.js";

/** The server scrambles no pattern that has more. */
const MOST_ARRANGEMENTS = 250_000;

/** @param {Record<string, string>} query `steps` and `seed`, each if wanted. */
export async function drawScramble(query) {
  const { start, target } = question();
  if (!target) {
    const colours = absentBeside(null);
    const draw = mostArrangements(colours) > MOST_ARRANGEMENTS ? startByNumbers : startFor;
    return { start: await draw(colours, query), target };
  }
  if (target.includes("?"))
    return { start: await startFor(target, query, await needSolvedBoard()), target };
  const pattern = [target, start].find(isPattern);
  if (pattern) return { start: await startFor(pattern, query), target: pattern };
  const drawn = await drawOne({ ...query, start: writeTiles(start) });
  return { start, target: tilesOf({ board: drawn.target }) };
}

/** @param {Record<string, string>} query */
async function drawOne(query) {
  return (await call(`scramble?${new URLSearchParams(query)}`)).results[0];
}

/**
 * @param {Tiles} pattern
 * @param {Record<string, string>} query
 * @param {Tiles} solved The tiles to mix, as they lie when they match the pattern.
 */
async function startFor(pattern, query, solved = pattern) {
  try {
    /** @type {{start: number[], target: number[]}} */
    const { start, target } = await drawOne({ ...query, target: writeTiles(pattern) });
    return start.map((number) => solved[target.indexOf(number)]);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "too_large")) throw error;
    return startByNumbers(solved, query);
  }
}

/**
 * Works for any pattern, but where tiles are alike there may be a shorter way back.
 * @param {Tiles} pattern
 * @param {Record<string, string>} query
 */
async function startByNumbers(pattern, query) {
  return rearranged(pattern, (await drawOne({ ...query, target: writeTiles(sorted()) })).start);
}

/** @param {Tiles} pattern */
function mostArrangements(pattern) {
  const orders = pattern.reduce((product, tile, cell) => {
    const alike = pattern.slice(0, cell + 1).filter((other) => other === tile).length;
    return (product * (cell + 1)) / alike;
  }, 1);
  return Math.min(orders, puzzle.board_count);
}
