// The colours that tiles can be painted with, and the one that is in hand.

import { inLettersOf } from "./colours.js";
import { puzzle } from "./puzzle.js";
import { question, state } from "./state.js";
import { hasLetters } from "./tiles.js";

/** The puzzle's colours as the start spells them, unless the start has others. */
export function paletteLetters() {
  if (state.palette?.start === state.boards.start) return state.palette.letters;
  /** @param {Iterable<string>} tiles */
  const lettersIn = (tiles) => [...new Set(tiles)].filter((tile) => hasLetters([tile]));
  const own = lettersIn(question().start);
  const usual = inLettersOf(own, lettersIn(puzzle.colors ?? ""));
  return [...(own.every((letter) => usual.includes(letter)) ? usual : own.sort()), "?"];
}

/** A brush that the palette no longer shows paints nothing, and tiles are swapped. */
export function shownBrush(brush = state.brush) {
  return paletteLetters().includes(brush) ? brush : "";
}
