"""Single calls beside other clients' load."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

import batch_bodies
import wrk
from harness import BINARY, QUESTION, held_open, request, wait_until, wait_until_idle
from launcher import Server, compact, msquare
from unread_answers import first_status

import puzzles

PATTERN = {"start": "AAABBBCCC", "target": "C?BA?CBA?"}
COSTLY_BATCHES = 4
MOST_UNREAD = 20
CALLS = 20
SLOWEST_SECONDS = 1
PUZZLE_CLIENTS = 64
LOAD_SECONDS = 3


def mixed_load() -> None:
    """single calls go on while batches fill their workers, and their room for bodies and answers"""
    seconds = {
        "a pattern beside costly batches": beside_costly_batches(),
        "a 60 KB body beside stalled batches": beside_stalled_batches(),
        "a 900 KB answer beside unread batches": beside_unread_batches(),
    }
    for title, taken in seconds.items():
        print(f"  {title}: at most {taken * 1e3:.0f} ms")
    assert max(seconds.values()) < SLOWEST_SECONDS


def beside_costly_batches() -> float:
    batch = request("/solve/batch", compact({"requests": [PATTERN] * batch_bodies.MAX_REQUESTS}))
    with msquare(BINARY, puzzle="pancake-9") as server, held_open(server, COSTLY_BATCHES, batch):
        before = server.cpu_seconds()
        wait_until(lambda: server.cpu_seconds() > before + 0.3, "the batches to begin")
        seconds = slowest(server, "/solve", compact(PATTERN))
        answered = server.metric("boards_solved_total") // batch_bodies.MAX_REQUESTS
    assert answered < COSTLY_BATCHES, f"the batches were over by the last call, of {seconds:.1f} s"
    return seconds


def beside_stalled_batches() -> float:
    with msquare(BINARY) as server, ExitStack() as stack:
        # Ever smaller ones, so that they leave no gap for a single call to fit in.
        for count, size in [(12, 2 << 20), (3, batch_bodies.MAX_BYTES), (40, 50_000)]:
            stalled = request("/solve/batch", b" " * size)[:-1]
            stack.enter_context(held_open(server, count, stalled))
        wait_until_idle(server)
        return slowest(server, "/solve", QUESTION.ljust(60_000))


def beside_unread_batches() -> float:
    with msquare(BINARY, puzzle=puzzles.two_rings()) as server, ExitStack() as stack:
        for count in [batch_bodies.MAX_REQUESTS, 10_000, 2000]:
            batch = request("/solve/batch", batch_bodies.faulty(count))
            for _ in range(MOST_UNREAD):
                (unread,) = stack.enter_context(held_open(server, 1, batch))
                if first_status(unread) == 503:
                    break
            else:
                raise AssertionError("unread answers pile up")
        return slowest(server, "/apply", compact({"moves": ["TurnThis"] * 5000, "trace": True}))


def slowest(server: Server, path: str, body: bytes) -> float:
    def seconds() -> float:
        began = time.monotonic()
        server.call(path, body)
        return time.monotonic() - began

    return max(seconds() for _ in range(CALLS))


def long_description() -> None:
    """64 clients of a /puzzle of 990 KB slow a probe no more than those of a file of that size"""
    puzzle = {**puzzles.pancake(5), "description": "word " * 198_000}
    with msquare(BINARY, puzzle=puzzle) as server:
        described, file = (probe_ms(server, p) for p in ["/puzzle", "/docs/swagger-ui-bundle.js"])
    print(f"  a probe takes {described:.1f} ms beside /puzzle, and {file:.1f} beside the file")
    assert described < 2 * file + 5


def probe_ms(server: Server, loaded_path: str) -> float:
    waits = []
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(wrk.load, server, loaded_path, (), PUZZLE_CLIENTS, LOAD_SECONDS)
        end = time.monotonic() + LOAD_SECONDS
        time.sleep(0.5)
        while (began := time.monotonic()) < end:
            server.call("/healthz")
            waits.append((time.monotonic() - began) * 1e3)
            time.sleep(0.02)
        assert loading.result().calls_a_second > 0
    return median(waits)
