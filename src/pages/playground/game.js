// The Play view: the visitor's own attempt, which the server grades after every move.

/** @import { Move } from "./puzzle.js" */
/** @import { Verdict } from "./state.js" */
import { changeMoves, hint, makeTypedMoves, showView } from "./actions.js";
import { addCellButtons, boardView } from "./board.js";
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
import { counted, namesIn } from "./notation.js";
import { hasSeveralGoals, puzzle, slides } from "./puzzle.js";
import { complaint, currentRefusal, gameBoard, isStale, question, state, update } from "./state.js";
import { afterMoves, BLANK, goalMetBy, sourcesOf } from "./tiles.js";
import { revealOutcome } from "./views.js";

export function connectGame() {
  const showBoard = boardView(byId("game-board"));
  const showTarget = boardView(byId("game-target"));
  const buttons = addMoveButtons(byId("move-buttons"), (move) =>
    makeMove(`move ${move.name}`, () => (sourcesOf(gameBoard(), move) ? move : undefined)),
  );
  /** @param {number} index */
  const pressCell = (index) => makeMove("a slide", () => slideTo(index));
  const cells = slides() ? addCellButtons(byId("game-board"), pressCell) : [];
  onClick("undo", () => changeMoves("Undo", (moves) => moves.slice(0, -1)));
  onClick("restart", () => changeMoves("Restart", () => []));
  onClick("hint", hint);
  onClick("reveal", () => {
    showView("solve");
    byId("player").focus({ preventScroll: true });
    revealOutcome();
  });
  onInput("move-names", (typedMoves) => update({ typedMoves }));
  submitOnEnter("move-names");
  onSubmit("typed-moves", makeTypedMoves);
  const showChips = whenChanged(drawChips);
  const showHint = whenChanged((/** @type {number} */ index) => {
    for (const [at, move] of buttons.entries()) move.classList.toggle("hinted", at === index);
    scrollBoxTo(byId("move-buttons"), buttons[index]);
  });

  return () => {
    const { answer } = state;
    const { moves = [], verdict } = answer ?? {};
    const { target, rotate } = answer?.question ?? question();
    const tiles = gameBoard();
    const hinted = (answer?.hinted && verdict?.next_move) || null;
    byId("game").classList.toggle("stale", isStale());
    byId("game").classList.toggle("won", Boolean(verdict?.solved));
    showBoard({ tiles, origins: verdict?.board });
    // Of several goals, the one to show is where the count and the hints lead from here.
    const end = verdict ? afterMoves(tiles, namesIn(verdict.remaining.moves)).tiles : null;
    showTarget({ tiles: target ?? goalMetBy(end) });
    const goal = target ? "Target" : hasSeveralGoals() ? "Nearest goal" : "Goal";
    const mayTurn = target && puzzle.rotations && rotate !== false;
    setText("game-goal", mayTurn ? `${goal}, any orientation` : goal);
    for (const [index, move] of puzzle.moves.entries()) {
      enable(buttons[index], Boolean(sourcesOf(tiles, move)));
    }
    for (const [index, cell] of cells.entries()) {
      cell.ariaLabel = tiles[index] === BLANK ? "The blank" : `Slide ${tiles[index]}`;
      enable(cell, Boolean(slideTo(index)));
    }
    showChips({ moves, wasted: verdict?.first_mistake });
    showHint(puzzle.moves.findIndex(({ name }) => name === hinted));
    setText("standing", verdict && !currentRefusal() ? standing(verdict) : "Nothing to play");
    setText("advice", hinted ? `Try ${hinted} next.` : verdict ? advice(verdict, moves) : "");
    setText("game-error", complaint());
    setValue("move-names", state.typedMoves);
    enable(byId("hint"), !verdict?.solved);
    for (const id of ["undo", "restart"]) enable(byId(id), moves.length > 0);
  };
}

/**
 * @param {string} name
 * @param {() => Move | undefined} choose Called in its turn, as earlier presses move the blank.
 */
function makeMove(name, choose) {
  changeMoves(name, (moves) => moves.concat(choose()?.name ?? []));
}

/**
 * The move that takes the blank to a cell, if there is one.
 * @param {number} index
 */
function slideTo(index) {
  const tiles = gameBoard();
  const blank = tiles.indexOf(BLANK) + 1;
  return puzzle.moves.find((move) => sourcesOf(tiles, move)?.[index] === blank);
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
  if (first_mistake !== null) {
    const wasted = `Move ${first_mistake + 1} (${moves[first_mistake]}) was the first wasted.`;
    return solved ? `${wasted} The best is ${best.steps}.` : wasted;
  }
  if (moves.length > 0) return "No move wasted so far.";
  return slides()
    ? "Press a tile to slide it. Letters and arrow keys give the blank’s direction."
    : "Make the large board match the small one, in as few moves as you can.";
}
