// The Play view: the visitor's own attempt, which the server grades after every move.

/** @import { Move } from "./puzzle.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Verdict } from "./state.js" */
/** @import { Tiles } from "./tiles.js" */
import { changeMoves, hint, makeTypedMoves, showView } from "./actions.js";
import { addCellButtons, boardView } from "./board.js";
import {
  byId,
  element,
  enable,
  onClick,
  onSubmit,
  scrollBoxTo,
  setText,
  whenChanged,
} from "./dom.js";
import { connectField, showInField } from "./fields.js";
import { addMoveButtons } from "./move-buttons.js";
import { counted, namesIn } from "./notation.js";
import { hasSeveralGoals, puzzle, slides } from "./puzzle.js";
import { gameBoard, noticeAt, state, update } from "./state.js";
import { afterMoves, BLANK, goalMetBy, sourcesOf } from "./tiles.js";
import { revealOutcome } from "./views.js";

const LONGEST_QUOTE = 40;

export function connectGame() {
  const showBoard = boardView(byId("game-board"));
  const showTarget = boardView(byId("game-target"));
  const buttons = addMoveButtons(byId("move-buttons"), (move) =>
    makeMove(`move ${move.name}`, (tiles) => (sourcesOf(tiles, move) ? move : undefined)),
  );
  /** @param {number} index */
  const pressCell = (index) => makeMove("a slide", (tiles) => slideTo(tiles, index));
  const cells = slides() ? addCellButtons(byId("game-board"), pressCell) : [];
  onClick("undo", () => changeMoves("Undo", (moves) => moves.slice(0, -1)));
  onClick("restart", () => changeMoves("Restart", () => []));
  onClick("hint", hint);
  onClick("reveal", () => {
    showView("solve");
    byId("player").focus({ preventScroll: true });
    revealOutcome();
  });
  connectField("move-names", (typedMoves) => update({ typedMoves }));
  onSubmit("typed-moves", makeTypedMoves);
  const showChips = whenChanged(drawChips);
  const showHint = whenChanged((/** @type {number} */ index) => {
    for (const [at, move] of buttons.entries()) move.classList.toggle("hinted", at === index);
    scrollBoxTo(byId("move-buttons"), buttons[index]);
  });

  return (/** @type {Scene} */ { start, target, asked, answer, refused, failure }) => {
    const { moves = [], verdict } = answer ?? {};
    const tiles = answer ? gameBoard(answer) : start;
    const movable = failure ? null : tiles;
    const hinted = (answer?.hinted && verdict?.next_move) || null;
    byId("game").classList.toggle("failed", Boolean(failure));
    byId("game").classList.toggle("won", Boolean(verdict?.solved));
    showBoard({ tiles, origins: answer?.reached.board, subject: asked });
    // Of several goals, the one to show is where the count and the hints lead from here.
    const end = tiles && verdict && afterMoves(tiles, namesIn(verdict.remaining.moves)).tiles;
    const hasTarget = Boolean(state.drafts.target ?? state.boards.target);
    showTarget({ tiles: end && !hasTarget ? goalMetBy(end) : target, subject: asked });
    const goal = hasTarget ? "Target" : hasSeveralGoals() ? "Nearest goal" : "Goal";
    const mayTurn = hasTarget && puzzle.rotations && state.rotate;
    setText("game-goal", mayTurn ? `${goal}, any orientation` : goal);
    for (const [index, move] of puzzle.moves.entries()) {
      enable(buttons[index], Boolean(movable && sourcesOf(movable, move)));
    }
    for (const [index, cell] of cells.entries()) {
      cell.ariaLabel = !tiles
        ? "Empty"
        : tiles[index] === BLANK
          ? "The blank"
          : `Slide ${tiles[index]}`;
      enable(cell, Boolean(movable && slideTo(movable, index)));
    }
    showChips({ moves, wasted: verdict?.first_mistake });
    showHint(puzzle.moves.findIndex(({ name }) => name === hinted));
    setText("standing", answer ? standing(verdict) : failure);
    setText("advice", hinted ? `Try ${hinted} next.` : answer ? advice(verdict, moves) : "");
    setText("game-error", typingFault() || refused?.reason || noticeAt("game"));
    showInField("move-names", state.typedMoves);
    enable(byId("hint"), answer ? verdict?.solved === false : !failure);
    for (const id of ["undo", "restart"]) enable(byId(id), moves.length > 0);
  };
}

/**
 * @param {string} name
 * @param {(tiles: Tiles) => Move | undefined} choose Called in its turn, as earlier presses move the blank.
 */
function makeMove(name, choose) {
  changeMoves(name, (moves, tiles) => moves.concat(choose(tiles)?.name ?? []));
}

/**
 * The move that takes the blank to a cell, if there is one.
 * @param {Tiles} tiles
 * @param {number} index
 */
function slideTo(tiles, index) {
  const blank = tiles.indexOf(BLANK) + 1;
  return puzzle.moves.find((move) => sourcesOf(tiles, move)?.[index] === blank);
}

/** The fields are out of sight in Play, so this quotes the faulty one. */
function typingFault() {
  const draft = Object.values(state.drafts).find((one) => one?.fault);
  if (!draft) return "";
  const cut = draft.text.length > LONGEST_QUOTE ? "…" : "";
  return `You wrote “${draft.text.slice(0, LONGEST_QUOTE)}${cut}”. ${draft.fault}`;
}

/** @param {{moves: string[], wasted?: number | null}} played */
function drawChips({ moves, wasted }) {
  const list = byId("played-moves");
  list.replaceChildren(
    ...moves.map((name, index) => element("li", index === wasted ? "chip wasted" : "chip", name)),
  );
  scrollBoxTo(list, list.lastElementChild);
}

/** @param {Verdict | undefined} verdict */
function standing(verdict) {
  if (!verdict) return "Too far to count";
  if (verdict.solved) return `Solved in ${counted(verdict.move_count, "move")}`;
  return `${counted(verdict.remaining.steps, "move")} to go`;
}

/**
 * @param {Verdict | undefined} verdict
 * @param {string[]} moves
 */
function advice(verdict, moves) {
  if (!verdict) return "The target is now too far to count. Undo brings the count back.";
  const { solved, optimal, first_mistake, best } = verdict;
  if (optimal) return "That is a shortest solution.";
  if (first_mistake !== null) {
    const wasted = `Move ${first_mistake + 1} (${moves[first_mistake]}) was your first wasted move.`;
    return solved ? `${wasted} It can be done in ${best.steps}.` : wasted;
  }
  if (moves.length > 0) return "No move wasted so far.";
  return slides()
    ? "Press a tile to slide it. The move buttons and arrow keys move the blank."
    : "Press moves until your board matches the one at the top.";
}
