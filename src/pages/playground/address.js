// Keeps the page's state in its address.

/** @import { Question } from "./api.js" */
import { compactBoard } from "./notation.js";

/** Browsers refuse address changes that come as fast as a held key repeats. */
const SETTLE_MILLISECONDS = 150;

/** @type {number | undefined} */
let pending;

export function readAddress() {
  const query = new URLSearchParams(location.search);
  /** @param {string} name */
  const whole = (name) => Number.parseInt(query.get(name) ?? "", 10) || 0;
  return {
    start: query.get("start") ?? "",
    target: query.get("target") ?? "",
    solution: Math.max(whole("solution") - 1, 0),
    step: Math.max(whole("step"), 0),
    moves: query.get("moves") ?? "",
  };
}

/**
 * Returns the new address.
 * @param {Question & {solution: number, step: number, moves: string}} state
 */
export function writeAddress({ start, target, solution, step, moves }) {
  const query = new URLSearchParams({ start: compactBoard(start), target: compactBoard(target) });
  if (solution > 0) query.set("solution", String(solution + 1));
  if (step > 0) query.set("step", String(step));
  if (moves) query.set("moves", moves);
  const address = `${location.origin}${location.pathname}?${query}`;
  clearTimeout(pending);
  pending = setTimeout(() => history.replaceState(null, "", `?${query}`), SETTLE_MILLISECONDS);
  return address;
}
