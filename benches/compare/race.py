"""Servers taking turns under load: each on one core, and wrk on another."""

import json
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from statistics import median

import wrk
from launcher import Server
from rounds import alternate, ratio

ON_SERVER_CORE, ON_LOAD_CORE = (
    ["taskset", "-c", str(core)] for core in sorted(os.sched_getaffinity(0))[:2]
)
CHECKED = 1000


@dataclass
class Contender:
    server: Server
    # Each body to post, with its right answer.
    answers: Mapping[bytes, object]
    path: str = "/solve"
    connections: int = 64
    boards_a_call: int = 1

    def load(self, seconds: int) -> wrk.Load:
        bodies = self.answers.keys()
        return wrk.load(self.server, self.path, bodies, self.connections, seconds, ON_LOAD_CORE)

    def warm_up_and_check(self) -> None:
        """Answers are read under load, but not in timed rounds, where that would slow the load."""
        with ThreadPoolExecutor() as pool:
            loading = pool.submit(self.load, 2)
            for body, answer in islice(self.answers.items(), CHECKED):
                given = json.loads(self.server.call(self.path, body))
                assert given == answer, f"{body[:200]!r} got {given!s:.200}, not {answer!s:.200}"
            loading.result()


def race(
    title: str, contenders: Mapping[str, Contender], rounds: int, seconds: int
) -> dict[str, list[float]]:
    """Prints each beside the first, and returns their boards a second in each round."""
    for contender in contenders.values():
        contender.warm_up_and_check()
    turns = {name: partial(contender.load, seconds) for name, contender in contenders.items()}
    loads = alternate(turns, rounds)
    rates = {
        name: [load.calls_a_second * contender.boards_a_call for load in loads[name]]
        for name, contender in contenders.items()
    }
    first = next(iter(contenders))
    print(f"\n{title:16}  boards/s  p50 ms  p99 ms  core busy  peak MB  as a share of {first}")
    for name, contender in contenders.items():
        print(
            f"{name:16}{median(rates[name]):10,.0f}"
            f"{median(load.p50_ms for load in loads[name]):8.2f}"
            f"{median(load.p99_ms for load in loads[name]):8.2f}"
            f"{median(load.cores_busy for load in loads[name]):11.0%}"
            f"{contender.server.peak_mb():9.1f}  {ratio(rates[name], rates[first])}"
        )
    return rates
