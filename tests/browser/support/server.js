// Starts the real binary.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const ROOT = resolve(import.meta.dirname, "../../..");
const BINARY = resolve(ROOT, process.env.MSQUARE_BIN ?? "target/release/msquare");

/** `puzzle` is the name of a file in puzzles/, or a puzzle file's content. */
export async function startServer(puzzle) {
  const folder = await mkdtemp(join(tmpdir(), "msquare-browser-"));
  try {
    const file = puzzle.moves ? join(folder, "puzzle.json") : `${ROOT}/puzzles/${puzzle}.json`;
    if (puzzle.moves) await writeFile(file, JSON.stringify(puzzle));
    const flags = ["--port", "0", "--puzzle", file];
    const child = spawn(BINARY, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      const { message, address } = JSON.parse(line);
      if (message === "listening") return { url: `http://${address}/`, stop: () => child.kill() };
    }
    throw new Error(`${BINARY} ended without listening`);
  } finally {
    await rm(folder, { recursive: true });
  }
}
