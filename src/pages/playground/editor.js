// One of the two boards of the question: its tiles and its field.

/** @import { Scene } from "./scene.js" */
/** @import { Side } from "./state.js" */
import { leaveField, pressTile, typeBoard, typeScramble } from "./actions.js";
import { addCellButtons, boardView } from "./board.js";
import { paint } from "./colours.js";
import { byId, element, setText, setVariables } from "./dom.js";
import { connectField, showInField } from "./fields.js";
import { cellOrder, facesOf } from "./geometry.js";
import { writeForField } from "./notation.js";
import { hasGoals, hasSeveralGoals, puzzle } from "./puzzle.js";
import { noticeAt, state } from "./state.js";
import { BLANK } from "./tiles.js";

/** @param {Side} side */
export function connectEditor(side) {
  const root = byId(`${side}-board`);
  const show = boardView(root);
  const order = cellOrder(puzzle.layout);
  if (order === "clockwise") root.prepend(...arrows(facesOf(puzzle.layout).flat()));
  const cells = addCellButtons(root, (index) => pressTile(side, index));
  if (order === "numbered") {
    root.classList.add("numbered");
    for (const [index, cell] of cells.entries()) cell.append(String(index + 1));
  }

  const field = connectField(side, (text) => typeBoard(side, text), true);
  field.addEventListener("blur", leaveField);
  // The page writes boards in capitals, and the server refuses a letter in both cases.
  field.addEventListener("beforeinput", (event) => {
    const [from, to] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const kept = field.value.slice(0, from) + field.value.slice(to);
    if (event.isComposing || !/^[a-z]$/.test(event.data ?? "") || !/[A-Z]/.test(kept)) return;
    event.preventDefault();
    field.setRangeText(String(event.data).toUpperCase(), from, to, "end");
    typeBoard(side, field.value);
  });
  if (hasGoals())
    field.placeholder = side === "target" && hasSeveralGoals() ? "any solved board" : "solved";

  return (/** @type {Scene} */ { [side]: tiles, refused, failure }) => {
    // A scramble is shown in a field of its own.
    const draft = state.drafts[side]?.isScramble ? null : state.drafts[side];
    showInField(side, draft?.text ?? (state.boards[side] && tiles ? writeForField(tiles) : ""));
    field.ariaInvalid = String(Boolean(draft?.fault));
    const reason = refused?.side === side ? `${failure}: ${refused.reason}` : "";
    setText(`${side}-error`, noticeAt(side) || state.drafts[side]?.fault || reason);
    show({ tiles });
    const wrong = refused?.cells[side] ?? [];
    for (const [index, cell] of cells.entries()) {
      const isWrong = wrong.includes(index + 1);
      paint(cell, tiles?.[index] ?? BLANK);
      cell.classList.toggle("wrong", isWrong);
      const content = tiles ? `tile ${tiles[index]}` : "empty";
      cell.ariaLabel = `Cell ${index + 1}: ${content}${isWrong ? ", check this" : ""}`;
      cell.ariaPressed = String(state.picked?.side === side && state.picked.cell === index);
    }
  };
}

/** The field that gives the start as moves. It keeps them for as long as that start stands. */
export function connectScrambleField() {
  byId("pasting").hidden = !puzzle.colors;
  const field = connectField("pasted", (text, isPasted) => {
    typeScramble(text);
    if (isPasted) leaveField();
  });
  field.addEventListener("blur", leaveField);
  return () => {
    const { boards, drafts, pasted } = state;
    const draft = drafts.start?.isScramble ? drafts.start : null;
    const standing = !drafts.start && pasted?.start === boards.start ? pasted.text : "";
    showInField("pasted", draft?.text ?? standing);
    field.ariaInvalid = String(Boolean(draft?.fault));
  };
}

/**
 * Arrows from each cell to the next in cell order.
 * @param {{x: number, y: number}[]} places
 */
function arrows(places) {
  return places.slice(1).map((to, index) => {
    const from = places[index];
    const arrow = element("span", "arrow");
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    setVariables(arrow, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, turn });
    return arrow;
  });
}
