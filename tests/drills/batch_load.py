"""Batches in bulk."""

import threading
import time
from collections import Counter
from functools import partial

from batch_bodies import MAX_REQUESTS, largest, ordinary
from harness import (
    BINARY,
    check_answers,
    in_background,
    open_socket,
    read_response,
    request,
    wait_until,
)
from launcher import msquare
from memory_bound import metered

FLOOD = ["prompt"] * 160 + ["slow", "never reads"] * 20
FLOOD_SECONDS = 3
LOOP_CLIENTS = 8
LOOP_SECONDS = 4


def batch_flood() -> None:
    """200 clients sending the largest batches, 20 of them slowly and 20 never reading"""
    fits = [flood(*batch) for batch in largest()]
    assert all(fits)


def flood(name: str, body: bytes, due_status: int) -> bool:
    """Returns whether the server kept within the stated bound."""
    sent = memoryview(request("/solve/batch", body))
    statuses: list[int] = []

    def client(manner: str, done: threading.Event) -> None:
        with open_socket(server) as connection:
            try:
                # A slow client keeps nearly all of its body in the server's memory.
                held_back = 100 if manner == "slow" else 0
                connection.sendall(sent[: len(sent) - held_back])
                for byte in sent[len(sent) - held_back :]:
                    if done.wait(0.1):
                        return
                    connection.sendall(bytes([byte]))
                if manner == "never reads":
                    done.wait()
                    return
                statuses.append(read_response(connection)[0])
            except ConnectionError:
                pass  # It was refused, and was still sending when the server stopped listening.

    # The short timeout lets the allowance pass from client to client.
    with msquare(BINARY, "--request-timeout=2s") as server, metered(server, len(FLOOD)) as peaks:
        waits: list[float] = []

        def probe(done: threading.Event) -> None:
            waits.append(check_answers(server))
            done.wait(0.05)

        with in_background([probe, *(partial(client, manner) for manner in FLOOD)]):
            time.sleep(FLOOD_SECONDS)
            wait_until(lambda: due_status in statuses, "a batch to be answered")
    tally = dict(Counter(sorted(statuses)))
    print(f"  {name}: {peaks}, slowest probe and solve {max(waits):.2f} s, {tally}")
    assert set(tally) <= {due_status, 408, 503}
    return peaks.fit()


def batch_loop() -> None:
    """eight ordinary clients sending batches of 50,000 in a loop"""
    body = ordinary(MAX_REQUESTS)

    def client(_: threading.Event) -> None:
        assert server.call("/solve/batch", body).count(b'"solution"') == MAX_REQUESTS

    with msquare(BINARY) as server:
        with in_background([client] * LOOP_CLIENTS):
            time.sleep(LOOP_SECONDS)
        batches = server.metric("boards_solved_total") // MAX_REQUESTS
        print(f"  {batches} batches, none refused, peak {server.peak_mb():.0f} MB")
        assert batches >= LOOP_CLIENTS
