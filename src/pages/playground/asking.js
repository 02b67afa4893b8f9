// Turns typed text into boards, and boards into an answer. Every action is framed by the two.

/** @import { Draft, Place, Question, Side } from "./state.js" */
import { Outage, Refusal } from "./api.js";
import { forTheApi, tilesOf } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { call, enqueue } from "./queue.js";
import { isAboutTheBoards, question, SIDES, solvedBoard, state, update } from "./state.js";
import { hasLetters, mixesKinds, sorted } from "./tiles.js";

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

export function submitDrafts() {
  for (const draft of Object.values(state.drafts)) {
    if (draft?.stage === "typing") draft.stage = "submitted";
  }
  return { ...state.drafts };
}

/**
 * Resolves to the first side with a fault, if any.
 * @param {Record<Side, Draft | null>} drafts
 */
async function readDrafts(drafts) {
  for (const side of SIDES) {
    const draft = drafts[side];
    if (draft?.stage !== "submitted") continue;
    try {
      state.boards[side] = await readBoard(draft.text);
      draft.fault = "";
      // Text that was typed in the meantime stays in its field.
      if (state.drafts[side] === draft) state.drafts[side] = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.fault = error.message;
    }
    draft.stage = "read";
    update({ picked: null });
  }
  return SIDES.find((side) => drafts[side]?.fault);
}

/** @param {string} text */
async function readBoard(text) {
  if (text.trim()) return tilesOf(await call("apply", { start: text, moves: "" }));
  return puzzle.colors ? null : sorted();
}

export async function answerIfNew() {
  if (!isAboutTheBoards(state.answer) && !isAboutTheBoards(state.refused)) await answer();
}

/** Nothing changes until both replies are in, so a failure leaves the game as it was. */
export async function answer() {
  const asked = question();
  if (state.answer) state.games.set(JSON.stringify(state.answer.question), state.moves);
  const { solution, step, moves } = state.resume ?? {
    solution: isAboutTheBoards(state.answer) ? state.solution : 0,
    step: 0,
    moves: state.games.get(JSON.stringify(asked)) ?? [],
  };
  update({ playing: false });
  try {
    askForMissingLetters(asked);
    const { steps, solutions, complete } = await call("solutions", forTheApi(asked));
    const verdict = await call("verify", { ...forTheApi(asked), moves });
    update({
      answer: { question: asked, solutions, complete },
      refused: null,
      resume: null,
      solution: Math.min(solution, solutions.length - 1),
      step: Math.min(step, steps),
      moves,
      verdict,
      hinted: false,
      movedLast: moves.length > 0 ? "game" : "player",
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    update({ refused: { question: asked, reason: error.message }, resume: null });
  }
}

/**
 * The server would blame the board in numbers, which is often one that the page filled in.
 * @param {Question} asked
 */
function askForMissingLetters({ start, target }) {
  if (!target || !mixesKinds(start, target)) return;
  const [lettered, other] = hasLetters(start) ? SIDES : SIDES.toReversed();
  const offer = [...start, ...target].includes("?") ? "" : ", or press Scramble";
  throw new Refusal(`The ${lettered} is in letters. Type a ${other} in those letters${offer}.`);
}
