// Starts the real binary, and a proxy to put in front of it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../../..");
const BINARY = resolve(ROOT, process.env.MSQUARE_BIN ?? "target/release/msquare");

export async function startServer(puzzleFile) {
  const flags = ["--port", "0", ...(puzzleFile ? ["--puzzle", puzzleFile] : [])];
  const child = spawn(BINARY, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn");
  for await (const line of createInterface(child.stdout)) {
    const { message, address } = JSON.parse(line);
    if (message === "listening") return { url: `http://${address}/`, stop: () => child.kill() };
  }
  throw new Error(`${BINARY} ended without listening`);
}

/** Serves `upstream` under `prefix`, and nothing outside it. It rewrites no header or body. */
export async function startProxy(upstream, prefix) {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(prefix)) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(upstream + incoming.url.slice(prefix.length), { method, headers });
    forwarded.on("response", (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    forwarded.on("error", () => outgoing.destroy());
    incoming.pipe(forwarded);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${proxy.address().port}${prefix}`, stop: () => proxy.close() };
}
