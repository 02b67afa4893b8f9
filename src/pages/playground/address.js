// Keeps the state in the page's address, with an entry in the history for each question.

/** @import { Progress } from "./state.js" */
import { whenChanged } from "./dom.js";
import { writeMoves, writeTiles } from "./notation.js";
import { rules } from "./puzzle.js";
import { hasDrafts, isAboutTheBoards, question, state } from "./state.js";

/** @typedef {{start: string, target: string, rotate: boolean} & Progress} Link */

/** Browsers refuse address changes that come as fast as a held key repeats. */
const SETTLE_MILLISECONDS = 150;

/** @returns {Link | null} Null if it names no board, or was written for another puzzle. */
export function readAddress() {
  if (history.state && history.state.rules !== rules) {
    history.replaceState(null, "", location.pathname);
  }
  const query = new URLSearchParams(location.search);
  /** @param {string} name */
  const text = (name) => query.get(name) ?? "";
  /** @param {string} name */
  const whole = (name) => Math.max(Number.parseInt(text(name), 10) || 0, 0);
  if (!text("start") && !text("target")) return null;
  return {
    start: text("start"),
    target: text("target"),
    rotate: text("rotate") !== "false",
    solution: Math.max(whole("solution") - 1, 0),
    step: whole("step"),
    moves: text("moves"),
  };
}

export function currentLink() {
  const { start, target } = question();
  const query = new URLSearchParams({ start: writeTiles(start) });
  if (target) query.set("target", writeTiles(target));
  if (target && !state.rotate) query.set("rotate", "false");
  const played = { ...state, moves: writeMoves(state.moves) };
  const progress = isAboutTheBoards(state.answer) ? played : state.resume;
  if (progress?.solution) query.set("solution", String(progress.solution + 1));
  if (progress?.step) query.set("step", String(progress.step));
  if (progress?.moves) query.set("moves", progress.moves);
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
    if (link) onVisit(link);
    else location.reload();
  });

  const write = whenChanged((/** @type {{link: string, solved: boolean}} */ { link, solved }) => {
    const entry = { rules, boards: JSON.stringify(question()), solved };
    if (entry.boards === history.state?.boards) {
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
    if (!hasDrafts()) write({ link: currentLink(), solved: isAboutTheBoards(state.answer) });
  };
}
