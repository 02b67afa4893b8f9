// The panel for the visitor's own attempt, which the server grades after every move.

/** @import { Verdict } from "./state.js" */
import { changeMoves, hint, makeTypedMoves } from "./actions.js";
import { boardView } from "./board.js";
import {
  byId,
  element,
  enable,
  onClick,
  onInput,
  onSubmit,
  scrollBoxTo,
  setText,
  setValue,
  submitOnEnter,
  whenChanged,
} from "./dom.js";
import { addMoveButtons } from "./move-buttons.js";
import { counted, namesIn, tilesOf } from "./notation.js";
import { isStale, noticeAt, question, shownBoard, state, update } from "./state.js";
import { afterMoves } from "./tiles.js";

export function connectGame() {
  const showBoard = boardView(byId("game-board"));
  const showTarget = boardView(byId("game-target"));
  const buttons = addMoveButtons(byId("move-buttons"), (name) =>
    changeMoves(`move ${name}`, (moves) => [...moves, name]),
  );
  onClick("undo", () => changeMoves("Undo", (moves) => moves.slice(0, -1)));
  onClick("restart", () => changeMoves("Restart", () => []));
  onClick("hint", hint);
  onInput("move-names", (typedMoves) => update({ typedMoves }));
  submitOnEnter("move-names");
  onSubmit("typed-moves", makeTypedMoves);
  const showChips = whenChanged(drawChips);
  const showHint = whenChanged((/** @type {string | null} */ name) => {
    for (const move of buttons) move.classList.toggle("hinted", move.dataset.move === name);
    scrollBoxTo(byId("move-buttons"), document.querySelector(".hinted"));
  });

  return () => {
    const { answer, moves, verdict } = state;
    const { start, target } = answer?.question ?? question();
    const hinted = (state.hinted && verdict?.next_move) || null;
    byId("game").classList.toggle("stale", isStale());
    showBoard({ tiles: verdict ? tilesOf(verdict) : start, origins: verdict?.board.map(String) });
    // Of a puzzle's goals, the one to show is where the best solution ends.
    const goal = answer ? afterMoves(start, namesIn(answer.solutions[0])) : shownBoard("target");
    showTarget({ tiles: target ?? goal });
    showChips({ moves, wasted: verdict?.first_mistake });
    showHint(hinted);
    setText("standing", verdict ? standing(verdict) : "Nothing to play");
    setText("advice", hinted ? `Try ${hinted} next.` : verdict ? advice(verdict, moves) : "");
    setText("game-error", noticeAt("game"));
    setValue("move-names", state.typedMoves);
    enable("hint", isStale() || !verdict?.solved);
  };
}

/** @param {{moves: string[], wasted?: number | null}} played */
function drawChips({ moves, wasted }) {
  const list = byId("played-moves");
  list.replaceChildren(
    ...moves.map((name, index) => element("li", index === wasted ? "chip wasted" : "chip", name)),
  );
  scrollBoxTo(list, list.lastElementChild);
}

/** @param {Verdict} verdict */
function standing({ solved, move_count, remaining }) {
  return solved
    ? `Solved in ${counted(move_count, "move")}`
    : `${counted(remaining.steps, "move")} to go`;
}

/**
 * @param {Verdict} verdict
 * @param {string[]} moves
 */
function advice({ solved, optimal, first_mistake, best }, moves) {
  if (optimal) return "That is a shortest solution.";
  if (first_mistake === null) {
    return moves.length ? "No move wasted so far." : "Press a move’s button or its key.";
  }
  const wasted = `Move ${first_mistake + 1} (${moves[first_mistake]}) was the first wasted.`;
  return solved ? `${wasted} The best is ${best.steps}.` : wasted;
}
