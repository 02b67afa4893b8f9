"""Running the server short of connections and of open files."""

import resource
import select
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from harness import (
    ANSWER,
    BINARY,
    QUESTION,
    check_answers,
    held_open,
    read_response,
    request,
    wait_until,
    wait_until_idle,
)
from launcher import Server, call, connect, msquare
from memory_bound import metered

MANY = 5000
HALF_HEAD = b"POST /solve HTTP/1.1\r\nHost: localhost\r\nX-Padding: "
READING_SECONDS = 1
PAST_THE_SOFT_LIMIT = 1100
CAP = 100
NEWCOMERS = 20
SMALL_CAP = 8
SILENT = 200
GRACE_SECONDS = 0.1
DESCRIPTORS = 64
# The manifest's readiness probe gives up after this long.
PROBE_SECONDS = 2
EXIT_SECONDS = 5


def many_connections() -> None:
    """5,000 connections held open"""
    hold("silent", b"", resident_bound_mb=200)
    hold("half a head", HALF_HEAD, resident_bound_mb=200)
    hold("16,000 bytes of a head", HALF_HEAD.ljust(16_000, b"x"), resident_bound_mb=200)
    hold("16,000 bytes of a body", request("/solve", b" " * 16_001)[:-1], resident_bound_mb=600)
    hold("65,000 bytes of a body", request("/solve", b" " * 65_001)[:-1], resident_bound_mb=600)


def hold(kind: str, sent: bytes, resident_bound_mb: int) -> None:
    with msquare(BINARY) as server, held_open(server, MANY, sent), metered(server, MANY) as peaks:
        wait_until(lambda: server.metric("open_connections") > MANY, "every connection")
        time.sleep(READING_SECONDS)
        seconds = check_answers(server)
    print(f"  {kind}: {peaks}, answered in {seconds * 1000:.0f} ms")
    assert peaks.fit() and peaks.resident_mb < resident_bound_mb


def closed(connections: Sequence[socket.socket]) -> int:
    """How many the server has closed, of connections that have nothing else to read."""
    poll = select.poll()
    for connection in connections:
        poll.register(connection, select.POLLIN)
    return len(poll.poll(0))


def open_files() -> None:
    """1,100 connections under a soft limit of 1,024 open files, with and without room above it"""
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


def connection_cap() -> None:
    """at the cap the longest-idle connections make room, and the log and the metrics say so"""
    solve = request("/solve", QUESTION)

    def check(connections: Sequence[socket.socket], rest: bytes = b"") -> None:
        for connection in connections:
            connection.sendall(rest)
            assert read_response(connection) == (200, ANSWER)

    with (
        msquare(BINARY, f"--max-connections={CAP}") as server,
        held_open(server, 1, solve[:-1]) as uploading,
        held_open(server, CAP - 1, solve) as kept_alive,
    ):
        check(kept_alive)
        # The oldest are used again, so that age and idleness differ.
        used_again, idle = kept_alive[: CAP // 2], kept_alive[CAP // 2 :]
        time.sleep(1)
        check(used_again, solve)
        began = time.monotonic()
        with held_open(server, NEWCOMERS, solve) as newcomers:
            check(newcomers)
            seconds = time.monotonic() - began
            wait_until_idle(server)
            evicted = closed(idle)
            check(used_again, solve)
            check(uploading, solve[-1:])
        counted = server.metric("connection_limit_reached_total")
        warnings = len(server.warnings("at the limit on connections"))
    print(
        f"  {NEWCOMERS} newcomers answered in {seconds * 1000:.0f} ms;"
        f" {evicted} idle connections closed, {counted} counted, warnings: {warnings}"
    )
    assert seconds < PROBE_SECONDS
    assert evicted == NEWCOMERS <= counted and warnings == 1


def silent_queue() -> None:
    """at a cap of 8, a probe behind 200 silent sockets waits no longer than the docs state"""
    with msquare(BINARY, f"--max-connections={SMALL_CAP}") as server, held_open(server, SILENT):
        began = time.monotonic()
        server.call("/healthz")
        seconds = time.monotonic() - began
    stated = GRACE_SECONDS * SILENT / SMALL_CAP
    print(f"  answered in {seconds:.1f} s; the docs state about {stated:.1f}")
    assert seconds < 1.5 * stated


@contextmanager
def exhausted(server: Server) -> Iterator[None]:
    earlier = len(server.warnings("cannot accept"))
    with held_open(server, DESCRIPTORS):
        wait_until(lambda: len(server.warnings("cannot accept")) > earlier, "accept to fail")
        yield


def no_descriptors() -> None:
    """the limit on open files falls below what the server counted on"""
    with msquare(BINARY, "--idle-timeout=3s") as server, connect(server.port) as earlier:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (DESCRIPTORS, DESCRIPTORS))
        call(earlier, "/healthz")
        with exhausted(server):
            assert call(earlier, "/solve", QUESTION) == ANSWER
            recovery = check_answers(server)
        with exhausted(server):
            exiting = server.stop()
    print(f"  served an earlier connection, and a new one after {recovery:.1f} s")
    print(f"  exited {exiting:.1f} s after SIGTERM, while exhausted")
    assert exiting < EXIT_SECONDS
