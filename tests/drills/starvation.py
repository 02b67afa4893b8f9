"""Running the server short of connections, descriptors and a reader for its logs."""

import resource
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from harness import ANSWER, QUESTION, Server, call, connect, wait_until

CONNECTIONS = 5000
HALF_HEAD = b"POST /solve HTTP/1.1\r\nHost: localhost\r\nX-Padding: "
WHOLE_HEAD = b"POST /solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 65536\r\n\r\n"
DESCRIPTORS = 64
LOGGED_REQUESTS = 20_000


@contextmanager
def held_open(server: Server, count: int, sent: bytes = b"") -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(server.open_socket()).sendall(sent)
        yield


def many_connections() -> None:
    """5,000 connections held open"""
    hold_connections("silent", b"", bound_mb=200)
    hold_connections("half a head", HALF_HEAD, bound_mb=200)
    hold_connections("16,000 bytes of a head", HALF_HEAD.ljust(16_000, b"x"), bound_mb=200)
    hold_connections("65,000 bytes of a body", WHOLE_HEAD + b" " * 65_000, bound_mb=600)


def hold_connections(kind: str, sent: bytes, bound_mb: int) -> None:
    with Server() as server, held_open(server, CONNECTIONS, sent):
        wait_until(lambda: server.metric("open_connections") > CONNECTIONS, "every connection")
        seconds = server.check_answers()
        peak = server.peak_mb()
        print(f"  {kind}: peak {peak:.0f} MB, answered in {seconds * 1000:.0f} ms")
        assert peak < bound_mb


@contextmanager
def exhausted(server: Server) -> Iterator[None]:
    server.last_logs.clear()
    with held_open(server, DESCRIPTORS):
        wait_until(lambda: "cannot accept" in "".join(server.last_logs), "accept to fail")
        yield


def no_descriptors() -> None:
    """more connections than the process may have open files"""
    with Server("--idle-timeout=3s") as server, connect(server.port) as earlier:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (DESCRIPTORS, DESCRIPTORS))
        call(earlier, "/healthz")
        with exhausted(server):
            assert call(earlier, "/solve", QUESTION) == ANSWER
            print(f"  served an earlier connection; a new one after {server.check_answers():.1f} s")
        with exhausted(server):
            print(f"  exited {server.stop():.1f} s after SIGTERM, while exhausted")


def full_log_pipe() -> None:
    """access logs into a pipe that nobody reads"""
    with Server("--access-log", read_logs=False) as server, connect(server.port) as connection:
        for _ in range(LOGGED_REQUESTS):
            assert call(connection, "/solve", QUESTION) == ANSWER
        dropped = server.metric("log_lines_dropped_total")
        print(f"  {LOGGED_REQUESTS:,} requests answered, {dropped:,} lines dropped")
        assert dropped > 0, "the pipe never filled"
        print(f"  exited {server.stop():.1f} s after SIGTERM")
