// The puzzle that the server has. It is fixed for the life of the page.

import { request } from "./api.js";

/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string} [description]
 * @property {number[][]} layout 0 marks a place with no cell.
 * @property {{name: string, result: number[]}[]} moves
 * @property {object[]} [rotations]
 * @property {object[]} [aliases]
 * @property {string} [colors]
 * @property {string[]} [goals]
 * @property {boolean} [any_colors]
 * @property {boolean} [colors_only]
 * @property {{count: number, diameter: number, depth_counts: number[]}} [positions]
 * @property {number} board_count
 * @property {number} diameter
 * @property {number[]} depth_counts
 */

/** @type {Puzzle} */
export let puzzle;
/** What must be the same in two puzzles for boards and moves to mean the same in both. */
export let rules = "";

/** @param {Puzzle} described */
function rulesOf({ layout, moves, rotations, aliases, colors, goals }) {
  return JSON.stringify([layout, moves, rotations, aliases, colors, goals]);
}

/** Whether an absent target means the puzzle's goals, and not the sorted board. */
export function hasGoals() {
  return Boolean(puzzle.colors ?? puzzle.goals);
}

export async function loadPuzzle() {
  puzzle = await request("puzzle");
  rules = rulesOf(puzzle);
}

/** Starts the page afresh if the server has another puzzle by now, and then never resolves. */
export async function checkPuzzle() {
  if (rulesOf(await request("puzzle")) !== rules) await new Promise(() => location.reload());
}
