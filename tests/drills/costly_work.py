"""Questions that take long to answer."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import batch_bodies
import wrk
from harness import BINARY, held_open, read_response, request, wait_until_idle
from launcher import Server, compact, msquare

import puzzles

CLIENTS = 200
LOAD_SECONDS = 3
MEDIAN_BOUND_MS = 50
SCRAMBLE = "/scramble?count=1000"
HARD_PATTERN = compact({"start": "CACBCACBCACB", "target": "AABBCCCC????"})
ABANDONED_BATCHES = 40
BATCH = 2000


def busy_workers() -> None:
    """beside 200 clients with costly questions, probes and solves wait under 50 ms"""
    with msquare(BINARY) as server:
        batch = batch_bodies.ordinary(5000)
        waits = [
            wait_ms(server, "8 cells, scrambles", SCRAMBLE),
            wait_ms(server, "8 cells, batches", "/solve/batch", batch),
        ]
    with msquare(BINARY, puzzle=puzzles.lx(12)) as server:
        far = server.ask("/scramble?steps=80&seed=1")["results"][0]["target"]
        trace = compact({"moves": ["LeftTurn"] * 5000, "trace": True})
        waits += [
            wait_ms(server, "12 cells, scrambles", SCRAMBLE),
            wait_ms(server, "12 cells, lists", "/solutions", compact({"target": far})),
            wait_ms(server, "12 cells, traces", "/apply", trace),
            wait_ms(server, "12 cells, patterns", "/solve", HARD_PATTERN),
        ]
    assert max(waits) < MEDIAN_BOUND_MS


def wait_ms(server: Server, title: str, path: str, *bodies: bytes) -> float:
    """The median wait of probes or of solves, whichever is longer, each on a new connection."""
    drawn = server.ask("/scramble?seed=1")["results"][0]
    probes, solves = [], []
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(wrk.load, server, path, bodies, CLIENTS, LOAD_SECONDS)
        # Only while the load is on, as quick calls before or after it would pull the median down.
        end = time.monotonic() + LOAD_SECONDS
        time.sleep(0.5)
        while (began := time.monotonic()) < end:
            server.call("/readyz")
            probed = time.monotonic()
            assert server.ask("/solve", {"target": drawn["target"]})["moves"] == drawn["moves"]
            solves.append((time.monotonic() - probed) * 1e3)
            probes.append((probed - began) * 1e3)
            time.sleep(0.05)
        rate = loading.result().calls_a_second
    probe, solve = median(probes), median(solves)
    print(f"  {title}, {rate:,.0f} a second: probe {probe:.1f} ms, solve {solve:.1f} ms")
    assert rate > 0
    wait_until_idle(server)
    return max(probe, solve)


def abandoned_work() -> None:
    """work is skipped if its client has closed the connection, but not if it only half-closed"""
    batch = request("/solve/batch", batch_bodies.ordinary(BATCH))
    with msquare(BINARY) as server:
        # The scrambles make the batches wait, so that their clients have left by their turn.
        with held_open(server, 2 * CLIENTS, request(SCRAMBLE)):
            with held_open(server, ABANDONED_BATCHES, batch):
                pass
            with held_open(server, 1, batch) as (half_closed,):
                half_closed.shutdown(socket.SHUT_WR)
                assert read_response(half_closed)[1].count(b'"solution"') == BATCH
            wait_until_idle(server)
        solved = server.metric("boards_solved_total") // BATCH - 1
    with msquare(BINARY, puzzle=puzzles.lx(11)) as server:
        awaited, abandoned = (scrambling_seconds(server, wait) for wait in (True, False))
    print(f"  {solved} of {ABANDONED_BATCHES} abandoned batches were solved")
    print(f"  {CLIENTS} scrambles: {awaited:.2f} s of CPU if awaited, {abandoned:.2f} if abandoned")
    assert solved <= ABANDONED_BATCHES / 4
    assert abandoned < awaited / 2


def scrambling_seconds(server: Server, wait: bool) -> float:
    wait_until_idle(server)
    before = server.cpu_seconds()
    with held_open(server, CLIENTS, request(SCRAMBLE)) as connections:
        if wait:
            assert {read_response(connection)[0] for connection in connections} <= {200, 503}
    wait_until_idle(server)
    return server.cpu_seconds() - before
