// What a visitor can do. Typing shows at once, and the rest takes its turn in the queue.

/** @import { Link } from "./address.js" */
/** @import { Side, View } from "./state.js" */
/** @import { Tiles } from "./tiles.js" */
import { Refusal } from "./api.js";
import { act, actOnAnswer, answerIfNew, catchUp, grade } from "./asking.js";
import { letterOn, paletteLetters, shownBrush } from "./palette.js";
import { enqueue } from "./queue.js";
import { readMoves, submitDrafts } from "./reading.js";
import { currentScene } from "./scene.js";
import {
  gameBoard,
  hasDrafts,
  noMessages,
  question,
  SIDES,
  shownBoard,
  solutionEnd,
  solutionMoves,
  state,
  update,
  updateAnswer,
} from "./state.js";
import { inColours } from "./tiles.js";

const MILLISECONDS_PER_MOVE = 900;
const NO_WAY_BACK =
  "Reverse starts where the solution ends, and these boards have none. Change one first.";

/** @type {number | undefined} */
let nextStepTimer;
/** Typed moves that failed. They go back to their field, in order and before any newer text. */
let unmade = "";
/** @type {{before: typeof state.boards, after: string} | null} */
let lastReversal = null;

/** @param {Link} link */
export function openLink({ view, solution, step, moves, rotate, ...texts }) {
  // At once, since drafts keep the boards of earlier actions out of the browser's history.
  for (const side of SIDES) {
    state.drafts[side] = { text: texts[side], stage: "submitted", fault: "" };
  }
  const resume = { solution, step, moves };
  enqueue(() => update({ view, resume, rotate, distance: null, typedMoves: "", ...noMessages() }));
  return catchUp();
}

/** @param {View} view */
export function showView(view) {
  // A fault in a link's moves is mended in the game, so its message goes there too.
  const isKept = view === "play" && state.notice?.slot === "game";
  update({ view, watching: false, ...noMessages(isKept ? state.notice : null) });
}

/**
 * @param {Side} side
 * @param {string} text
 */
export function typeBoard(side, text, isScramble = false) {
  // The message stays up while its fault is being mended.
  const fault = state.drafts[side]?.fault ?? "";
  state.drafts[side] = { text, stage: "typing", fault, isScramble };
  update({ watching: false, ...noMessages() });
}

/** @param {string} text An empty one is no scramble, and leaves the start as it is. */
export function typeScramble(text) {
  if (text.trim()) return typeBoard("start", text, true);
  state.drafts.start = null;
  update({ pasted: { text, start: state.boards.start }, ...noMessages() });
  catchUp();
}

export function leaveField() {
  if (!hasDrafts()) return;
  submitDrafts();
  catchUp();
}

/**
 * @param {Side} side
 * @param {number} cell
 */
export function pressTile(side, cell) {
  const taken = state.brush;
  act("pressing a tile", () => {
    const { boards, picked } = state;
    const [tiles, brush, letters] = [shownBoard(side), shownBrush(taken), paletteLetters()];
    state.picked = null;
    if (brush === "?" && side === "start") {
      throw new Refusal("? means any tile, so it cannot be in Start. Paint ? on the target.", side);
    } else if (brush) {
      boards[side] = tiles.with(cell, letterOn(tiles, brush));
      // A question is in letters or in numbers, never both.
      for (const each of SIDES) boards[each] &&= inColours(boards[each]);
    } else if (picked?.side !== side) {
      state.picked = { side, cell };
    } else if (picked.cell !== cell) {
      boards[side] = tiles.with(cell, tiles[picked.cell]).with(picked.cell, tiles[cell]);
    }
    state.palette = { letters, start: boards.start };
  });
}

/** @param {string} brush */
export function takeBrush(brush) {
  state.brush = brush;
  enqueue(() => update({ picked: null }));
}

/** @param {boolean} rotate */
export function allowRotation(rotate) {
  enqueue(() => update({ rotate, ...noMessages() }));
  catchUp();
}

/** Asks for the way back. A second press restores the boards, with any wildcards they had. */
export function reverse() {
  act("Reverse", async () => {
    if (lastReversal?.after === JSON.stringify(state.boards)) {
      return update({ boards: { ...lastReversal.before }, picked: null });
    }
    const { start, target } = question();
    const isOneBoard = target && !target.includes("?");
    if (!isOneBoard) await answerIfNew();
    const end = isOneBoard ? target : solutionEnd();
    if (!end) throw new Refusal(NO_WAY_BACK, "target");
    const boards = { start: end, target: start };
    lastReversal = { before: state.boards, after: JSON.stringify(boards) };
    update({ boards, picked: null });
  });
}

/** After an outage the boards are solved unasked, so there is nothing to try again. */
export function solve() {
  return actOnAnswer("", () => watchFrom(0));
}

export function watchOrPause() {
  if (state.watching) update({ watching: false });
  else actOnAnswer("Watch", ({ step }) => watchFrom(step + 1));
}

/**
 * Shows a step now and books the next. Past the end it starts over.
 * @param {number} wanted
 */
function watchFrom(wanted) {
  clearTimeout(nextStepTimer);
  const { answer } = currentScene();
  if (!answer) return update({ watching: false });
  const { length } = solutionMoves(answer);
  const step = wanted <= length ? wanted : 0;
  state.watching = step < length;
  updateAnswer({ step });
  nextStepTimer = setTimeout(() => state.watching && watchFrom(step + 1), MILLISECONDS_PER_MOVE);
}

/** @param {(step: number) => number} choose */
export function goToStep(choose) {
  actOnAnswer("stepping", (answer) => {
    const { length } = solutionMoves(answer);
    state.watching = false;
    updateAnswer({ step: Math.max(0, Math.min(choose(answer.step), length)) });
  });
}

/** @param {number} offset */
export function browseSolutions(offset) {
  actOnAnswer("showing another solution", ({ solution, solutions: { length } }) => {
    if (length === 1) return;
    state.watching = false;
    updateAnswer({ solution: (solution + offset + length) % length, step: 0 });
  });
}

/**
 * @param {string} name
 * @param {(moves: string[], board: Tiles) => string[] | Promise<string[]>} change
 */
export function changeMoves(name, change) {
  return actOnAnswer(name, async (answer) => {
    const moves = await change(answer.moves, gameBoard(answer));
    // A press that changes nothing leaves the hint up.
    if (String(moves) !== String(answer.moves)) updateAnswer(await grade(moves));
  });
}

/** The field is emptied at once, so that a second Enter finds nothing to play. */
export async function makeTypedMoves() {
  const text = state.typedMoves;
  if (!text.trim()) return;
  state.typedMoves = unmade = "";
  const made = changeMoves("typed moves", async (moves, board) =>
    moves.concat(await readMoves(text, board)),
  );
  if (await made) return;
  const newer = state.typedMoves.replace(unmade, "");
  // Each has its own line, as it may end in a comment.
  unmade = `${unmade}\n${text}`.trim();
  update({ typedMoves: `${unmade}\n${newer.trim()}`.trim() });
}

export function hint() {
  actOnAnswer("Hint", () => updateAnswer({ hinted: true }));
}
