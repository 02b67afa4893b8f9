"""Cheap calls beside costly ones."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import batch_bodies
import wrk
from harness import BINARY, check_answers, wait_until_idle
from launcher import Server, compact, msquare

CLIENTS = 200
LOAD_SECONDS = 3
MEDIAN_BOUND_MS = 50


def busy_workers() -> None:
    """beside 200 clients with costly calls, a probe and a solve take under 50 ms at the median"""
    trace = compact({"moves": "A" * 5000, "trace": True})
    with msquare(BINARY) as server:
        waits = [
            wait_ms(server, "/scramble?count=1000"),
            wait_ms(server, "/solve/batch", batch_bodies.ordinary(5000)),
            wait_ms(server, "/apply", trace),
        ]
    assert max(waits) < MEDIAN_BOUND_MS


def wait_ms(server: Server, path: str, *bodies: bytes) -> float:
    waits = []
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(wrk.load, server, path, bodies, CLIENTS, LOAD_SECONDS)
        # Quick calls before or after the load would pull the median down.
        end = time.monotonic() + LOAD_SECONDS
        time.sleep(0.5)
        while time.monotonic() < end:
            waits.append(check_answers(server) * 1e3)
            time.sleep(0.05)
        rate = loading.result().calls_a_second
    print(f"  {median(waits):.1f} ms beside {path}, at {rate:,.0f} a second")
    assert rate > 0
    wait_until_idle(server)
    return median(waits)
