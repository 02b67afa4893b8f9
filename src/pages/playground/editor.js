// One of the two boards of the question: its tiles, its field and its fault.

/** @import { Side } from "./state.js" */
import { leaveField, pressTile, typeBoard } from "./actions.js";
import { boardView, paint, placesOf } from "./board.js";
import { button, byId, element, onInput, setText, setValue, setVariables } from "./dom.js";
import { writeTiles } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { shownBoard, state } from "./state.js";
import { isPattern } from "./tiles.js";

const MOST_CELLS_WITH_ARROWS = 16;

/** @param {Side} side */
export function connectEditor(side) {
  const root = byId(`${side}-board`);
  const show = boardView(root);
  const places = placesOf(puzzle.layout);
  if (places.length <= MOST_CELLS_WITH_ARROWS && !puzzle.layout.flat().includes(0)) {
    root.prepend(...arrows(places));
  }
  // The buttons stay put while tiles slide under them, so Tab walks the cell order.
  const cells = places.map((place, index) => {
    const cell = button("cell", () => pressTile(side, index), String(place.cell));
    setVariables(cell, place);
    return cell;
  });
  root.append(...cells);

  // The field is a textarea, as an input would turn pasted rows into one line of another board.
  const field = /** @type {HTMLTextAreaElement} */ (byId(side));
  if (puzzle.colors) {
    field.placeholder = side === "target" && puzzle.goals?.[1] ? "any solved board" : "solved";
  }
  onInput(side, (text) => typeBoard(side, text));
  // Tab selects the text, as it does in an input. A return to the window does not.
  field.addEventListener("focus", ({ relatedTarget }) => relatedTarget && field.select());
  field.addEventListener("blur", leaveField);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    // The text may be only a first row, and the next must not run on from it.
    const endsRow = field.selectionStart === field.value.length && !field.value.endsWith("\n");
    if (state.drafts[side] && endsRow) typeBoard(side, `${field.value}\n`);
    field.form?.requestSubmit();
  });

  return () => {
    const [board, draft, tiles] = [state.boards[side], state.drafts[side], shownBoard(side)];
    const written = board && (isPattern(board) ? writeTiles(board) : board.join(" "));
    setValue(side, draft?.text ?? written ?? "");
    setText(`${side}-error`, draft?.fault ?? "");
    field.ariaInvalid = String(Boolean(draft?.fault));
    root.classList.toggle("stale", draft !== null);
    show({ start: tiles });
    for (const [index, cell] of cells.entries()) {
      paint(cell, tiles[index]);
      cell.ariaLabel = `Cell ${index + 1}: tile ${tiles[index]}`;
      cell.ariaPressed = String(state.picked?.side === side && state.picked.cell === index);
    }
  };
}

/**
 * Arrows from each cell to the next in cell order, where the two touch.
 * @param {{x: number, y: number}[]} places
 */
function arrows(places) {
  return places.slice(1).flatMap((to, index) => {
    const from = places[index];
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (Math.hypot(across, down) > 1) return [];
    const arrow = element("span", "arrow");
    const turn = Math.atan2(down, across);
    setVariables(arrow, { x: from.x + across / 2, y: from.y + down / 2, turn });
    return [arrow];
  });
}
