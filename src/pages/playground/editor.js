// One of the two boards of the question: its tiles, its field and its fault.

/** @import { Side } from "./state.js" */
import { leaveField, pressTile, typeBoard } from "./actions.js";
import { boardView, paint, putAt } from "./board.js";
import {
  button,
  byId,
  element,
  fieldById,
  onInput,
  setText,
  setValue,
  setVariables,
  submitOnEnter,
} from "./dom.js";
import { facesOf } from "./geometry.js";
import { writeForField } from "./notation.js";
import { hasGoals, puzzle } from "./puzzle.js";
import { currentRefusal, shownBoard, state } from "./state.js";

const MOST_CELLS_WITH_ARROWS = 16;

/** @param {Side} side */
export function connectEditor(side) {
  const root = byId(`${side}-board`);
  const show = boardView(root);
  const places = facesOf(puzzle.layout).flat();
  if (places.length <= MOST_CELLS_WITH_ARROWS && !puzzle.layout.flat().includes(0)) {
    root.prepend(...arrows(places));
  }
  // The buttons stay put while tiles slide under them, so Tab walks the cell order.
  const cells = places.map((place, index) => {
    const cell = button("cell", () => pressTile(side, index), String(place.cell));
    putAt(cell, place);
    return cell;
  });
  root.append(...cells);

  const field = connectField(side, (text) => typeBoard(side, text));
  if (hasGoals()) {
    const hasSeveral = puzzle.goals?.[1] || puzzle.any_colors;
    field.placeholder = side === "target" && hasSeveral ? "any solved board" : "solved";
  }
  submitOnEnter(side, ({ value, selectionStart }) => {
    // The text may be only a first row, and the next must not run on from it.
    const endsRow = selectionStart === value.length && !value.endsWith("\n");
    if (draftOf(side) && endsRow) typeBoard(side, `${value}\n`);
  });

  return () => {
    const [board, draft, tiles] = [state.boards[side], draftOf(side), shownBoard(side)];
    setValue(side, draft?.text ?? (board ? writeForField(board) : ""));
    setText(`${side}-error`, state.drafts[side]?.fault ?? "");
    field.ariaInvalid = String(Boolean(draft?.fault));
    root.classList.toggle("stale", state.drafts[side] !== null);
    show({ tiles });
    for (const [index, cell] of cells.entries()) {
      const isWrong = currentRefusal()?.cells[side]?.includes(index + 1) ?? false;
      paint(cell, tiles[index]);
      cell.classList.toggle("wrong", isWrong);
      cell.ariaLabel = `Cell ${index + 1}: tile ${tiles[index]}${isWrong ? ", check this" : ""}`;
      cell.ariaPressed = String(state.picked?.side === side && state.picked.cell === index);
    }
  };
}

/** The field that gives the start as moves. It keeps them for as long as that start stands. */
export function connectScrambleField() {
  byId("pasting").hidden = !puzzle.colors;
  const field = connectField("pasted", (text) => typeBoard("start", text, true));
  submitOnEnter("pasted");
  field.addEventListener(
    "input",
    ({ inputType }) => inputType === "insertFromPaste" && leaveField(),
  );
  return () => {
    const { boards, drafts, pasted } = state;
    const draft = drafts.start?.isScramble ? drafts.start : null;
    const standing = pasted?.start === boards.start ? pasted.text : "";
    setValue("pasted", draft?.text ?? standing);
    field.ariaInvalid = String(Boolean(draft?.fault));
  };
}

/**
 * The text in a board's own field, if it is not a board yet.
 * @param {Side} side
 */
function draftOf(side) {
  return state.drafts[side]?.isScramble ? null : state.drafts[side];
}

/**
 * @param {string} id
 * @param {(text: string) => void} onText
 */
function connectField(id, onText) {
  const field = fieldById(id);
  onInput(id, onText);
  // Tab selects the text, as it does in an input. A return to the window does not.
  field.addEventListener("focus", ({ relatedTarget }) => relatedTarget && field.select());
  field.addEventListener("blur", leaveField);
  return field;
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
