"""The bound on memory, with every pool full at once."""

import re
import threading
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import batch_bodies
from batch_bodies import MAX_BYTES, MAX_REQUESTS
from harness import (
    BINARY,
    ROOT,
    held_open,
    in_background,
    never_reading,
    open_socket,
    read_response,
    request,
    send_what_fits,
    wait_until,
)
from launcher import Server, compact, msquare
from meter import metered, stated_bound_mb

import puzzles

LOAD_SECONDS = 10
LOOPING_CLIENTS = 32
UNREAD_SECONDS = 1
MANIFEST = (ROOT / "deploy/deployment.yaml").read_text()
LEFT_FOR_PROBES = 10


@dataclass
class Client:
    """Sends one request over and over. With no status to expect, it reads no answer."""

    path: str
    body: bytes
    expected: int | None
    statuses: Counter[int] = field(default_factory=Counter)

    def call(self, server: Server, done: threading.Event) -> None:
        # One that is refused may still be sending when the server stops listening.
        with open_socket(server) as connection, suppress(ConnectionError):
            connection.sendall(request(self.path, self.body))
            if self.expected is None:
                done.wait(UNREAD_SECONDS)
            else:
                self.statuses[read_response(connection)[0]] += 1


def batch(body: bytes, expected: int | None) -> Client:
    return Client("/solve/batch", body, expected)


def run_together(server: Server, clients: Sequence[Client]) -> None:
    readers = [client for client in clients if client.expected]
    with (
        metered(server, len(clients)) as peaks,
        in_background([partial(client.call, server) for client in clients]),
    ):
        time.sleep(LOAD_SECONDS)
        wait_until(lambda: all(client.statuses for client in readers), "an answer for each client")
    print(f"  {peaks}; statuses {dict(sum((client.statuses for client in readers), Counter()))}")
    for client in readers:
        assert set(client.statuses) == {client.expected}, (client.body[:60], client.statuses)
    assert peaks.fit()


def worst_bodies() -> None:
    """ordinary, faulty and unread batches together keep to the bound, and all are answered"""
    ordinary, faulty = batch_bodies.ordinary(MAX_REQUESTS), batch_bodies.faulty(MAX_REQUESTS)
    clients = [batch(ordinary, 200) for _ in range(LOOPING_CLIENTS)]
    clients += [batch(body, status) for body, status in batch_bodies.largest()]
    clients += [batch(faulty, expected) for expected in [200, None] * 4]
    clients += [Client("/scramble?count=1000", b"", expected) for expected in [200, None] * 4]
    with msquare(BINARY) as server:
        run_together(server, clients)


def worst_searches() -> None:
    """the largest searches on 64 cells, beside the largest answers, keep to the bound"""
    puzzle = {**puzzles.lx(64), "colors": "RR" + "G" * 62}
    # The search gives up at its limit on arrangements.
    search = {"start": ("R" + "G" * 15) * 4, "target": "RRRR" + "G" * 60}
    far = {"start": ("R" + "G" * 31) * 2}
    trace = compact({**far, "moves": ["LeftTurn"] * 5000, "trace": True})
    with msquare(BINARY, puzzle=puzzle) as server:
        result_bytes = len(server.call("/solve", compact(far))) + len('{"solution":},')
        full = batch_bodies.of([far] * (23_000_000 // result_bytes) + [search])
        clients = []
        for _ in range(3):
            clients += [
                batch(full.ljust(MAX_BYTES), 200),
                batch(full.ljust(2 << 20), 200),
                Client("/solve", compact(search), 413),
                Client("/apply", trace, 200),
                Client("/apply", trace, None),
                Client("/scramble?count=1000", b"", 200),
            ]
        run_together(server, [*clients, batch(full, None)])


def full_manifest() -> None:
    """the manifest's connections, all stalled or unread, keep to a bound within its limit"""
    env = dict(re.findall(r'- name: ([A-Z_]+)\s+value: "?([^"\n]+)', MANIFEST))
    (limit_mib,) = re.findall(r"limits:\s+memory: (\d+)Mi", MANIFEST)
    connections = int(env["MSQUARE_MAX_CONNECTIONS"])
    assert stated_bound_mb(table_mb=1, connections=connections) * 1e6 <= int(limit_mib) << 20
    one = batch_bodies.ordinary(1)
    kinds = {
        "heads": b"GET / HTTP/1.1\r\nX-Padding: ".ljust(16_000, b"x"),
        "bodies": request("/solve/batch", one.ljust(MAX_BYTES))[:-1],
        "answers": request("/solve/batch", batch_bodies.faulty(2000)) * 10,
        "answers, then a body": request("/puzzle") * 60
        + request("/solve/batch", one.ljust(MAX_BYTES)),
        "pipelines": request("/puzzle") * 10_000,
    }
    for kind, stream in kinds.items():
        with (
            msquare(BINARY, "--shutdown-delay=0s", env=env) as server,
            metered(server, connections) as peaks,
            never_reading(server, [stream] * (connections - LEFT_FOR_PROBES)),
        ):
            server.call("/healthz")
        print(f"  {kind}: {peaks}")
        assert peaks.fit()


def reused_connections() -> None:
    """connections whose buffers a fast upload has grown keep to the bound when they stall"""
    one, connections = batch_bodies.ordinary(1), 300
    unfinished = request("/solve/batch", one.ljust(MAX_BYTES))[:-1]
    with msquare(BINARY) as server, held_open(server, connections) as reused:
        for connection in reused:
            connection.sendall(request("/solve/batch", one.ljust(4 << 20)))
            assert read_response(connection)[0] == 200
        with metered(server, connections) as peaks:
            send_what_fits(dict.fromkeys(reused, unfinished))
    print(f"  {peaks}")
    assert peaks.fit()
