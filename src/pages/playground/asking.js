// Frames every action: the typed boards are read before it, and solved after it.

/** @import { Place, Question } from "./state.js" */
import { Outage, Refusal } from "./api.js";
import { forTheApi, tilesOf, writeMoves } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { call, enqueue } from "./queue.js";
import { readDrafts, readMoves, submitDrafts } from "./reading.js";
import { isAboutTheBoards, question, SIDES, solvedBoard, state, update } from "./state.js";
import { hasLetters, holdsTilesOf, mixesKinds } from "./tiles.js";

let catchUps = 0;

/**
 * Runs an action on the boards as they are typed now. Resolves to whether it ran to its end.
 * @param {string} name What to call it, should an outage cut it off.
 * @param {() => unknown} action
 * @param {Place} [place]
 */
export function act(name, action, place) {
  const drafts = submitDrafts();
  state.notice = null;
  if (!state.outage) forgetOutage();
  const done = enqueue(async () => {
    try {
      const faulty = await readDrafts(drafts);
      if (faulty) throw new Refusal(`Mend or clear the ${faulty} first.`);
      await action();
    } catch (error) {
      if (error instanceof Outage) state.dropped.add(name);
      throw error;
    }
  }, place);
  catchUp();
  return done;
}

/**
 * The same, for an action that needs those boards solved.
 * @param {string} name
 * @param {() => unknown} action
 * @param {Place} [place]
 */
export function actOnAnswer(name, action, place) {
  const onAnswer = async () => {
    await needSolvedBoard();
    await action();
  };
  return act(name, onAnswer, place);
}

/** Resolves to where the solution ends. Boards that have none are refused. */
export async function needSolvedBoard() {
  await answerIfNew();
  const board = solvedBoard();
  if (!board) throw new Refusal(state.refused?.reason);
  return board;
}

export function forgetOutage() {
  update({ recovered: false, dropped: new Set() });
}

/** Brings the answer up to date, unless a later call is about to. */
export function catchUp() {
  const turn = ++catchUps;
  return enqueue(async () => {
    if (turn < catchUps || (await readDrafts({ ...state.drafts }))) return;
    await answerIfNew();
  });
}

export async function answerIfNew() {
  if (!isAboutTheBoards(state.answer) && !isAboutTheBoards(state.refused)) await answer();
}

/** Nothing changes until all replies are in, so a failure leaves the game as it was. */
export async function answer() {
  if (state.answer) state.games.set(JSON.stringify(state.answer.question), writeMoves(state.moves));
  update({ playing: false });
  try {
    await offerStart();
    const asked = question();
    askForMissingLetters(asked);
    const { solution, step, moves } = state.resume ?? {
      solution: isAboutTheBoards(state.answer) ? state.solution : 0,
      step: 0,
      moves: state.games.get(JSON.stringify(asked)) ?? "",
    };
    const { steps, solutions, complete } = await call("solutions", forTheApi(asked));
    const game = await replay(moves);
    update({
      answer: { question: asked, solutions, complete },
      refused: null,
      resume: null,
      solution: Math.min(solution, solutions.length - 1),
      step: Math.min(step, steps),
      ...game,
      movedLast: game.moves.length > 0 ? "game" : "player",
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message: reason, cells } = error;
    update({ refused: { question: question(), reason, cells }, resume: null });
  }
}

/**
 * Resolves to the state of a game with these moves.
 * @param {string[]} moves
 */
export async function grade(moves) {
  const verdict = await call("verify", { ...forTheApi(question()), moves });
  return { moves, verdict, hinted: false };
}

/**
 * Moves with a fault are left in their field, to be mended.
 * @param {string} text
 */
async function replay(text) {
  try {
    return await grade(await readMoves(text));
  } catch (error) {
    if (!(error instanceof Refusal && text)) throw error;
    update({ typedMoves: text, notice: { place: "game", text: error.message } });
    return grade([]);
  }
}

/** Where any colours will do, only the server knows the solved board in a target's letters. */
async function offerStart() {
  const { start, target } = state.boards;
  if (start || !puzzle.any_colors || !target || !hasLetters(target) || target.includes("?")) return;
  const verdict = await call("verify", { ...forTheApi(question()), start: null, moves: "" });
  state.boards.start = state.offeredStart = tilesOf(verdict);
}

/**
 * The server would blame the other board, which is often one that the page filled in.
 * @param {Question} asked
 */
function askForMissingLetters({ start, target }) {
  if (!target) return;
  const lacksStart = !state.boards.start && !holdsTilesOf(start, target);
  if (!lacksStart && !mixesKinds(start, target)) return;
  const [lettered, other] = hasLetters(target) ? SIDES.toReversed() : SIDES;
  const offer = [...start, ...target].includes("?") ? "" : ", or press Scramble";
  throw new Refusal(`Type a ${other} in the ${lettered}’s letters${offer}.`);
}
