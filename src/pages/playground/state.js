// The page's one state. Actions change it, and the panels draw it.

/** @import { Refusal } from "./api.js" */
/** @import { Tiles } from "./tiles.js" */
import { namesIn, tilesOf } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { absentBeside, afterMoves, hasLetters } from "./tiles.js";

/**
 * @typedef {"start" | "target"} Side
 * @typedef {{start: Tiles, target: Tiles | null, rotate?: true}} Question
 * @typedef {{solution: number, step: number, moves: string}} Progress
 * @typedef {"page" | "game" | "share"} Place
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
 * @property {number[]} board
 * @property {string} [pattern]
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
  /** @type {{text: string, start: Tiles} | null} A scramble, and the start that it made. */
  pasted: null,
  /** @type {Tiles | null} The last start that the page chose, and not the visitor. */
  offeredStart: null,
  /** Whether a target may be met in any hold. */
  rotate: true,
  /** @type {{side: Side, cell: number} | null} */
  picked: null,
  /** The letter that tiles are painted with. With none, they are swapped. */
  brush: "",
  distance: "",

  /** @type {{question: Question, solutions: string[], complete: boolean} | null} */
  answer: null,
  /** @type {{question: Question, reason: string, cells: Refusal["cells"]} | null} */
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
  /** @type {Map<string, string>} The moves made on earlier questions. */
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
  const rotate = (target && puzzle.rotations && state.rotate) || undefined;
  return { start: start ?? absentBeside(target), target, rotate };
}

/**
 * An absent target is shown as the goal that the solution reaches.
 * @param {Side} side
 */
export function shownBoard(side) {
  const board = question()[side] ?? solvedBoard();
  if (board) return board;
  if (puzzle.goals && !puzzle.colors) return tilesOf({ pattern: puzzle.goals[0] });
  return absentBeside(question().start);
}

/** The puzzle's positions, if the question is one that they measure. */
export function positionsInPlay() {
  const { start, target } = question();
  const isAboutGoals = !target && (hasLetters(start) || puzzle.colors_only || !puzzle.colors);
  return isAboutGoals ? puzzle.positions : undefined;
}

export function greatestDistance() {
  return (positionsInPlay() ?? puzzle).diameter;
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

/** The refusal of the boards in the fields, if that is what they got. */
export function currentRefusal() {
  return !hasDrafts() && isAboutTheBoards(state.refused) ? state.refused : null;
}

export function solutionMoves() {
  return namesIn(state.answer?.solutions[state.solution] ?? "");
}

/** Where the first solution ends, if these boards are solved. */
export function solvedBoard() {
  const { answer } = state;
  if (!answer || !isAboutTheBoards(answer)) return null;
  return afterMoves(answer.question.start, namesIn(answer.solutions[0]));
}

/** @param {Place} place */
export function noticeAt(place) {
  return state.notice?.place === place ? state.notice.text : "";
}
