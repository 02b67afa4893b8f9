// Finds the shortest solutions, and steps through one of them.

/** @import { Board, Puzzle, Question, call } from "./api.js" */
import { Latest } from "./api.js";
import { BoardView } from "./board.js";
import { button, byId, element, enable, onClick } from "./dom.js";
import { counted, splitMoves } from "./notation.js";

const MILLISECONDS_PER_MOVE = 900;

/** @typedef {{start: Board, solutions: string[], complete: boolean}} Found */

export class Player {
  #puzzle;
  #views;
  #onChange;
  #solving = new Latest();
  #tracing = new Latest();
  /** @type {Found} */
  #found = { start: [], solutions: [], complete: true };
  /** @type {Board[]} The start, and the board after each move. */
  #boards = [];
  /** @type {number | undefined} */
  #timer;
  solution = 0;
  step = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {(distance: number) => void} onChange
   */
  constructor(puzzle, onChange) {
    this.#puzzle = puzzle;
    this.#onChange = onChange;
    this.#views = [
      new BoardView(byId("player-board"), puzzle.layout),
      new BoardView(byId("player-strip"), [puzzle.layout.flat().sort((a, b) => a - b)]),
    ];
    byId("player-order").hidden = puzzle.layout.length === 1;
    onClick("play", () => (this.#timer === undefined ? this.play() : this.#pause()));
    onClick("rewind", () => this.#jump(0));
    onClick("back", () => this.#jump(this.step - 1));
    onClick("forward", () => this.#jump(this.step + 1));
    onClick("previous-solution", () => this.#browse(-1));
    onClick("next-solution", () => this.#browse(1));
  }

  get #lastStep() {
    return this.#boards.length - 1;
  }

  get distanceLeft() {
    return this.#lastStep - this.step;
  }

  /**
   * Resolves to whether the solution is on show.
   * @param {Question} question
   */
  solve(question, solution = 0, step = 0) {
    this.#pause();
    return this.#solving.run(
      async (send) => {
        const found = { ...(await send("solutions", question)), start: question.start };
        await this.#open(send, found, Math.min(solution, found.solutions.length - 1), step);
      },
      (message) => {
        this.clear("Not solved");
        byId("player-error").textContent = message;
      },
    );
  }

  /** @param {string} reason */
  clear(reason) {
    this.#solving.cancel();
    this.#tracing.cancel();
    this.#pause();
    this.solution = this.step = 0;
    byId("player").hidden = true;
    byId("answer").textContent = reason;
    byId("player-error").textContent = "";
  }

  play() {
    this.#pause();
    if (this.#lastStep === 0) return;
    const advance = () => {
      this.#show(this.step === this.#lastStep ? 0 : this.step + 1);
      if (this.step === this.#lastStep) this.#pause();
    };
    this.#timer = setInterval(advance, MILLISECONDS_PER_MOVE);
    byId("play").textContent = "Pause";
    advance();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    byId("play").textContent = "Play";
  }

  /** @param {number} step */
  #jump(step) {
    this.#pause();
    this.#show(step);
  }

  /** @param {number} offset */
  #browse(offset) {
    const count = this.#found.solutions.length;
    // Set at once, so that quick presses add up.
    this.solution = (this.solution + offset + count) % count;
    this.#tracing.run(
      (send) => this.#open(send, this.#found, this.solution, 0),
      (message) => {
        byId("player-error").textContent = message;
      },
    );
  }

  /**
   * @param {typeof call} send
   * @param {Found} found
   * @param {number} solution
   * @param {number} step
   */
  async #open(send, found, solution, step) {
    const moves = splitMoves(this.#puzzle, found.solutions[solution]);
    const { boards } = await send("apply", { start: found.start, moves, trace: true });
    this.#tracing.cancel();
    this.#found = found;
    this.#boards = boards;
    this.solution = solution;

    const count = found.solutions.length;
    const total = `${count.toLocaleString("en")}${found.complete ? "" : "+"}`;
    byId("solution-number").textContent = `Shortest solution ${solution + 1} of ${total}`;
    byId("answer").textContent = moves.length ? counted(moves.length, "move") : "Already there";
    byId("solution-moves").replaceChildren(
      ...moves.map((name, index) => {
        const chip = button("chip", () => this.#jump(index + 1), name);
        return element("li", "", chip);
      }),
    );
    enable("previous-solution", count > 1);
    enable("next-solution", count > 1);
    enable("play", moves.length > 0);
    byId("player-error").textContent = "";
    byId("player").hidden = false;
    this.#jump(Math.min(step, moves.length));
  }

  /** @param {number} step */
  #show(step) {
    this.step = step;
    for (const view of this.#views) view.show(this.#boards[step]);
    for (const [index, chip] of byId("solution-moves").querySelectorAll("button").entries()) {
      chip.classList.toggle("done", index < step);
      chip.ariaCurrent = index + 1 === step ? "step" : null;
    }
    byId("progress").textContent = `Step ${step} of ${this.#lastStep}`;
    enable("rewind", step > 0);
    enable("back", step > 0);
    enable("forward", step < this.#lastStep);
    this.#onChange(this.distanceLeft);
  }
}
