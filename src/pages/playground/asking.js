// Frames every action: the typed boards are read before it, and solved after it.

/** @import { Answer, Side, Slot } from "./state.js" */
import { Outage, Refusal } from "./api.js";
import { forTheApi, writeTiles } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { call, enqueue } from "./queue.js";
import { readDrafts, readMoves, submitDrafts } from "./reading.js";
import { answerToBoards, isAboutTheBoards, noMessages, question, state, update } from "./state.js";
import { hasLetters, tilesOf } from "./tiles.js";

const MIXED_BOARDS =
  "Start and Target must be both in letters or both in numbers. Retype one, or press Scramble.";

let catchUps = 0;

/**
 * Runs an action on the boards as they are typed now. Resolves to whether it ran to its end.
 * @param {string} name What to call it, should an outage cut it off. Empty if it needs no retry.
 * @param {(faulty: Side[]) => unknown} action
 * @param {{slot?: Slot, replacesFaults?: boolean}} options
 */
export function act(name, action, { slot, replacesFaults } = {}) {
  const drafts = submitDrafts();
  // What one outage cuts off is listed together.
  update(state.outage ? { notice: null } : noMessages());
  const done = enqueue(async () => {
    try {
      const faulty = await readDrafts(drafts);
      const [side] = faulty;
      if (side && !replacesFaults) throw new Refusal(drafts[side]?.fault, side);
      await action(faulty);
      state.dropped.delete(name);
    } catch (error) {
      if (error instanceof Outage && name) state.dropped.add(name);
      throw error;
    }
  }, slot);
  catchUp();
  return done;
}

/**
 * The same, for an action that needs those boards solved.
 * @param {string} name
 * @param {(answer: Answer) => unknown} action
 */
export function actOnAnswer(name, action) {
  return act(name, async () => {
    await answerIfNew();
    const answer = answerToBoards();
    // The reason is on show already.
    if (!answer) throw new Refusal();
    await action(answer);
  });
}

/** Brings the answer up to date, unless a later call is about to. */
export function catchUp() {
  const turn = ++catchUps;
  return enqueue(async () => {
    if (turn < catchUps || (await readDrafts({ ...state.drafts })).length > 0) return;
    await answerIfNew();
  });
}

/** Nothing changes until all replies are in, so a failure leaves the game as it was. */
export async function answerIfNew() {
  if (isAboutTheBoards(state.answer) || isAboutTheBoards(state.refused)) return;
  update({ watching: false });
  try {
    await fillInStart();
    const asked = question();
    const tiles = [...asked.start, ...(asked.target ?? [])];
    // The server would blame one board, which is often the one that the page filled in.
    if (hasLetters(tiles) && tiles.some(Number)) {
      throw new Refusal(MIXED_BOARDS, hasLetters(asked.start) ? "start" : "target");
    }
    const { solution, step, moves } = state.resume ?? { solution: 0, step: 0, moves: "" };
    const { steps, solutions, complete } = await call("solutions", forTheApi(asked));
    const answer = {
      ...(await replay(moves)),
      question: asked,
      solutions,
      complete,
      solution: Math.min(solution, solutions.length - 1),
      step: Math.min(step, steps),
    };
    if (steps > 0) state.distance ??= steps;
    update({ answer, refused: null, resume: null });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, cells } = error;
    const side = (state.boards.target && error.side) ?? "start";
    const isOpen = code === "invalid_board" && question().start.includes("?");
    const reason = isOpen ? withMendForOpenStart(error.message) : error.message;
    update({ refused: { question: question(), side, code, reason, cells }, resume: null });
  }
}

/** @param {string} cause A level that was drawn for one target may lack tiles for the next. */
function withMendForOpenStart(cause) {
  const fault = state.boards.target ? cause : "Start has ? in place of tiles that the goal needs";
  return `${fault}. Press Scramble${puzzle.colors ? ", or paint the ? tiles" : ""}.`;
}

/**
 * Resolves to the state of a game with these moves.
 * @param {string[]} moves
 */
export async function grade(moves) {
  const asked = forTheApi(question());
  const verdict = await call("verify", { ...asked, moves }).catch((error) => {
    // A move can be made even if it leads past the limit of the server's search.
    if (error.code !== "too_large") throw error;
  });
  const reached = verdict ?? (await call("apply", { start: asked.start, moves }));
  return { moves, reached, verdict, hinted: false };
}

/**
 * Moves with a fault are left in their field, to be mended.
 * @param {string} text
 */
async function replay(text) {
  try {
    return await grade(await readMoves(text, question().start));
  } catch (error) {
    if (!(error instanceof Refusal && text)) throw error;
    update({ typedMoves: text, notice: { slot: "game", text: `Moves: ${error.message}` } });
    return grade([]);
  }
}

/** Where any colours will do, only the server knows the solved board in a target's letters. */
async function fillInStart() {
  const { start, target } = state.boards;
  if (start || !puzzle.any_colors || !target || !hasLetters(target) || target.includes("?")) return;
  const { pattern } = await call("verify", { target: writeTiles(target), moves: "" });
  state.boards.start = tilesOf(pattern);
}
