// Turns typed text into boards, and boards into an answer. Every action is framed by the two.

/** @import { Draft, Place, Side } from "./state.js" */
import { Refusal } from "./api.js";
import { forTheApi, tilesOf } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { call, enqueue } from "./queue.js";
import { isAboutTheBoards, question, SIDES, state, update } from "./state.js";
import { sorted } from "./tiles.js";

let catchUps = 0;

/**
 * Runs an action on the boards as they are typed now. Resolves to whether it ran to its end.
 * @param {() => unknown} action
 * @param {Place} [place]
 */
export function act(action, place) {
  const drafts = submitDrafts();
  state.notice = null;
  const done = enqueue(async () => {
    const faulty = await readDrafts(drafts);
    if (faulty) throw new Refusal(`Mend or clear the ${faulty} first.`);
    await action();
  }, place);
  catchUp();
  return done;
}

/**
 * The same, for an action that needs those boards solved.
 * @param {() => unknown} action
 * @param {Place} [place]
 */
export function actOnAnswer(action, place) {
  return act(async () => {
    await answerIfNew();
    if (!isAboutTheBoards(state.answer)) throw new Refusal(state.refused?.reason);
    await action();
  }, place);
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
