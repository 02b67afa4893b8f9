"""Logs that have nowhere to go."""

import subprocess

from harness import ANSWER, BINARY, QUESTION, wait_until
from launcher import Server, call, connect, msquare

PAST_THE_QUEUE = 20_000
WITHIN_THE_QUEUE = 100
EXIT_SECONDS = 5


def solve(server: Server, count: int) -> None:
    with connect(server.port) as connection:
        for _ in range(count):
            assert call(connection, "/solve", QUESTION) == ANSWER


def full_log_pipe() -> None:
    """access logs into a pipe that nobody reads"""
    with msquare(BINARY, "--access-log", stdout=subprocess.PIPE) as server:
        solve(server, PAST_THE_QUEUE)
        dropped = server.metric("log_lines_dropped_total")
        seconds = server.stop()
    print(f"  {PAST_THE_QUEUE:,} answered, {dropped:,} lines dropped, exit in {seconds:.1f} s")
    assert dropped > 0 and seconds < EXIT_SECONDS


def full_log_disk() -> None:
    """access logs to a file that fails every write"""
    with (
        open("/dev/full", "wb") as full,
        msquare(BINARY, "--access-log", stdout=full.fileno()) as server,
    ):
        solve(server, WITHIN_THE_QUEUE)
        wait_until(
            lambda: server.metric("log_lines_dropped_total") >= WITHIN_THE_QUEUE,
            "the lost lines to be counted",
        )
        dropped = server.metric("log_lines_dropped_total")
    print(f"  {WITHIN_THE_QUEUE} answered, {dropped} lines counted as dropped")
