// The chart of how many boards lie at each distance from the target, or positions from the goals.

import { byId, element, setText, setVariables, whenChanged } from "./dom.js";
import { counted } from "./notation.js";
import { puzzle } from "./puzzle.js";
import { isStale, positionsInPlay, question, state } from "./state.js";
import { isPattern } from "./tiles.js";

/** @typedef {{title: string, noun: string, end: string, counts: number[]}} Census */

const MOST_BARS = 60;
/** How many digits of labels fit side by side. */
const ROOM_FOR_LABELS = 24;

export function connectChart() {
  const showBars = whenChanged(drawBars);
  return () => {
    const census = currentCensus();
    byId("census").hidden = !census;
    if (!census) return;
    showBars(census);
    const { title, noun, end, counts } = census;
    const left = distanceLeft();
    const current = left === null ? null : Math.floor(left / distancesPerBar(counts));
    for (const [index, bar] of [...byId("chart").children].entries()) {
      bar.classList.toggle("current", index === current);
    }
    setText("chart-title", `${title} by distance`);
    setText(
      "chart-caption",
      left === null
        ? `How many ${noun}s lie at each distance from ${end}.`
        : `The current board is ${counted(left, "move")} from ${end}: ` +
            `${counted(counts[left] ?? 0, noun)} at that distance.`,
    );
  };
}

/** @returns {Census | null} Null where the API gives no counts, as for a pattern of one's own. */
function currentCensus() {
  const counts = positionsInPlay()?.depth_counts;
  if (counts) return { title: "Positions", noun: "position", end: "a goal", counts };
  const { start, target } = question();
  // With no target, numbers lead to the sorted board only if the goals are in colours.
  const isNumbered = !isPattern(start) && (target ? !isPattern(target) : puzzle.colors);
  if (!isNumbered || puzzle.colors_only) return null;
  return { title: "Boards", noun: "board", end: "the target", counts: puzzle.depth_counts };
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

/** @param {number[]} counts */
function distancesPerBar(counts) {
  return roundNumberFrom(counts.length / MOST_BARS);
}

/** @param {Census} census */
function drawBars({ counts, noun }) {
  const span = distancesPerBar(counts);
  const totals = Array.from({ length: Math.ceil(counts.length / span) }, (_, index) =>
    counts.slice(index * span, (index + 1) * span).reduce((sum, count) => sum + count),
  );
  const labelEvery = roundNumberFrom(
    (totals.length * String(counts.length).length) / ROOM_FOR_LABELS,
  );
  const bars = totals.map((total, index) => {
    const [first, last] = [index * span, Math.min((index + 1) * span, counts.length) - 1];
    const bar = element("div", "bar");
    bar.title = `${counted(total, noun)} at distance ${first}${last > first ? ` to ${last}` : ""}`;
    if (index % labelEvery === 0) bar.dataset.label = String(first);
    setVariables(bar, { height: total / Math.max(...totals) });
    return bar;
  });
  byId("chart").replaceChildren(...bars);
}
