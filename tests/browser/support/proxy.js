// The network between browser and server. Playwright's own routing would turn the cache off.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** What can become of a reply. Each is given the browser's connection, and the whole reply. */
export const FAULTS = {
  delayed: async (outgoing, reply) => {
    await sleep(150);
    pass(outgoing, reply);
  },
  dropped: (outgoing) => outgoing.destroy(),
  cut: (outgoing, { status, headers, body }) => {
    outgoing.writeHead(status, headers).write(body.subarray(0, 5), () => outgoing.destroy());
  },
  hung: () => {},
  stalled: (outgoing, { status, headers, body }) => {
    outgoing.writeHead(status, headers).write(body.subarray(0, 5));
  },
  overloaded: (outgoing) => {
    outgoing.writeHead(503).end(JSON.stringify({ code: "overloaded", detail: "try later" }));
  },
  "replaced by a gateway's page": (outgoing) => outgoing.writeHead(502).end("<h1>Bad Gateway</h1>"),
};

function pass(outgoing, { status, headers, body }) {
  outgoing.writeHead(status, headers).end(body);
}

/** Serves `upstream` under `prefix`, and nothing outside it. It rewrites no header or body. */
export async function startProxy(upstream, prefix) {
  const faults = new Map();
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(prefix)) return outgoing.writeHead(404).end();
    const path = incoming.url.slice(prefix.length);
    const deliver = faults.get(path.split("?")[0]) ?? faults.get("*") ?? pass;
    const { method, headers } = incoming;
    const forwarded = request(proxy.upstream + path, { method, headers, agent: false });
    forwarded.on("response", async (answer) => {
      const body = await buffer(answer);
      deliver(outgoing, { status: answer.statusCode, headers: answer.headers, body });
    });
    forwarded.on("error", () => outgoing.destroy());
    incoming.pipe(forwarded);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    upstream,
    /** Resolves once the fault has struck. The route "*" is every route. */
    spoil: (route, fault) =>
      new Promise((struck) => {
        faults.set(route, (outgoing, reply) => {
          fault(outgoing, reply);
          struck();
        });
      }),
    /** Holds back a route's next reply. Resolves, once it has come, to what lets it through. */
    hold: (route) =>
      new Promise((held) => {
        faults.set(route, (outgoing, reply) => {
          faults.delete(route);
          held(() => pass(outgoing, reply));
        });
      }),
    mend: () => faults.clear(),
    stop: () => server.close().closeAllConnections(),
  };
  return proxy;
}
