// Draws a board. Each tile keeps its element, so that CSS can slide it to its next cell.

/** @import { Board } from "./api.js" */
import { element, setVariables } from "./dom.js";

export class BoardView {
  #root;
  #layout;
  #tiles;
  /** Where each cell lies, in cell order. */
  places;

  /**
   * @param {HTMLElement} root
   * @param {number[][]} layout
   */
  constructor(root, layout) {
    this.#root = root;
    this.#layout = layout;
    this.places = layout
      .flatMap((row, y) => row.map((cell, x) => ({ cell, x, y })))
      .sort((a, b) => a.cell - b.cell);
    this.#tiles = this.places.map((place) => {
      const tile = element("span", "tile", String(place.cell));
      tile.ariaHidden = "true";
      setVariables(tile, { ...place, shade: (place.cell - 1) / this.places.length });
      return tile;
    });
    root.classList.add("board");
    setVariables(root, { columns: layout[0].length, rows: layout.length });
    root.append(...this.#tiles);
  }

  /** Points from each cell to the next in cell order, where the two touch. */
  drawArrows() {
    for (const [index, to] of this.places.slice(1).entries()) {
      const from = this.places[index];
      const [across, down] = [to.x - from.x, to.y - from.y];
      if (Math.hypot(across, down) > 1) continue;
      const arrow = element("span", "arrow");
      const turn = Math.atan2(down, across);
      setVariables(arrow, { x: from.x + across / 2, y: from.y + down / 2, turn });
      this.#root.prepend(arrow);
    }
  }

  /** @param {Board} board */
  show(board) {
    for (const [cell, tile] of board.entries()) {
      setVariables(this.#tiles[tile - 1], this.places[cell]);
      this.#tiles[tile - 1].classList.toggle("home", tile === cell + 1);
    }
    if (this.#root.role === "img") {
      const rows = this.#layout.map((row) => row.map((cell) => board[cell - 1]).join(" "));
      this.#root.ariaLabel = `Board: ${rows.join(" / ")}`;
    }
  }
}
