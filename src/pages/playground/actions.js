// What a visitor can do. Typing shows at once, and the rest takes its turn in the queue.

/** @import { Link } from "./address.js" */
/** @import { Side } from "./state.js" */
import { act, actOnAnswer, answer, answerIfNew, catchUp, submitDrafts } from "./asking.js";
import { forTheApi, readMoves } from "./notation.js";
import { call, enqueue } from "./queue.js";
import { drawScramble } from "./scramble.js";
import {
  hasDrafts,
  isStale,
  question,
  SIDES,
  shownBoard,
  solutionMoves,
  state,
  update,
} from "./state.js";
import { inColours } from "./tiles.js";

const MILLISECONDS_PER_MOVE = 900;

/** @type {number | undefined} */
let nextStepTimer;
/** Typed moves that failed. They go back to their field, in order and before any newer text. */
let unmade = "";

/** @param {Link} link */
export function openLink({ solution, step, moves, ...texts }) {
  enqueue(() => {
    for (const side of SIDES) {
      state.drafts[side] = { text: texts[side], stage: "submitted", fault: "" };
    }
    // Moves with a fault are left in their field, to be mended.
    update({ resume: { solution, step, moves: [] }, typedMoves: moves, notice: null });
    update({ resume: { solution, step, moves: readMoves(moves) }, typedMoves: "" });
  }, "game");
  return catchUp();
}

/**
 * @param {Side} side
 * @param {string} text
 */
export function typeBoard(side, text) {
  // The message stays up while its fault is being mended.
  state.drafts[side] = { text, stage: "typing", fault: state.drafts[side]?.fault ?? "" };
  update({ playing: false, notice: null });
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
  const { brush } = state;
  act(() => {
    const { boards, picked } = state;
    const tiles = shownBoard(side);
    state.picked = null;
    if (brush) {
      boards[side] = tiles.with(cell, brush);
      // A question is in letters or in numbers, never both.
      for (const each of SIDES) boards[each] &&= inColours(boards[each]);
    } else if (picked?.side !== side) {
      state.picked = { side, cell };
    } else if (picked.cell !== cell) {
      boards[side] = tiles.with(cell, tiles[picked.cell]).with(picked.cell, tiles[cell]);
    }
  });
}

/** @param {string} brush */
export function takeBrush(brush) {
  state.brush = brush;
  enqueue(() => update({ picked: null }));
}

export function reverse() {
  act(() => {
    const { start, target } = state.boards;
    update({ boards: { start: target, target: start }, picked: null });
  });
}

/** @param {Record<string, string>} query */
export function scramble(query) {
  return act(async () => {
    const boards = await drawScramble(query);
    update({ boards, picked: null, resume: { solution: 0, step: 0, moves: [] } });
    await answerIfNew();
    const steps = state.verdict?.best.steps ?? 0;
    if (!query.seed && !isStale() && steps < Number(query.steps)) {
      state.notice = { place: "page", text: `This scramble came out at distance ${steps}.` };
    }
  });
}

export function solve() {
  return act(async () => {
    await answer();
    playOn();
  });
}

export function playOrPause() {
  if (state.playing) update({ playing: false });
  else actOnAnswer(playOn);
}

/** Takes a step now and books the next. From the end it starts over. */
function playOn() {
  clearTimeout(nextStepTimer);
  if (isStale()) return update({ playing: false });
  const { length } = solutionMoves();
  const step = state.step < length ? state.step + 1 : 0;
  update({ step, playing: step < length, movedLast: "player" });
  nextStepTimer = setTimeout(() => state.playing && playOn(), MILLISECONDS_PER_MOVE);
}

/** @param {(step: number) => number} choose */
export function goToStep(choose) {
  actOnAnswer(() => {
    const step = Math.max(0, Math.min(choose(state.step), solutionMoves().length));
    update({ step, playing: false, movedLast: "player" });
  });
}

/** @param {number} offset */
export function browseSolutions(offset) {
  actOnAnswer(() => {
    const count = state.answer?.solutions.length ?? 1;
    const solution = (state.solution + offset + count) % count;
    if (count > 1) update({ solution, step: 0, playing: false, movedLast: "player" });
  });
}

/** @param {(moves: string[]) => string[]} change */
export function changeMoves(change) {
  return actOnAnswer(async () => {
    const moves = change(state.moves);
    const verdict = await call("verify", { ...forTheApi(question()), moves });
    update({ moves, verdict, hinted: false, movedLast: "game" });
  }, "game");
}

/** The field is emptied at once, so that a second Enter finds nothing to play. */
export async function makeTypedMoves() {
  const text = state.typedMoves;
  if (!text.trim()) return;
  state.typedMoves = unmade = "";
  if (await changeMoves((moves) => [...moves, ...readMoves(text)])) return;
  const newer = state.typedMoves.replace(unmade, "");
  unmade = `${unmade} ${text}`.trim();
  update({ typedMoves: `${unmade} ${newer.trim()}`.trim() });
}

export function hint() {
  actOnAnswer(() => update({ hinted: true, movedLast: "game" }), "game");
}
