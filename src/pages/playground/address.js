// Keeps the state in the page's address, with an entry in the history for each question and view.

/** @import { Progress, View } from "./state.js" */
import { whenChanged } from "./dom.js";
import { writeMoves, writeTiles } from "./notation.js";
import { puzzle, rules } from "./puzzle.js";
import { answerToBoards, hasDrafts, question, state } from "./state.js";

/** @typedef {{view: View, start: string, target: string, rotate: boolean} & Progress} Link */

/** Browsers refuse address changes that come as fast as a held key repeats. */
const SETTLE_MILLISECONDS = 150;

// A link that is opened in the tab that already shows it would inherit that tab's moves.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (arrival?.type === "navigate") history.replaceState(null, "");

/** @returns {Link} With no boards, if it was written for another puzzle. */
export function readAddress() {
  if (history.state && history.state.rules !== rules) {
    history.replaceState(null, "", location.pathname);
  }
  const query = new URLSearchParams(location.search);
  /** @param {string} name */
  const text = (name) => query.get(name) ?? "";
  /** @param {string} name */
  const whole = (name) => Math.max(Number.parseInt(text(name), 10) || 0, 0);
  return {
    view: text("view") === "play" ? "play" : "solve",
    start: text("start"),
    target: text("target"),
    rotate: text("rotate") !== "false" || !puzzle.rotations,
    solution: Math.max(whole("solution") - 1, 0),
    step: whole("step"),
    moves: history.state?.moves ?? text("moves"),
  };
}

/** @returns {Progress | null} */
function progress() {
  const answer = answerToBoards();
  if (!answer) return state.resume;
  return { solution: answer.solution, step: answer.step, moves: writeMoves(answer.moves) };
}

/**
 * No link holds the visitor's moves, so a level opens unplayed however it is passed on.
 * @param {View} view
 */
export function linkTo(view) {
  const { start, target } = question();
  const query = new URLSearchParams({ start: writeTiles(start) });
  if (target) query.set("target", writeTiles(target));
  if (!state.rotate) query.set("rotate", "false");
  if (view === "play") query.set("view", view);
  const shown = view === "solve" ? progress() : null;
  if (shown?.solution) query.set("solution", String(shown.solution + 1));
  if (shown?.step) query.set("step", String(shown.step));
  return `${location.origin}${location.pathname}?${query}`;
}

/** @param {(link: Link) => void} onVisit Called for Back and Forward. */
export function connectAddress(onVisit) {
  /** @type {(() => void) | null} */
  let pending = null;
  const flush = () => {
    pending?.();
    pending = null;
  };
  addEventListener("popstate", () => {
    pending = null;
    const link = readAddress();
    if (link.start || link.target) onVisit(link);
    else location.reload();
  });

  const write = whenChanged((/** @type {{link: string, solved: boolean}} */ { link, ...kept }) => {
    const entry = { ...kept, rules, subject: JSON.stringify([state.view, question()]) };
    if (entry.subject === history.state?.subject) {
      entry.solved ||= history.state.solved;
      if (!pending) setTimeout(flush, SETTLE_MILLISECONDS);
      pending = () => history.replaceState(entry, "", link);
    } else {
      flush();
      // Boards with no solution, such as a cube that is half painted, are not worth going back to.
      history[history.state?.solved ? "pushState" : "replaceState"](entry, "", link);
    }
  });
  return () => {
    const kept = { solved: Boolean(answerToBoards()), moves: progress()?.moves };
    if (!hasDrafts()) write({ link: linkTo(state.view), ...kept });
  };
}
