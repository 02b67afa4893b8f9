"""Giving memory back to the system."""

import threading
import time

import batch_bodies
from harness import BINARY, in_background
from launcher import Server, msquare

import puzzles

SLACK_MB = 20
DEADLINE_SECONDS = 30
CLIENTS = 2


def memory_returns() -> None:
    """a quiet replica is back within 20 MB of its tree in 30 s"""
    body = batch_bodies.faulty(batch_bodies.MAX_REQUESTS).ljust(batch_bodies.MAX_BYTES)

    def client(_: threading.Event) -> None:
        server.call("/solve/batch", body)

    with msquare(BINARY) as server:
        with in_background([client] * CLIENTS):
            time.sleep(2)
        assert server.peak_mb() > 2 * SLACK_MB, "there is nothing to give back"
        after_batches = returns(server, "batches")
    with msquare(BINARY, puzzle=puzzles.pancake(11)) as server:
        assert returns(server, "an 11-cell search") and after_batches


def returns(server: Server, cause: str) -> bool:
    tree, peak = server.tree_mb(), server.peak_mb()
    began = time.monotonic()
    # No calls meanwhile, as those could be what wakes the allocator.
    while (resident := server.resident_mb()) > tree + SLACK_MB:
        if time.monotonic() - began > DEADLINE_SECONDS:
            break
        time.sleep(0.1)
    seconds = time.monotonic() - began
    print(f"  after {cause}: {peak:.0f} to {resident:.0f} MB in {seconds:.1f} s; tree {tree:.0f}")
    return resident <= tree + SLACK_MB
