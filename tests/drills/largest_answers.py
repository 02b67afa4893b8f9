"""The memory that all connections share, which a few of them can fill."""

import threading
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from http.client import IncompleteRead

import batch_bodies
from harness import BINARY, in_background, open_socket, read_response, request, wait_until
from launcher import compact, msquare
from memory_bound import metered

# One move with a long name, of order 5 × 7 × 11 × 19, so that solutions run to kilobytes.
CYCLES = [range(1, 6), range(6, 13), range(13, 24), range(24, 43)]
PUZZLE = {"name": "gears", "moves": [{"name": "TurnThem", "cycles": list(map(list, CYCLES))}]}
# These give just under the 32 MiB of text that an answer may have.
STEPS_IN_A_BATCH = 74
SCRAMBLE = "/scramble?count=980&seed=1"
NEAR_THE_LIMIT = 31_000_000
LOAD_SECONDS = 6


def largest_answers() -> None:
    """24 clients ask for the largest answers, by batches and by single calls, and 4 read nothing"""
    statuses: Counter[tuple[str, int]] = Counter()

    def client(kind: str, reads: bool, done: threading.Event) -> None:
        # One that is refused may still be sending when the server stops listening.
        with open_socket(server) as connection, suppress(ConnectionError, IncompleteRead):
            connection.sendall(requests[kind])
            if not reads:
                done.wait(LOAD_SECONDS / 3)
                return
            status, answer = read_response(connection)
            assert status in (408, 503) or len(answer) > NEAR_THE_LIMIT, (status, answer[:200])
            statuses[kind, status] += 1

    # The short timeout ends the queues soon after the load.
    with msquare(BINARY, "--request-timeout=5s", puzzle=PUZZLE) as server:
        far = server.ask(f"/scramble?steps={STEPS_IN_A_BATCH}")["results"][0]["target"]
        batch = compact({"requests": [{"target": far}] * batch_bodies.MAX_REQUESTS})
        requests = {
            "batch": request("/solve/batch", batch.ljust(batch_bodies.MAX_BYTES)),
            "single": request(SCRAMBLE),
        }
        kinds = [("batch", True)] * 13 + [("batch", False)] * 3
        kinds += [("single", True)] * 7 + [("single", False)]
        clients = [partial(client, *kind) for kind in kinds]
        with metered(server, len(clients)) as peaks, in_background(clients):
            time.sleep(LOAD_SECONDS)
            wait_until(lambda: all(statuses[kind, 200] for kind in requests), "whole answers")
    print(f"  {peaks}, {dict(statuses)}")
    assert peaks.fit()
