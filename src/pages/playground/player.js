// The panel that steps through a shortest solution.

/** @import { Scene } from "./scene.js" */
import { browseSolutions, goToStep, watchOrPause } from "./actions.js";
import { boardView } from "./board.js";
import { button, byId, element, enable, onClick, setText, whenChanged } from "./dom.js";
import { counted } from "./notation.js";
import { slides } from "./puzzle.js";
import { solutionMoves, state } from "./state.js";
import { afterMoves } from "./tiles.js";

export function connectPlayer() {
  const showBoard = boardView(byId("player-board"));
  byId("directions").hidden = !slides();
  onClick("watch", watchOrPause);
  onClick("rewind", () => goToStep(() => 0));
  onClick("back", () => goToStep((step) => step - 1));
  onClick("forward", () => goToStep((step) => step + 1));
  onClick("previous-solution", () => browseSolutions(-1));
  onClick("next-solution", () => browseSolutions(1));
  const showChips = whenChanged((/** @type {string[]} */ moves) => {
    const chips = moves.map((name, at) => button("chip", () => goToStep(() => at + 1), name));
    byId("solution-moves").replaceChildren(...chips.map((chip) => element("li", "", chip)));
  });

  return (/** @type {Scene} */ { start, asked, answer, failure }) => {
    if (state.view !== "solve") return;
    const { solution = 0, step = 0 } = answer ?? {};
    const moves = solutionMoves(answer);
    const length = moves.length ? counted(moves.length, "move") : "Already there";
    byId("player").classList.toggle("failed", Boolean(failure));
    setText("answer", answer ? length : failure);
    const stepped = start ? afterMoves(start, moves.slice(0, step)) : { tiles: null };
    showBoard({ ...stepped, subject: asked });
    showChips(moves);
    for (const [index, chip] of byId("solution-moves").querySelectorAll("button").entries()) {
      chip.classList.toggle("done", index < step);
      chip.ariaCurrent = index + 1 === step ? "step" : null;
    }
    setText("progress", moves.length > 0 ? `Step ${step} of ${moves.length}` : "");
    setText("watch", state.watching ? "Pause" : "Watch");

    const count = answer?.solutions.length ?? 0;
    const total = `${count.toLocaleString("en")}${answer?.complete ? "" : "+"}`;
    setText("solution-number", answer ? `Shortest solution\n${solution + 1} of ${total}` : "");
    // A press waits for an answer that is still to come, which may have work for it.
    const isPending = !answer && !failure;
    enable(byId("watch"), isPending || moves.length > 0);
    enable(byId("forward"), isPending || step < moves.length);
    for (const id of ["rewind", "back"]) enable(byId(id), isPending || step > 0);
    for (const id of ["previous-solution", "next-solution"])
      enable(byId(id), isPending || count > 1);
  };
}
