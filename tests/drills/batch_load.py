"""Batches in bulk."""

import statistics
import threading
import time
import timeit
from collections import Counter
from functools import partial
from http.client import HTTPResponse

from batch_bodies import MAX_REQUESTS, largest, ordinary
from harness import Server, in_background

FLOOD = ["prompt"] * 160 + ["slow", "never reads"] * 20
FLOOD_BOUND_MB = 256
FLOOD_SECONDS = 4
LOOP_CLIENTS = 8
LOOP_SECONDS = 8


def batch_flood() -> None:
    """200 clients sending the largest batches, 20 of them slowly and 20 never reading"""
    peaks = [flood(*batch) for batch in largest()]
    assert max(peaks) < FLOOD_BOUND_MB


def flood(name: str, body: bytes, due_status: int) -> float:
    """Returns the server's peak memory."""
    head = b"POST /solve/batch HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    request = memoryview(head % len(body) + body)
    statuses: list[int] = []

    def client(manner: str, done: threading.Event) -> None:
        with server.open_socket() as connection:
            try:
                # A slow client keeps nearly all of its body in the server's memory.
                held_back = 100 if manner == "slow" else 0
                connection.sendall(request[: len(request) - held_back])
                for byte in request[len(request) - held_back :]:
                    if done.wait(0.1):
                        return
                    connection.sendall(bytes([byte]))
                if manner == "never reads":
                    done.wait()
                    return
                with HTTPResponse(connection) as response:
                    response.begin()
                    response.read()
                    statuses.append(response.status)
            except ConnectionError:
                pass  # It was refused, and was still sending when the server stopped listening.

    # The short timeout lets turns pass from client to client.
    with Server("--request-timeout=2s") as server:
        waits = []
        with in_background([partial(client, manner) for manner in FLOOD]):
            end = time.monotonic() + FLOOD_SECONDS
            while time.monotonic() < end:
                waits.append(server.check_answers())
                time.sleep(0.05)
        peak = server.peak_mb()
    tally = dict(Counter(sorted(statuses)))
    print(f"  {name}: peak {peak:.0f} MB, slowest probe and solve {max(waits):.2f} s, {tally}")
    assert due_status in tally and set(tally) <= {due_status, 408, 503}
    return peak


def batch_loop() -> None:
    """eight ordinary clients sending batches of 50,000 in a loop"""
    body = ordinary(MAX_REQUESTS)

    def client(_: threading.Event) -> None:
        assert server.call("/solve/batch", body).count(b'"solution"') == MAX_REQUESTS

    with Server() as server:
        with in_background([client] * LOOP_CLIENTS):
            time.sleep(LOOP_SECONDS)
        batches = server.metric("boards_solved_total") // MAX_REQUESTS
        print(f"  {batches} batches, none refused, peak {server.peak_mb():.0f} MB")
        assert batches >= LOOP_CLIENTS


def batch_growth() -> None:
    """time and memory for a batch of 5,000 and one of 50,000"""
    (small_time, small_mb), (large_time, large_mb) = cost(5_000), cost(50_000)
    print(f"  ten times the requests: {large_time / small_time:.1f} times the time")
    print(f"  and {large_mb / small_mb:.1f} times the memory, {small_mb:.1f} to {large_mb:.1f} MB")
    # Time is not asserted, as it depends on what else the machine is doing.
    assert large_mb < 15 * small_mb


def cost(count: int) -> tuple[float, float]:
    """A batch's median seconds, and the memory that the first one adds to a new server."""
    with Server() as server:
        server.call("/solve/batch", ordinary(1))
        send = partial(server.call, "/solve/batch", ordinary(count))
        before = server.resident_mb()
        send()
        added = server.peak_mb() - before
        return statistics.median(timeit.repeat(send, number=1, repeat=15)), added
