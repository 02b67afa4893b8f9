// The chart of how many boards lie at each distance from the target.

import { byId, element, setVariables } from "./dom.js";
import { counted } from "./notation.js";

const MOST_LABELS = 12;

/** @param {number[]} counts */
export function drawChart(counts) {
  const tallest = Math.max(...counts);
  const labelEvery = [1, 2, 5, 10].find((gap) => counts.length / gap <= MOST_LABELS) ?? 50;
  const bars = counts.map((count, distance) => {
    const bar = element("div", "bar");
    bar.title = `${counted(count, "board")} at distance ${distance}`;
    if (distance % labelEvery === 0) bar.dataset.label = String(distance);
    setVariables(bar, { height: count / tallest });
    return bar;
  });
  byId("chart").replaceChildren(...bars);
}

/**
 * @param {number[]} counts
 * @param {number | null} current
 */
export function markDistance(counts, current) {
  for (const [distance, bar] of [...byId("chart").children].entries()) {
    bar.classList.toggle("current", distance === current);
  }
  byId("chart-caption").textContent =
    current === null
      ? "How many boards lie at each distance from a target."
      : `The current board is ${counted(current, "move")} from the target: ` +
        `${counted(counts[current], "board")} at that distance.`;
}
