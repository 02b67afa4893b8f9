// Calls to the public routes. Paths are relative, so that they work under a proxy's prefix.

/** @import { Side } from "./state.js" */

const TIMEOUT_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 2_000;

/** What was asked has a fault, so asking again would not help. */
export class Refusal extends Error {
  /** @type {{start?: number[], target?: number[]}} The cells that it blames, from 1. */
  cells = {};
  code = "";

  /**
   * @param {string} [message]
   * @param {Side} [side] The board that it blames.
   */
  constructor(message, side) {
    super(message);
    this.side = side;
  }
}

/** No verdict came, so the same request may work later. */
export class Outage extends Error {}

export function pauseBeforeRetry() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
}

/**
 * POSTs the body if there is one.
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MILLISECONDS);
  const response = await fetch(path, {
    signal: timeout.signal,
    // A cached answer may be about a puzzle that this address served earlier.
    cache: "no-store",
    ...(body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && answer) return answer;
  if (timeout.signal.aborted) throw new Outage("The server is not answering.");
  if (!response || response.ok) throw new Outage("The server cannot be reached.");
  if (answer?.code === "overloaded") throw new Outage("The server is too busy.");
  if (![413, 422].includes(response.status) || !answer?.detail) {
    throw new Outage(`The server failed, with status ${response.status}.`);
  }
  const { detail, pointer, code, cells = {} } = answer;
  const side = pointer === "/target" ? "target" : undefined;
  throw Object.assign(new Refusal(detail, side), { code, cells });
}
