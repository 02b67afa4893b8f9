// The panel that draws a question at an exact distance, with a chart of how many lie at each.

/** @import { Side } from "./state.js" */
import { pauseBeforeRetry } from "./api.js";
import { act, catchUp } from "./asking.js";
import { byId, onInput, onSubmit, setText, setValue, whenChanged } from "./dom.js";
import { drawBoards, fixedSide } from "./draw.js";
import { counted } from "./notation.js";
import { hasGoals, puzzle } from "./puzzle.js";
import { noticeAt, question, state, update } from "./state.js";
import { sorted } from "./tiles.js";
import { revealOutcome } from "./views.js";

/** The question that greets a visitor is always the same. */
export async function drawExample() {
  if (!puzzle.positions) state.boards = { start: sorted(), target: sorted() };
  while (!(await scramble({ seed: "1" })) && distance() > 0) {
    if (state.outage) await pauseBeforeRetry();
    // Rotations can leave no board as far away as the puzzle's counts say.
    else state.distance = distance() - 1;
  }
  await catchUp();
}

export function connectScramble() {
  onInput("distance", (distance) => update({ distance: Number(distance), notice: null }));
  onSubmit("scramble", async () => {
    if ((await scramble()) && (await catchUp())) revealOutcome();
  });
  const showBars = whenChanged((/** @type {number[]} */ counts) => {
    byId("chart").setAttribute("viewBox", `0 -1 ${Math.max(counts.length - 1, 1)} 1`);
    byId("bars").setAttribute("d", counts.map((_, at) => bar(counts, at)).join(""));
  });
  return () => {
    const counts = knownCounts();
    const steps = distance();
    byId("distance").setAttribute("max", String(depthCounts().length - 1));
    setValue("distance", String(steps));
    showBars(counts);
    byId("chosen-bar").setAttribute("d", steps in counts ? bar(counts, steps) : "");
    const noun = question().target ? "board" : "position";
    const choice = counts[steps] > 1 ? `one of ${counted(counts[steps], noun)}` : `a ${noun}`;
    setText("distance-caption", `Draws ${choice} exactly ${counted(steps, "move")} away.`);
    setText("scramble-error", noticeAt("scramble"));
  };
}

/**
 * A board with a fault counts as empty, and is replaced.
 * @param {{seed?: string}} seed
 */
function scramble(seed = {}) {
  const drafts = { ...state.drafts };
  const wanted = state.distance;
  /** @param {Side[]} faulty */
  const draw = async (faulty) => {
    const kept = { ...state.boards };
    for (const side of faulty) kept[side] = hasGoals() ? null : sorted();
    const boards = await drawBoards(question(kept), distance(wanted), seed);
    for (const side of faulty) if (state.drafts[side] === drafts[side]) state.drafts[side] = null;
    update({ boards, picked: null, resume: { solution: 0, step: 0, moves: "" } });
  };
  return act("Scramble", draw, { slot: "scramble", replacesFaults: true });
}

function depthCounts() {
  return ((!question().target && puzzle.positions) || puzzle).depth_counts;
}

function distance(wanted = state.distance) {
  return Math.min(wanted, depthCounts().length - 1);
}

/** Empty where the API has no counts for this kind of draw, as for a pattern of one's own. */
function knownCounts() {
  const asked = question();
  const isKnown = asked.target ? fixedSide(asked).start && !puzzle.rotations : puzzle.positions;
  return isKnown ? depthCounts() : [];
}

/**
 * @param {number[]} counts
 * @param {number} at
 */
function bar(counts, at) {
  return `M${at} 0V${-0.05 - (0.95 * counts[at]) / Math.max(...counts)}`;
}
