"""Solves over HTTP beside nginx returning a fixed string: server on one core, load on another."""

import json
import os
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from harness import Server, free_port, ratio, require, running

SERVER_CORE, LOAD_CORE = map(str, sorted(os.sched_getaffinity(0))[:2])
BATCH = 10_000
MOVES = {
    "A": (8, 7, 6, 5, 4, 3, 2, 1),
    "B": (4, 1, 2, 3, 6, 7, 8, 5),
    "C": (1, 7, 2, 4, 5, 3, 6, 8),
}
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off; keepalive_requests 1000000000; default_type application/json;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:PORT; location / { return 200 '{"steps":7,"moves":"BCABCCB"}'; } }
}
"""

Answers = dict[str, object]


@dataclass
class Contender:
    name: str
    server: Server
    path: str
    connections: int
    boards_a_call: int
    bodies: Path
    # The right answer to each body that is checked.
    answers: Answers
    rounds: list[dict[str, float]] = field(default_factory=list)

    def load(self, seconds: int) -> dict[str, float]:
        script = Path(__file__).with_name("post.lua")
        command = ["taskset", "-c", LOAD_CORE, "wrk", "-t1", f"-c{self.connections}"]
        command += [f"-d{seconds}s", f"-s{script}", self.server.url(self.path), str(self.bodies)]
        cpu_before = self.server.cpu_seconds()
        result = json.loads(subprocess.check_output(command).splitlines()[-1])
        cpu = self.server.cpu_seconds() - cpu_before
        require(result["errors"] == 0, f"no errors from {self.name}")
        return {
            "rate": result["requests"] * self.boards_a_call / result["seconds"],
            "busy": cpu / result["seconds"],
            "p50": result["p50"],
            "p99": result["p99"],
        }

    def warm_up_and_check(self) -> None:
        """Answers are read under load, but not in timed rounds, where that would slow the load."""
        with ThreadPoolExecutor() as pool:
            loading = pool.submit(self.load, 2)
            for body, answer in self.answers.items():
                require(self.server.call(self.path, body) == answer, f"{self.name} to be right")
            loading.result()

    def figures(self, name: str) -> list[float]:
        return [figures[name] for figures in self.rounds]


def textbook_answers() -> list[tuple[object, object]]:
    """Every question with its answer, shuffled."""
    queue = [(tuple(range(1, 9)), "")]
    seen = {queue[0][0]}
    for board, path in queue:
        for name, result in MOVES.items():
            if (after := tuple(board[cell - 1] for cell in result)) not in seen:
                seen.add(after)
                queue.append((after, path + name))
    random.Random(1).shuffle(queue)
    return [({"target": board}, {"steps": len(path), "moves": path}) for board, path in queue]


def workloads() -> tuple[Answers, Answers]:
    def compact(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    pairs = textbook_answers()
    batches: Answers = {}
    for first in range(0, len(pairs) - BATCH, BATCH):
        questions, answers = zip(*pairs[first : first + BATCH], strict=True)
        results = [{"solution": answer} for answer in answers]
        batches[compact({"requests": questions})] = {"failed": 0, "results": results}
    return {compact(question): answer for question, answer in pairs}, batches


def compare(binary: Path, folder: Path, rounds: int, seconds: int) -> None:
    singles, batches = workloads()
    single_file, batch_file = folder / "singles", folder / "batches"
    single_file.write_text("\n".join(singles))
    batch_file.write_text("\n".join(batches))
    sample = dict(list(singles.items())[:1000])

    with ExitStack() as servers:

        def start(port: int, *command: object) -> Server:
            pinned = ["taskset", "-c", SERVER_CORE, *command]
            return servers.enter_context(running(pinned, port, folder / f"{port}.log"))

        def msquare(*flags: str) -> Server:
            port = free_port()
            return start(port, binary, "--host", "127.0.0.1", "--port", port, *flags)

        port = free_port()
        (folder / "nginx.conf").write_text(NGINX.replace("PORT", str(port)))
        nginx = start(port, "nginx", "-p", folder, "-c", "nginx.conf")
        contenders = [
            Contender("nginx", nginx, "/solve", 64, 1, single_file, {}),
            Contender("solve", msquare(), "/solve", 64, 1, single_file, sample),
            Contender("logged", msquare("--access-log"), "/solve", 64, 1, single_file, sample),
            Contender("batch", msquare(), "/solve/batch", 4, BATCH, batch_file, batches),
        ]
        for contender in contenders:
            contender.warm_up_and_check()
        for turn in range(rounds):
            for contender in contenders[:: -1 if turn % 2 else 1]:
                contender.rounds.append(contender.load(seconds))
        report(contenders)


def report(contenders: list[Contender]) -> None:
    print("\nserving   boards/s  p50 ms  p99 ms  core busy  peak MB  rate as a share of nginx's")
    for each in contenders:
        rate, p50, p99, busy = (median(each.figures(f)) for f in ("rate", "p50", "p99", "busy"))
        share = ratio(each.figures("rate"), contenders[0].figures("rate"))
        peak = each.server.peak_megabytes()
        print(
            f"{each.name:7} {rate:10,.0f} {p50:7.2f} {p99:7.2f} {busy:10.0%} {peak:8.1f}  {share}"
        )
