// Loads the puzzle and ties the parts of the page together.

/** @import { Puzzle, Question } from "./api.js" */
import { readAddress, writeAddress } from "./address.js";
import { call, Latest, sameQuestion } from "./api.js";
import { drawChart, markDistance } from "./chart.js";
import { byId, inputById, onClick, onSubmit } from "./dom.js";
import { Editor } from "./editor.js";
import { Game } from "./game.js";
import { connectShortcuts } from "./keys.js";
import { counted, describeCellOrder, joinMoves, splitMoves } from "./notation.js";
import { Player } from "./player.js";
import { connectCopyButtons, showSnippets } from "./share.js";

/** The question that greets a visitor: always the same, and short enough to follow. */
const EXAMPLE = { steps: 7, seed: 1 };

/** @type {Puzzle} */
const puzzle = await call("puzzle").catch((error) => {
  byId("page-error").textContent = `The puzzle could not be loaded. ${error.message}`;
  throw error;
});
const start = new Editor("start", puzzle.layout, askIfChanged);
const target = new Editor("target", puzzle.layout, askIfChanged);
const player = new Player(puzzle, showState);
const game = new Game(puzzle, showState);
const distance = inputById("distance");
const scrambling = new Latest();
/** @type {Question | null} */
let question = null;

function editedQuestion() {
  return start.board && target.board && { start: start.board, target: target.board };
}

/** @param {number | null} distanceLeft That of the board which moved last. */
function showState(distanceLeft) {
  markDistance(puzzle.depth_counts, distanceLeft);
  byId("share").hidden = !question;
  if (!question) return;
  const moves = joinMoves(puzzle, game.moves);
  const link = writeAddress({ ...question, solution: player.solution, step: player.step, moves });
  showSnippets(question, moves, link);
}

/** Answers the question in the editors. Resolves to whether a solution is on show. */
async function ask({ solution = 0, step = 0, moves = "" } = {}) {
  scrambling.cancel();
  const asked = editedQuestion();
  question = asked;
  if (!asked) player.clear("Mend the boards first");
  const solved = asked && (await player.solve(asked, solution, step));
  if (asked !== question) return false;
  if (!solved) {
    game.clear("Nothing to play");
    showState(null);
    return false;
  }
  if (await game.begin(asked)) {
    // Apart from the start, so that bad moves in a link leave a game that can be played.
    if (moves) await game.play(splitMoves(puzzle, moves));
    else showState(player.distanceLeft);
  }
  return asked === question;
}

/** Leaves playback alone when a board is only written another way. */
function askIfChanged() {
  if (!sameQuestion(editedQuestion(), question)) ask();
}

/** @param {Record<string, string>} query */
function scramble(query) {
  byId("scramble-error").textContent = "";
  return scrambling.run(
    async (send) => {
      const [drawn] = (await send(`scramble?${new URLSearchParams(query)}`)).results;
      start.set(drawn.start);
      target.set(drawn.target);
      ask();
    },
    (message) => {
      byId("scramble-error").textContent = message;
    },
  );
}

function describePuzzle() {
  document.title = `${puzzle.name} · msquare`;
  byId("puzzle-name").textContent = puzzle.name;
  byId("puzzle-facts").textContent =
    `The shortest way between any two of ${counted(puzzle.board_count, "board")}, ` +
    `never more than ${counted(puzzle.diameter, "move")}.`;
  byId("cell-order").textContent = describeCellOrder(puzzle.layout);
  drawChart(puzzle.depth_counts);
}

function connectControls() {
  const showDistance = () => {
    byId("distance-value").textContent = distance.value;
  };
  distance.max = String(puzzle.diameter);
  distance.value = String(EXAMPLE.steps);
  distance.addEventListener("input", showDistance);
  showDistance();
  onClick("scramble", () => {
    scramble({ steps: distance.value, ...(start.board && { start: start.board.join() }) });
  });
  onClick("reverse", async () => {
    const [from, to] = [inputById("target").value, inputById("start").value];
    await Promise.all([start.read(from), target.read(to)]);
    askIfChanged();
  });
  onSubmit("question", async () => {
    await Promise.all([start.read(), target.read()]);
    if (await ask()) player.play();
  });
  connectCopyButtons();
  connectShortcuts();
}

describePuzzle();
connectControls();
const address = readAddress();
if (address.start || address.target) {
  await Promise.all([start.read(address.start), target.read(address.target)]);
  await ask(address);
} else {
  await scramble({ steps: distance.value, seed: String(EXAMPLE.seed) });
}
byId("playground").hidden = false;
