// Runs tasks one at a time, in the order they came, so that no late reply can undo a newer one.

/** @import { Slot } from "./state.js" */
import { Outage, pauseBeforeRetry, Refusal, request } from "./api.js";
import { checkPuzzle } from "./puzzle.js";
import { state, update } from "./state.js";

const GOOD_NEWS_MILLISECONDS = 5_000;

let last = Promise.resolve(true);
let length = 0;
/** How many tasks were in the queue when an outage struck. Each would only wait for it again. */
let cutOff = 0;
/** @type {Promise<void> | null} Made once for each task that calls the server. */
let puzzleCheck = null;

/**
 * Resolves to whether the task ran to its end.
 * @param {() => unknown} task
 * @param {Slot} [slot] Where a refusal is shown, if not by the board that it blames or in the game.
 */
export function enqueue(task, slot) {
  length++;
  last = last.then(async () => {
    puzzleCheck = null;
    try {
      await task();
      return true;
    } catch (error) {
      if (error instanceof Refusal) {
        state.notice = { slot: slot ?? error.side ?? "game", text: error.message };
      } else if (error instanceof Outage) noteOutage(error);
      else reportError(error);
      return false;
    } finally {
      cutOff = Math.max(cutOff - 1, 0);
      update({ busy: --length > 0 });
    }
  });
  update({ busy: true });
  return last;
}

/** @param {Outage} outage */
function noteOutage({ message }) {
  state.outage = message;
  cutOff ||= length;
}

function noteRecovery() {
  if (!state.outage) return;
  update({ outage: "", recovered: true });
  setTimeout(() => update({ recovered: false }), GOOD_NEWS_MILLISECONDS);
}

/**
 * A request on behalf of the running task. Its reply counts only if the puzzle is still the same.
 * @param {string} path
 * @param {object} [body]
 */
export async function call(path, body) {
  if (cutOff > 0) throw new Outage(state.outage);
  puzzleCheck ??= checkPuzzle();
  const reply = request(path, body);
  await Promise.allSettled([puzzleCheck, reply]);
  await puzzleCheck;
  noteRecovery();
  return reply;
}

/**
 * Looks at the server during an outage, and when the visitor comes back to the window.
 * @param {() => void} onRecovery
 */
export async function watchServer(onRecovery) {
  addEventListener("focus", () => checkPuzzle().catch(() => {}));
  for (;;) {
    await pauseBeforeRetry();
    if (!state.outage || state.busy) continue;
    try {
      await checkPuzzle();
      noteRecovery();
      onRecovery();
    } catch {
      // The outage goes on, and its message stays.
    }
  }
}
