// Draws new boards: a start for the goals or for a pattern, or a target for a numbered start.

/** @import { Tiles } from "./tiles.js" */
import { Refusal } from "./api.js";
import { needSolvedBoard } from "./asking.js";
import { tilesOf, writeTiles } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { call } from "./queue.js";
import { positionsInPlay, question, shownBoard } from "./state.js";
import { isPattern, rearranged, sorted } from "./tiles.js";

/** @param {Record<string, string>} query `steps` and `seed`, each if wanted. */
export async function drawScramble(query) {
  const { start, target } = question();
  if (positionsInPlay()) {
    const level = await drawOne({ ...query, to_goal: "true" });
    return { start: tilesOf({ board: level.start, pattern: level.pattern }), target };
  }
  const goal = shownBoard("target");
  if (goal.includes("?")) {
    return { start: await startFor(goal, query, await needSolvedBoard()), target };
  }
  if (!target || isPattern(target)) return { start: await startFor(goal, query), target };
  if (isPattern(start)) return { start: await startFor(start, query), target: start };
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
    if (puzzle.colors_only)
      throw new Refusal("This target is too large to scramble. Clear it first.");
    // Numbers serve for any pattern, but where tiles are alike there may be a shorter way back.
    return rearranged(solved, (await drawOne({ ...query, target: writeTiles(sorted()) })).start);
  }
}
