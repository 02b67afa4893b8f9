// Calls Magic Squares and a puzzle with goals through the types from openapi-typescript.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./msquare.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });
const target = [2, 6, 8, 4, 5, 7, 3, 1];

const solved = await client.POST("/solve", { body: { target } });
assert.deepEqual(solved.data, { steps: 7, moves: "BCABCCB" });

// These two compile only while `trace` and `limit` are optional.
const applied = await client.POST("/apply", { body: { moves: solved.data.moves } });
assert.deepEqual(applied.data?.board, target);
const listed = await client.POST("/solutions", { body: { target } });
assert.equal(listed.data?.solutions[0], "BCABCCB");

const withGoals = createClient<paths>({ baseUrl: process.argv[3] });
for (const [server, wanted, ends] of [
  [client, undefined, { start: [1, 2, 3, 4, 5, 6, 7, 8] }],
  [client, "RRRRGGGG", { start: "GRGRRGRG" }],
  [withGoals, undefined, { target: null }],
] as const) {
  const query = { steps: 4, seed: 1, target: wanted };
  const drawn = (await server.GET("/scramble", { params: { query } })).data?.results[0];
  assert.ok(drawn);
  assert.deepEqual(drawn, { ...drawn, ...ends });
  const again = await server.POST("/solve", { body: { start: drawn.start, target: drawn.target } });
  assert.equal(again.data?.moves, drawn.moves);
}

const { error } = await client.POST("/solve", { body: { target: "26845733" } });
assert.deepEqual([error?.status, error?.code, error?.pointer], [422, "invalid_board", "/target"]);

// @ts-expect-error: a number is no board, which shows that the types are not `any`.
({ target: 26845731 }) satisfies components["schemas"]["Question"];

console.log("the client solved a board, sent drawn ones back and read an error");
