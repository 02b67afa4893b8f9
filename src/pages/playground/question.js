// The panel that sets the boards: what surrounds the two editors.

import { reverse, scramble, solve, takeBrush } from "./actions.js";
import { paint } from "./board.js";
import { button, byId, onClick, onInput, onSubmit, setText, setValue } from "./dom.js";
import { rowsOf, writeTiles } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { state, update } from "./state.js";
import { absentBeside, sorted } from "./tiles.js";

const DISTANCE_FIELDS = ["distance", "distance-slider"];

export function connectQuestion() {
  setText("how-to-type", howToType());
  const letters = puzzle.colors ? ["", ...new Set(puzzle.colors), "?"] : [];
  const brushes = letters.map(brushButton);
  byId("palette").append(...brushes);
  byId("palette").hidden = !puzzle.colors;

  onSubmit("question", async () => {
    if (await solve()) bringAnswerIntoView();
  });
  onClick("reverse", reverse);
  onSubmit("scramble", () => {
    // Out of the field, where the keys of the moves would be typing.
    byId("draw").focus();
    scramble({ steps: state.distance });
  });
  for (const id of DISTANCE_FIELDS) {
    byId(id).setAttribute("max", String(puzzle.diameter));
    onInput(id, (distance) => update({ distance }));
  }

  return () => {
    for (const id of DISTANCE_FIELDS) setValue(id, state.distance);
    for (const [index, brush] of brushes.entries()) {
      brush.ariaPressed = String(letters[index] === state.brush);
    }
  };
}

/** @param {string} letter */
function brushButton(letter) {
  if (!letter) return button("", () => takeBrush(""), "Swap");
  const brush = button("brush", () => takeBrush(letter), letter);
  brush.ariaLabel = `Paint ${letter}`;
  paint(brush, letter);
  return brush;
}

function bringAnswerIntoView() {
  const { top } = byId("answer").getBoundingClientRect();
  const { bottom } = byId("player-board").getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) byId("player").scrollIntoView();
}

function howToType() {
  const example = absentBeside(null);
  const rows = rowsOf(example).map((row) => writeTiles(row, example.length));
  const short = rows.join("/").length <= 30 ? rows : [...rows.slice(0, 2), "…"];
  const asRows = rows.length > 1 ? `, or as rows: ${short.join("/")}` : "";
  const byHand = puzzle.colors ? "Or swap or paint the tiles." : "Or pick two tiles to swap.";
  return `Type a board ${cellOrder()}${asRows}. Letters are colours, and ? is any tile. ${byHand}`;
}

function cellOrder() {
  const rows = rowsOf(sorted());
  /** @param {string[]} cells */
  const inOrder = (cells) => cells.join() === sorted().join();
  if (inOrder(rows.flat())) return "left to right";
  return rows.length === 2 && inOrder([...rows[0], ...rows[1].toReversed()])
    ? "clockwise from the top left"
    : "in the order of the small numbers";
}
