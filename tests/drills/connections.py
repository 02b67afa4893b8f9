"""Running the server short of connections and of open files."""

import select
import socket
import time
from collections.abc import Sequence

from harness import BINARY, check_answers, held_open, wait_until_idle
from launcher import msquare

PAST_THE_SOFT_LIMIT = 1100
SMALL_CAP = 8
SILENT = 200
GRACE_SECONDS = 0.1
# The manifest's readiness probe gives up after this long.
PROBE_SECONDS = 2


def closed(connections: Sequence[socket.socket]) -> int:
    """How many the server has closed, of connections that have nothing else to read."""
    poll = select.poll()
    for connection in connections:
        poll.register(connection, select.POLLIN)
    return len(poll.poll(0))


def open_files() -> None:
    """past a soft limit on open files a probe is answered, and none is closed if it can rise"""
    for hard_limit, can_be_raised in [(4096, True), (1024, False)]:
        limited = ["prlimit", f"--nofile=1024:{hard_limit}"]
        with (
            msquare(BINARY, "--max-connections=2000", under=limited) as server,
            held_open(server, PAST_THE_SOFT_LIMIT) as connections,
        ):
            wait_until_idle(server)
            seconds = check_answers(server)
            lost, warnings = closed(connections), len(server.warnings("open files"))
        print(
            f"  hard limit {hard_limit:,}: answered in {seconds * 1000:.0f} ms,"
            f" {lost} connections closed, warnings: {warnings}"
        )
        assert seconds < PROBE_SECONDS
        assert (lost == 0, warnings) == ((True, 0) if can_be_raised else (False, 1))


def silent_queue() -> None:
    """at a cap of 8, a probe behind 200 silent sockets waits no longer than the docs state"""
    with msquare(BINARY, f"--max-connections={SMALL_CAP}") as server, held_open(server, SILENT):
        began = time.monotonic()
        server.call("/healthz")
        seconds = time.monotonic() - began
    stated = GRACE_SECONDS * SILENT / SMALL_CAP
    print(f"  answered in {seconds:.1f} s; the docs state about {stated:.1f}")
    assert seconds < 1.5 * stated
