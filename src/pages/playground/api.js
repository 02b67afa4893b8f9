// Calls to the public routes. Paths are relative, so that they work under a proxy's prefix.

/**
 * @typedef {number[]} Board Tiles in cell order.
 * @typedef {{start: Board, target: Board}} Question
 * @typedef {{name: string, result: Board}} Move
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {number[][]} layout
 * @property {Move[]} moves
 * @property {number} board_count
 * @property {number} diameter
 * @property {number[]} depth_counts
 */

/**
 * @param {Question | null} one
 * @param {Question | null} other
 */
export function sameQuestion(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * POSTs the body if there is one. A failure's message is the server's own, where it gave one.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function call(path, body, signal) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, post).catch(() => null);
  const answer = await response?.json().catch(() => null);
  signal?.throwIfAborted();
  if (!response) throw new Error("The server cannot be reached.");
  if (response.ok && answer) return answer;
  throw new Error(answer?.detail ?? `Unexpected answer, with status ${response.status}.`);
}

/** A series of tasks of which only the newest counts, since answers can arrive out of order. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  /**
   * Resolves to whether the task finished, neither failing nor being overtaken.
   * @param {(send: typeof call) => Promise<void>} task
   * @param {(message: string) => void} onFailure
   */
  async run(task, onFailure) {
    this.cancel();
    const { signal } = this.#controller;
    try {
      await task((path, body) => call(path, body, signal));
      return true;
    } catch (error) {
      if (!signal.aborted) onFailure(/** @type {Error} */ (error).message);
      return false;
    }
  }
}
