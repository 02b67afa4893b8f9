// Sets one board, by typing or by swapping tiles. The server reads whatever is typed.

/** @import { Board } from "./api.js" */
import { Latest } from "./api.js";
import { BoardView } from "./board.js";
import { button, byId, inputById, setVariables } from "./dom.js";

export class Editor {
  #field;
  #error;
  #view;
  #cells;
  #onChange;
  #reading = new Latest();
  /** @type {Board} */
  #drawn = [];
  /** @type {number | null} */
  #picked = null;

  /**
   * @param {string} id
   * @param {number[][]} layout
   * @param {() => void} onChange
   */
  constructor(id, layout, onChange) {
    const root = byId(`${id}-board`);
    this.#field = inputById(id);
    this.#error = byId(`${id}-error`);
    this.#onChange = onChange;
    this.#view = new BoardView(root, layout);
    this.#view.drawArrows();
    // The buttons stay put while tiles slide under them, so Tab walks the cell order.
    this.#cells = this.#view.places.map((place, index) => {
      const cell = button("cell", () => this.#pick(index), String(place.cell));
      setVariables(cell, place);
      return cell;
    });
    root.append(...this.#cells);
    this.set(this.#cells.map((_, index) => index + 1));
    this.#field.addEventListener("change", () => this.read().then(onChange));
  }

  /** Null while the field holds a fault, so that no answer is shown for some other board. */
  get board() {
    return this.#error.textContent ? null : this.#drawn;
  }

  /** @param {Board} board */
  set(board) {
    this.#reading.cancel();
    this.#drawn = board;
    this.#field.value = board.join(" ");
    this.#view.show(board);
    for (const [index, cell] of this.#cells.entries()) {
      cell.ariaLabel = `Cell ${index + 1}: tile ${board[index]}`;
    }
    this.#mark(null);
    this.#report("");
  }

  /** An empty field stands for the sorted board, as an absent one does in the API. */
  read(text = this.#field.value) {
    this.#field.value = text;
    return this.#reading.run(
      async (send) => {
        const { board } = await send("apply", { moves: "", start: text.trim() || null });
        // Whatever was typed in the meantime has its own turn coming.
        if (this.#field.value === text || !this.#field.matches(":focus")) this.set(board);
      },
      (message) => this.#report(message),
    );
  }

  /** @param {number} cell */
  #pick(cell) {
    const other = this.#picked;
    this.#mark(other === null ? cell : null);
    if (other === null || other === cell) return;
    this.set(this.#drawn.with(cell, this.#drawn[other]).with(other, this.#drawn[cell]));
    this.#onChange();
  }

  /** @param {number | null} picked */
  #mark(picked) {
    this.#picked = picked;
    for (const [index, cell] of this.#cells.entries()) cell.ariaPressed = String(index === picked);
  }

  /** @param {string} message */
  #report(message) {
    this.#error.textContent = message;
    this.#field.ariaInvalid = String(message !== "");
  }
}
