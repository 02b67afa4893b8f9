// The page's one state. Actions change it, one at a time (queue.js), and the panels draw it.

/** @import { Refusal } from "./api.js" */
/** @import { Tiles } from "./tiles.js" */
import { namesIn } from "./notation.js";
import { afterMoves, goalMetBy, solvedBeside, tilesOf } from "./tiles.js";

/**
 * @typedef {"solve" | "play"} View
 * @typedef {"start" | "target"} Side
 * @typedef {{start: Tiles, target: Tiles | null, rotate?: false}} Question
 * @typedef {{solution: number, step: number, moves: string}} Progress
 * @typedef {Side | "game" | "scramble" | "share"} Slot Where a message is shown.
 *
 * @typedef {object} Draft Text in a field that has not become a board.
 * @property {string} text
 * @property {"typing" | "submitted" | "read"} stage
 * @property {string} fault
 * @property {boolean} [isScramble] The text is moves, which lead from the solved board to this one.
 *
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {boolean} optimal
 * @property {number} move_count
 * @property {number | null} first_mistake
 * @property {string | null} next_move
 * @property {{steps: number, moves: string}} remaining
 * @property {{steps: number}} best
 *
 * @typedef {object} Answer A solved question, and what the visitor has done with it.
 * @property {Question} question
 * @property {string[]} solutions
 * @property {boolean} complete
 * @property {number} solution
 * @property {number} step
 * @property {string[]} moves The visitor's own, in Play.
 * @property {{board: number[], pattern?: string}} reached Where those end.
 * @property {Verdict} [verdict] There is none if that is too far from the target to search.
 * @property {boolean} hinted
 *
 * @typedef {{question: Question, side: Side, code: string, reason: string, cells: Refusal["cells"]}} Refused
 */

export const SIDES = /** @type {const} */ (["start", "target"]);

export const state = {
  /** @type {View} */
  view: "solve",
  /** @type {Record<Side, Tiles | null>} Null leaves a board to the puzzle's colours and goals. */
  boards: { start: null, target: null },
  /** @type {Record<Side, Draft | null>} */
  drafts: { start: null, target: null },
  /** @type {{text: string, start: Tiles | null} | null} A scramble, and the start that it made. */
  pasted: null,
  /** Whether a target may be met in any orientation. */
  rotate: true,
  /** @type {{side: Side, cell: number} | null} */
  picked: null,
  /** @type {{letters: string[], start: Tiles | null} | null} Outlasts painting over a colour. */
  palette: null,
  /** The letter that was picked to paint with. */
  brush: "",
  /** @type {number | null} The slider's place. Null leaves it to the next answer, as for a link. */
  distance: null,

  /** @type {Answer | null} */
  answer: null,
  /** @type {Refused | null} */
  refused: null,
  /** @type {Progress | null} Where a link or a scramble wants the next answer to begin. */
  resume: null,
  watching: false,
  typedMoves: "",

  busy: false,
  outage: "",
  /** Whether an outage has just ended. */
  recovered: false,
  /** @type {Set<string>} The names of the actions that the outage cut off. */
  dropped: new Set(),
  /** @type {{slot: Slot, text: string, copied?: string} | null} What came of the last action. */
  notice: null,
};

/** @type {(() => void)[]} */
export const listeners = [];

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const draw of listeners) draw();
}

/** @param {Partial<Answer>} changes */
export function updateAnswer(changes) {
  update({ answer: state.answer && { ...state.answer, ...changes } });
}

/** @returns {Question} */
export function question({ start, target } = state.boards) {
  return { start: start ?? solvedBeside(target), target, rotate: state.rotate ? undefined : false };
}

/** @param {{question: Question} | null} reply */
export function isAboutTheBoards(reply) {
  return !state.resume && JSON.stringify(reply?.question) === JSON.stringify(question());
}

export function answerToBoards() {
  return isAboutTheBoards(state.answer) ? state.answer : null;
}

export function hasDrafts() {
  return SIDES.some((side) => state.drafts[side]);
}

/** @param {Answer | null} answer */
export function solutionMoves(answer) {
  return namesIn(answer?.solutions[answer.solution] ?? "");
}

/** Where the solution on show ends, if these boards are solved. */
export function solutionEnd() {
  const answer = answerToBoards();
  return answer && afterMoves(answer.question.start, solutionMoves(answer)).tiles;
}

/**
 * An absent target is shown as the goal that the solution reaches.
 * @param {Side} side
 */
export function shownBoard(side) {
  return question()[side] ?? goalMetBy(solutionEnd());
}

/**
 * Where the visitor's own moves have led.
 * @param {Answer} answer
 */
export function gameBoard({ reached }) {
  return tilesOf(reached.pattern ?? reached.board);
}

/** @type {Record<View, Partial<Record<Slot, Slot>>>} Each view's place for those that it hides. */
const STAND_INS = { solve: { game: "start" }, play: { start: "game", target: "game" } };

/** @param {Slot} slot */
export function noticeAt(slot) {
  const { notice, view } = state;
  return notice && (STAND_INS[view][notice.slot] ?? notice.slot) === slot ? notice.text : "";
}

/**
 * What was said of earlier actions goes as soon as the visitor moves on.
 * @param {typeof state.notice} kept
 */
export function noMessages(kept = null) {
  return { notice: kept, recovered: false, dropped: new Set() };
}
