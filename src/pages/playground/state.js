// The page's one state. Actions change it, and the panels draw it.

/** @import { Tiles } from "./tiles.js" */
import { readMoves } from "./notation.js";
import { absentBeside, afterMoves } from "./tiles.js";

/**
 * @typedef {"start" | "target"} Side
 * @typedef {{start: Tiles, target: Tiles | null}} Question
 * @typedef {{solution: number, step: number, moves: string[]}} Progress
 * @typedef {"page" | "game" | "share"} Place
 *
 * @typedef {object} Draft Text in a field that has not become a board.
 * @property {string} text
 * @property {"typing" | "submitted" | "read"} stage
 * @property {string} fault
 *
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {boolean} optimal
 * @property {number | null} first_mistake
 * @property {string | null} next_move
 * @property {{steps: number}} remaining
 * @property {{steps: number}} best
 */

export const SIDES = /** @type {const} */ (["start", "target"]);

export const state = {
  /** @type {Record<Side, Tiles | null>} Null leaves a board to the puzzle's colours and goals. */
  boards: { start: null, target: null },
  /** @type {Record<Side, Draft | null>} */
  drafts: { start: null, target: null },
  /** @type {{side: Side, cell: number} | null} */
  picked: null,
  /** The letter that tiles are painted with. With none, they are swapped. */
  brush: "",
  distance: "",

  /** @type {{question: Question, solutions: string[], complete: boolean} | null} */
  answer: null,
  /** @type {{question: Question, reason: string} | null} */
  refused: null,
  /** @type {Progress | null} Where a link or a scramble wants the next answer to begin. */
  resume: null,
  solution: 0,
  step: 0,
  playing: false,

  /** @type {string[]} The visitor's own moves, for the question of `answer`. */
  moves: [],
  /** @type {Verdict | null} */
  verdict: null,
  hinted: false,
  typedMoves: "",
  /** @type {Map<string, string[]>} The moves made on earlier questions. */
  games: new Map(),
  /** @type {"player" | "game"} */
  movedLast: "player",

  busy: false,
  outage: "",
  /** Whether an outage has ended since the last action. */
  recovered: false,
  /** @type {Set<string>} The names of the actions that the outage cut off. */
  dropped: new Set(),
  /** @type {{place: Place, text: string} | null} What came of the last action. */
  notice: null,
};

/** @type {(() => void)[]} */
export const panels = [];

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const draw of panels) draw();
}

/** @returns {Question} */
export function question() {
  const { start, target } = state.boards;
  return { start: start ?? absentBeside(target), target };
}

/** @param {Side} side */
export function shownBoard(side) {
  return question()[side] ?? absentBeside(question().start);
}

/** @param {{question: Question} | null} reply */
export function isAboutTheBoards(reply) {
  return !state.resume && JSON.stringify(reply?.question) === JSON.stringify(question());
}

export function hasDrafts() {
  return SIDES.some((side) => state.drafts[side]);
}

/** Whether the answer and the game on show belong to something other than the fields. */
export function isStale() {
  return hasDrafts() || !isAboutTheBoards(state.answer);
}

export function solutionMoves() {
  return readMoves(state.answer?.solutions[state.solution] ?? "");
}

/** Where the first solution ends, if these boards are solved. */
export function solvedBoard() {
  const { answer } = state;
  if (!answer || !isAboutTheBoards(answer)) return null;
  return afterMoves(answer.question.start, readMoves(answer.solutions[0]));
}

/** @param {Place} place */
export function noticeAt(place) {
  return state.notice?.place === place ? state.notice.text : "";
}
