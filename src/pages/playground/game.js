// The visitor's own attempt, graded by the server after every move.

/** @import { Board, Puzzle, Question } from "./api.js" */
import { Latest, sameQuestion } from "./api.js";
import { BoardView } from "./board.js";
import { byId, element, enable, inputById, onClick, onSubmit } from "./dom.js";
import { moveButtons } from "./move-buttons.js";
import { counted, splitMoves } from "./notation.js";

/**
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {boolean} optimal
 * @property {number} move_count
 * @property {number | null} first_mistake
 * @property {Board} board
 * @property {string | null} next_move
 * @property {{steps: number}} remaining
 * @property {{steps: number}} best
 */

export class Game {
  #view;
  #targetView;
  #buttons;
  #onChange;
  #grading = new Latest();
  /** @type {Question | null} */
  #question = null;
  /** @type {string[]} Runs ahead of `moves`, so that no quick key press is lost. */
  #attempt = [];
  /** @type {string[]} The moves that the server has graded. */
  moves = [];

  /**
   * @param {Puzzle} puzzle
   * @param {(distance: number) => void} onChange
   */
  constructor(puzzle, onChange) {
    this.#onChange = onChange;
    this.#view = new BoardView(byId("game-board"), puzzle.layout);
    this.#targetView = new BoardView(byId("game-target"), puzzle.layout);
    this.#buttons = moveButtons(puzzle, (name) => this.play([name]));
    byId("move-buttons").append(...this.#buttons);
    onClick("undo", () => this.#grade(this.#attempt.slice(0, -1)));
    onClick("restart", () => this.#grade([]));
    onClick("hint", () => this.#grade(this.#attempt, true));
    onSubmit("typed-moves", async () => {
      const field = inputById("move-names");
      if (await this.play(splitMoves(puzzle, field.value))) field.value = "";
    });
  }

  /**
   * Asking the same question again spares the game in progress.
   * @param {Question} question
   */
  begin(question) {
    if (!sameQuestion(question, this.#question)) this.moves = [];
    this.#question = question;
    this.#targetView.show(question.target);
    return this.#grade(this.moves);
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.#grade([...this.#attempt, ...moves]);
  }

  /** @param {string} reason */
  clear(reason) {
    this.#grading.cancel();
    this.moves = [];
    byId("game").hidden = true;
    byId("standing").textContent = reason;
    byId("game-error").textContent = "";
  }

  /** @param {string[]} moves */
  #grade(moves, withHint = false) {
    this.#attempt = moves;
    return this.#grading.run(
      async (send) => {
        const verdict = await send("verify", { ...this.#question, moves });
        this.moves = moves;
        this.#show(verdict, withHint ? verdict.next_move : null);
      },
      (message) => {
        this.#attempt = this.moves;
        byId("game-error").textContent = message;
      },
    );
  }

  /**
   * @param {Verdict} verdict
   * @param {string | null} hint
   */
  #show(verdict, hint) {
    this.#view.show(verdict.board);
    const chips = this.moves.map((name, index) =>
      element("li", index === verdict.first_mistake ? "chip wasted" : "chip", name),
    );
    byId("played-moves").replaceChildren(...chips);
    for (const move of this.#buttons) move.classList.toggle("hinted", move.dataset.move === hint);
    byId("standing").textContent = standing(verdict);
    byId("advice").textContent = hint ? `Try ${hint} next.` : advice(verdict, this.moves);
    // Undo stays enabled, as it must also take back a move that is still being graded.
    enable("hint", !verdict.solved);
    byId("game-error").textContent = "";
    byId("game").hidden = false;
    this.#onChange(verdict.remaining.steps);
  }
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
