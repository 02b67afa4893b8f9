// Loads the puzzle and the first question, and connects the panels to the state.

import { openLink, scramble } from "./actions.js";
import { connectAddress, readAddress } from "./address.js";
import { pauseBeforeRetry } from "./api.js";
import { catchUp, forgetOutage } from "./asking.js";
import { connectChart } from "./chart.js";
import { byId, setText } from "./dom.js";
import { connectEditor, connectScrambleField } from "./editor.js";
import { connectGame } from "./game.js";
import { connectShortcuts } from "./keys.js";
import { counted } from "./notation.js";
import { connectPlayer } from "./player.js";
import { hasGoals, loadPuzzle, puzzle } from "./puzzle.js";
import { connectQuestion } from "./question.js";
import { enqueue, watchServer } from "./queue.js";
import { connectShare } from "./share.js";
import { greatestDistance, noticeAt, panels, SIDES, state, update } from "./state.js";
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
  const { positions, board_count, diameter } = puzzle;
  const facts = positions
    ? `The shortest way to solve any of ${counted(positions.count, "position")}`
    : `The shortest way between any two of ${counted(board_count, "board")}`;
  const most = counted(positions?.diameter ?? diameter, "move");
  setText("puzzle-facts", `${facts}, never more than ${most}.`);
}

async function openExample() {
  if (!hasGoals()) state.boards = { start: sorted(), target: sorted() };
  while (!(await scramble({ steps: state.distance, seed: EXAMPLE.seed })) && state.outage) {
    await pauseBeforeRetry();
  }
}

panels.push(drawStatus);
while (!(await enqueue(loadPuzzle))) await pauseBeforeRetry();
update({ outage: "", distance: String(Math.min(EXAMPLE.steps, greatestDistance())) });
describePuzzle();
const link = readAddress();
await (link ? openLink(link) : openExample());
forgetOutage();

byId("playground").hidden = false;
panels.push(
  connectQuestion(),
  ...SIDES.map(connectEditor),
  connectScrambleField(),
  connectPlayer(),
  connectGame(),
  connectShare(),
  connectChart(),
  connectAddress(openLink),
);
update();
connectShortcuts();
watchServer(catchUp);
