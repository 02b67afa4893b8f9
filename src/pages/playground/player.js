// The panel that steps through a shortest solution.

import { browseSolutions, goToStep, playOrPause } from "./actions.js";
import { boardView } from "./board.js";
import {
  button,
  byId,
  element,
  enable,
  onClick,
  scrollBoxTo,
  setText,
  whenChanged,
} from "./dom.js";
import { counted } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { currentRefusal, isStale, question, solutionMoves, state } from "./state.js";
import { afterMoves, sorted } from "./tiles.js";

const MOST_CELLS_IN_A_STRIP = 12;

export function connectPlayer() {
  const views = [boardView(byId("player-board"))];
  if (puzzle.layout.length > 1 && sorted().length <= MOST_CELLS_IN_A_STRIP) {
    views.push(boardView(byId("player-strip"), [sorted().map(Number)]));
    byId("player-order").hidden = false;
  }
  onClick("play", playOrPause);
  onClick("rewind", () => goToStep(() => 0));
  onClick("back", () => goToStep((step) => step - 1));
  onClick("forward", () => goToStep((step) => step + 1));
  onClick("previous-solution", () => browseSolutions(-1));
  onClick("next-solution", () => browseSolutions(1));
  const showChips = whenChanged(drawChips);
  const showStep = whenChanged(markStep);

  return () => {
    const { answer, solution, step } = state;
    const [moves, stale] = [solutionMoves(), isStale()];
    const refusal = currentRefusal()?.reason;
    const length = moves.length ? counted(moves.length, "move") : "Already there";
    byId("player").classList.toggle("stale", stale);
    setText("answer", refusal || !answer ? "Not solved" : length);
    setText("player-error", refusal || "");
    const { start } = answer?.question ?? question();
    const made = moves.slice(0, step);
    const shown = { tiles: afterMoves(start, made), origins: afterMoves(sorted(), made) };
    for (const show of views) show(shown);
    showChips(moves);
    showStep({ moves, step });
    setText("progress", `Step ${step} of ${moves.length}`);
    setText("play", state.playing ? "Pause" : "Play");

    const count = answer?.solutions.length ?? 0;
    const total = `${count.toLocaleString("en")}${answer?.complete ? "" : "+"}`;
    setText("solution-number", answer ? `Shortest solution ${solution + 1} of ${total}` : "");
    // A button on a stale answer acts on the new one, which may have work for it.
    enable("play", stale || moves.length > 0);
    enable("forward", stale || step < moves.length);
    for (const id of ["rewind", "back"]) enable(id, stale || step > 0);
    for (const id of ["previous-solution", "next-solution"]) enable(id, stale || count > 1);
  };
}

/** @param {string[]} moves */
function drawChips(moves) {
  const chips = moves.map((name, index) => button("chip", () => goToStep(() => index + 1), name));
  byId("solution-moves").replaceChildren(...chips.map((chip) => element("li", "", chip)));
}

/** @param {{moves: string[], step: number}} shown */
function markStep({ step }) {
  const chips = byId("solution-moves").querySelectorAll("button");
  for (const [index, chip] of chips.entries()) {
    chip.classList.toggle("done", index < step);
    chip.ariaCurrent = index + 1 === step ? "step" : null;
  }
  scrollBoxTo(byId("solution-moves"), chips[Math.max(step - 1, 0)]);
}
