// Has the server read what was typed: boards, scrambles and moves.

/** @import { Draft, Side } from "./state.js" */
import { Refusal } from "./api.js";
import { tilesOf, writeTiles } from "./notation.js";
import { hasGoals } from "./puzzle.js";
import { call } from "./queue.js";
import { SIDES, state, update } from "./state.js";
import { absentBeside, holdsTilesOf, sorted } from "./tiles.js";

/**
 * @param {string} text
 * @returns {Promise<string[]>}
 */
export async function readMoves(text) {
  return text ? (await call("apply", { moves: text, names: true })).names : [];
}

export function submitDrafts() {
  for (const draft of Object.values(state.drafts)) {
    if (draft?.stage === "typing") draft.stage = "submitted";
  }
  return { ...state.drafts };
}

/**
 * Resolves to the name of the first field with a fault, if any.
 * @param {Record<Side, Draft | null>} drafts
 */
export async function readDrafts(drafts) {
  // The target comes first, as it decides whether a scramble is made in numbers.
  for (const side of SIDES.toReversed()) {
    const draft = drafts[side];
    if (draft?.stage !== "submitted") continue;
    try {
      state.boards[side] = await (draft.isScramble ? readScramble : readBoard)(draft.text);
      if (side === "target") withdrawUnfitStart();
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
  const faulty = SIDES.find((side) => drafts[side]?.fault);
  return faulty && drafts[faulty]?.isScramble ? "scramble" : faulty;
}

/** @param {string} text */
async function readBoard(text) {
  if (text.trim()) return tilesOf(await call("apply", { start: text, moves: "" }));
  return hasGoals() ? null : sorted();
}

/** @param {string} text */
async function readScramble(text) {
  const solved = writeTiles(absentBeside(state.boards.target));
  const start = tilesOf(await call("apply", { start: solved, moves: text }));
  state.pasted = { text, start };
  return start;
}

/** A start that the page chose gives way to a target that names other tiles. */
function withdrawUnfitStart() {
  const { start, target } = state.boards;
  if (!hasGoals() || !start || start !== state.offeredStart) return;
  if (target && !holdsTilesOf(start, target)) state.boards.start = null;
}
