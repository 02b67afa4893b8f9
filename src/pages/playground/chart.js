// The chart of how many boards lie at each distance from the target.

import { byId, element, setText, setVariables } from "./dom.js";
import { counted } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { isStale, SIDES, shownBoard, state } from "./state.js";
import { isPattern } from "./tiles.js";

const MOST_BARS = 60;
/** How many digits of labels fit side by side. */
const ROOM_FOR_LABELS = 24;

export function connectChart() {
  const counts = puzzle.depth_counts;
  const span = roundNumberFrom(counts.length / MOST_BARS);
  const bars = drawBars(counts, span);
  byId("chart").append(...bars);

  return () => {
    // The counts are of numbered boards. A pattern has others, which the API does not give.
    byId("census").hidden = SIDES.map(shownBoard).some(isPattern);
    const left = distanceLeft();
    for (const [index, bar] of bars.entries()) {
      bar.classList.toggle("current", left !== null && index === Math.floor(left / span));
    }
    setText(
      "chart-caption",
      left === null
        ? "How many boards lie at each distance from a target."
        : `The current board is ${counted(left, "move")} from the target: ` +
            `${counted(counts[left], "board")} at that distance.`,
    );
  };
}

function distanceLeft() {
  const { verdict, movedLast, step } = state;
  if (!verdict || isStale()) return null;
  return movedLast === "game" ? verdict.remaining.steps : verdict.best.steps - step;
}

/**
 * The first of 1, 2, 5, 10, 20 and so on that is large enough.
 * @param {number} least
 */
function roundNumberFrom(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/**
 * @param {number[]} counts
 * @param {number} span How many distances share a bar.
 */
function drawBars(counts, span) {
  const totals = Array.from({ length: Math.ceil(counts.length / span) }, (_, index) =>
    counts.slice(index * span, (index + 1) * span).reduce((sum, count) => sum + count),
  );
  const labelEvery = roundNumberFrom(
    (totals.length * String(counts.length).length) / ROOM_FOR_LABELS,
  );
  return totals.map((total, index) => {
    const [first, last] = [index * span, Math.min((index + 1) * span, counts.length) - 1];
    const bar = element("div", "bar");
    bar.title = `${counted(total, "board")} at distance ${first}${last > first ? ` to ${last}` : ""}`;
    if (index % labelEvery === 0) bar.dataset.label = String(first);
    setVariables(bar, { height: total / Math.max(...totals) });
    return bar;
  });
}
