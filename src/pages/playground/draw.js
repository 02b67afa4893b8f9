// Has the server draw a question, and gives its start every tile.

/** @import { Question } from "./state.js" */
/** @import { Tiles } from "./tiles.js" */
import { Refusal } from "./api.js";
import { inLettersOf } from "./colours.js";
import { forTheApi, namesIn, writeTiles } from "./notation.js";
import { hasGoals } from "./puzzle.js";
import { call } from "./queue.js";
import { afterMoves, isPattern, solvedBeside, tilesOf } from "./tiles.js";

/**
 * The board that stays. Only two boards in numbers, on a puzzle with no goals, keep their start.
 * @param {Question} asked
 * @returns {Record<string, string>}
 */
export function fixedSide({ start, target }) {
  if (!target) return {};
  if (hasGoals() || isPattern(target)) return { target: writeTiles(target) };
  return { [isPattern(start) ? "target" : "start"]: writeTiles(start) };
}

/**
 * @param {Question} asked
 * @param {number} steps
 * @param {{seed?: string}} seed
 */
export async function drawBoards(asked, steps, seed) {
  const query = new URLSearchParams({ ...fixedSide(asked), steps: String(steps), ...seed });
  if (asked.rotate === false) query.set("rotate", "false");
  const [drawn] = (await call(`scramble?${query}`)).results;
  const [start, target] = [tilesOf(drawn.start), drawn.target && tilesOf(drawn.target)];
  const whole = start.includes("?") && (await wholeStart({ ...asked, target }, start, steps));
  return { start: whole || start, target };
}

/**
 * A drawn start has ? for each tile that its target leaves open, and so suits no other target.
 * Moves from a real board fill those in. Null if that gives no board at the same distance.
 * @param {Question} asked
 * @param {Tiles} drawn
 * @param {number} steps
 */
async function wholeStart(asked, drawn, steps) {
  for (const real of [inLettersOf(asked.start, solvedBeside(asked.target)), asked.start]) {
    try {
      const { moves } = await call("solve", forTheApi({ ...asked, start: real, target: drawn }));
      const start = afterMoves(real, namesIn(moves)).tiles;
      if ((await call("solve", forTheApi({ ...asked, start }))).steps === steps) return start;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return null;
}
