"""Logs that have nowhere to go."""

import subprocess

from harness import ANSWER, BINARY, QUESTION
from launcher import call, connect, msquare

PAST_THE_QUEUE = 20_000
EXIT_SECONDS = 5


def unread_logs() -> None:
    """logs into a full pipe delay neither calls nor the exit, and lost lines are counted"""
    with msquare(BINARY, "--access-log", stdout=subprocess.PIPE) as server:
        with connect(server.port) as connection:
            for _ in range(PAST_THE_QUEUE):
                assert call(connection, "/solve", QUESTION) == ANSWER
        dropped = server.metric("log_lines_dropped_total")
        seconds = server.stop()
    print(f"  {PAST_THE_QUEUE:,} answered, {dropped:,} lines dropped, exit in {seconds:.1f} s")
    assert dropped > 0 and seconds < EXIT_SECONDS
