// The panel that sets the boards: what surrounds the two editors.

import { allowAnyHold, reverse, scramble, solve, takeBrush } from "./actions.js";
import { paint } from "./board.js";
import {
  button,
  byId,
  fieldById,
  onClick,
  onInput,
  onSubmit,
  setText,
  setValue,
  whenChanged,
} from "./dom.js";
import { facesOf } from "./geometry.js";
import { rowsOf, writeTiles } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { greatestDistance, question, state, update } from "./state.js";
import { absentBeside, hasLetters, sorted } from "./tiles.js";

const DISTANCE_FIELDS = ["distance", "distance-slider"];

export function connectQuestion() {
  setText("how-to-type", howToType());
  byId("palette").hidden = !puzzle.colors;
  const showPalette = whenChanged((/** @type {string[]} */ letters) => {
    byId("palette").replaceChildren(...["", ...letters, "?"].map(brushButton));
  });
  byId("holds").hidden = !puzzle.rotations;
  onClick("rotate", () => allowAnyHold(fieldById("rotate").checked));
  const showRotate = whenChanged((/** @type {boolean} */ rotate) => {
    fieldById("rotate").checked = rotate;
  });

  onSubmit("question", async () => {
    if (await solve()) bringAnswerIntoView();
  });
  onClick("reverse", reverse);
  onSubmit("scramble", () => {
    // Out of the field, where the keys of the moves would be typing.
    byId("draw").focus();
    scramble({ steps: state.distance });
  });
  for (const id of DISTANCE_FIELDS) onInput(id, (distance) => update({ distance }));

  return () => {
    for (const id of DISTANCE_FIELDS) {
      byId(id).setAttribute("max", String(greatestDistance()));
      setValue(id, state.distance);
    }
    showRotate(state.rotate);
    if (puzzle.colors) showPalette(paletteLetters(puzzle.colors));
    for (const brush of byId("palette").querySelectorAll("button")) {
      brush.ariaPressed = String((brush.dataset.colour ?? "") === state.brush);
    }
  };
}

/**
 * The puzzle's letters, unless the start has its own.
 * @param {string} colors
 */
function paletteLetters(colors) {
  /** @param {string[]} tiles */
  const hasOwn = (tiles) => tiles.some((tile) => hasLetters([tile]) && !colors.includes(tile));
  const { start } = question();
  if (!hasOwn(start)) return [...new Set(colors)];
  // The last start that was solved still has any letter that has been painted over since.
  const own = [start, state.answer?.question.start ?? []].filter(hasOwn).flat();
  return [...new Set(own)].filter((tile) => tile !== "?").sort();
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
  if (facesOf(puzzle.layout).length > 1 && puzzle.colors) {
    return "Paste a scramble, paint the tiles, or type their letters face by face. In a target, ? is any tile.";
  }
  const example = absentBeside(null);
  const rows = rowsOf(example).map((row) => writeTiles(row, example.length));
  const asRows =
    rows.length > 1 && rows.join("/").length <= 30 ? `, or as rows: ${rows.join("/")}` : "";
  const byHand = puzzle.colors ? "a colour, and paint the tiles" : "two tiles to swap";
  return `Type a board ${cellOrder()}${asRows}. Letters are colours, and ? is any tile. Or pick ${byHand}.`;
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
