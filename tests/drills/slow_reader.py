"""A client on a slow link."""

import socket
import time
from contextlib import suppress
from http.client import HTTPResponse, IncompleteRead

import batch_bodies
from harness import BINARY, held_open, request
from launcher import msquare

TICK_SECONDS = 0.1
# As many bytes in each timeout as a reader of 30 KB/s takes in the default of 30 s.
READ_TIMEOUT = "--request-timeout=2s"
READ_BYTES_A_TICK = 45_000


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
