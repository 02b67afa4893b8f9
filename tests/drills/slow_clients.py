"""Clients on slow links."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.client import HTTPResponse, IncompleteRead
from statistics import median

import batch_bodies
import wrk
from harness import BINARY, held_open, in_background, open_socket, read_response, request
from launcher import msquare
from rounds import alternate, ratio, ratios

TICK_SECONDS = 0.1
UPLOADERS = 16
UPLOAD_BOARDS = 5800  # 220 KB
UPLOAD_BYTES_A_TICK = 12_500  # 1 Mbit/s
ROUNDS = 5
# As many bytes in each timeout as a reader of 30 KB/s takes in the default of 30 s.
READ_TIMEOUT = "--request-timeout=2s"
READ_BYTES_A_TICK = 45_000


def slow_uploads() -> None:
    """beside 16 slow or stalled uploads of 220 KB, small batches keep half their rate"""
    upload = request("/solve/batch", batch_bodies.ordinary(UPLOAD_BOARDS))

    def uploader(sent: int, bytes_a_tick: int, done: threading.Event) -> None:
        with open_socket(server) as connection:
            connection.sendall(upload[:sent])
            while sent < len(upload) and not done.wait(TICK_SECONDS):
                connection.sendall(upload[sent : sent + bytes_a_tick])
                sent += bytes_a_tick
            connection.sendall(upload[sent:])
            assert read_response(connection)[1].count(b'"solution"') == UPLOAD_BOARDS

    def rate() -> float:
        return wrk.load(server, "/solve/batch", [batch_bodies.ordinary(10)], 4, 1).calls_a_second

    def rate_beside(sent: int, bytes_a_tick: int) -> float:
        with in_background([partial(uploader, sent, bytes_a_tick)] * UPLOADERS):
            time.sleep(TICK_SECONDS)
            return rate()

    with msquare(BINARY) as server:
        conditions: dict[str, Callable[[], float]] = {
            "slow": partial(rate_beside, UPLOAD_BYTES_A_TICK, UPLOAD_BYTES_A_TICK),
            "alone": rate,
            "stalled": partial(rate_beside, len(upload) - 1, 0),
        }
        rates = alternate(conditions, ROUNDS)
    alone = rates.pop("alone")
    shares = ", ".join(f"beside {name} {ratio(each, alone)}" for name, each in rates.items())
    print(f"  {median(alone):,.0f} ten-board batches a second alone; {shares}")
    assert all(median(ratios(each, alone)) >= 0.5 for each in rates.values())


def slow_reader() -> None:
    """a steady slow reader gets its whole answer, and one that takes nothing is dropped"""
    body = batch_bodies.faulty(35_000)
    with msquare(BINARY, READ_TIMEOUT) as server:
        whole = server.call("/solve/batch", body)
        with held_open(server, 2, request("/solve/batch", body)) as (steady, stalled):
            began = time.monotonic()
            steady_got = read(steady, TICK_SECONDS)
            seconds = time.monotonic() - began
            stalled_got = read(stalled, 0)
    print(
        f"  of {len(whole) / 1e6:.1f} MB, the steady reader got {len(steady_got) / 1e6:.1f}"
        f" in {seconds:.0f} s, and the stalled one {len(stalled_got) / 1e6:.1f}"
    )
    assert len(steady_got) == len(whole) > len(stalled_got)


def read(connection: socket.socket, pause: float) -> bytearray:
    """As much of the body as comes before the connection ends."""
    body = bytearray()
    with HTTPResponse(connection) as response, suppress(ConnectionError, IncompleteRead):
        response.begin()
        assert response.status == 200
        while piece := response.read(READ_BYTES_A_TICK):
            body += piece
            time.sleep(pause)
    return body
