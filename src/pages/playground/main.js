// Loads the puzzle and the first question, and connects the panels to the state.

import { openLink, scramble } from "./actions.js";
import { connectAddress, readAddress } from "./address.js";
import { pauseBeforeRetry } from "./api.js";
import { catchUp, forgetOutage } from "./asking.js";
import { connectChart } from "./chart.js";
import { byId, setText } from "./dom.js";
import { connectEditor } from "./editor.js";
import { connectGame } from "./game.js";
import { connectShortcuts } from "./keys.js";
import { counted } from "./notation.js";
import { connectPlayer } from "./player.js";
import { loadPuzzle, puzzle } from "./puzzle.js";
import { connectQuestion } from "./question.js";
import { enqueue, watchServer } from "./queue.js";
import { connectShare } from "./share.js";
import { noticeAt, panels, SIDES, state, update } from "./state.js";
import { sorted } from "./tiles.js";

/** The question that greets a visitor: always the same, and short enough to follow. */
const EXAMPLE = { steps: 7, seed: "1" };

function drawStatus() {
  setText("page-error", state.outage || noticeAt("page"));
  const dropped = [...state.dropped].join(", ");
  const back = state.recovered && !state.outage ? "The server is back. " : "";
  setText("news", back + (dropped && `Not done while it was away: ${dropped}.`));
  byId("busy").hidden = !state.busy;
  byId("playground").ariaBusy = String(state.busy);
}

function describePuzzle() {
  document.title = `${puzzle.name} · msquare`;
  setText("puzzle-name", puzzle.name);
  setText("puzzle-description", puzzle.description ?? "");
  setText(
    "puzzle-facts",
    `The shortest way between any two of ${counted(puzzle.board_count, "board")}, ` +
      `never more than ${counted(puzzle.diameter, "move")}.`,
  );
}

async function openExample() {
  if (!puzzle.colors) state.boards = { start: sorted(), target: sorted() };
  const { seed } = EXAMPLE;
  while (!(await scramble({ steps: state.distance, seed })) && state.outage) {
    await pauseBeforeRetry();
  }
  // In its colours, a puzzle may have no board that far away.
  if (!state.answer) await scramble({ seed });
}

panels.push(drawStatus);
while (!(await enqueue(loadPuzzle))) await pauseBeforeRetry();
update({ outage: "", distance: String(Math.min(EXAMPLE.steps, puzzle.diameter)) });
describePuzzle();
const link = readAddress();
await (link ? openLink(link) : openExample());
forgetOutage();

byId("playground").hidden = false;
panels.push(
  connectQuestion(),
  ...SIDES.map(connectEditor),
  connectPlayer(),
  connectGame(),
  connectShare(),
  connectChart(),
  connectAddress(openLink),
);
update();
connectShortcuts();
watchServer(catchUp);
