// The puzzle that the server has. It is fixed for the life of the page.

import { request } from "./api.js";

/**
 * @typedef {object} Move It has `result` or `slide`.
 * @property {string} name
 * @property {number[]} [result] For each cell, the cell that its tile comes from.
 * @property {[number, number]} [slide] How many rows down and columns right the blank goes.
 *
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string} [description]
 * @property {number[][]} layout 0 marks a place with no cell.
 * @property {Move[]} moves
 * @property {object[]} [rotations]
 * @property {object[]} [aliases]
 * @property {string} [colors]
 * @property {string[]} [goals]
 * @property {boolean} [any_colors]
 * @property {{depth_counts: number[]}} [positions]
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

export function hasSeveralGoals() {
  return Boolean(puzzle.goals?.[1] ?? puzzle.any_colors);
}

export function slides() {
  return Boolean(puzzle.moves[0].slide);
}

export async function loadPuzzle() {
  puzzle = await request("puzzle");
  rules = rulesOf(puzzle);
}

/** Starts the page afresh if the server has another puzzle by now, and then never resolves. */
export async function checkPuzzle() {
  if (rulesOf(await request("puzzle")) !== rules) await new Promise(() => location.reload());
}
