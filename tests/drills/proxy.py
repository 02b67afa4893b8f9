"""Replicas behind HAProxy."""

import csv
import json
import random
import re
import socket
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from harness import BINARY, in_background, request, wait_until
from launcher import HOST, Server, call, compact, connect, msquare

CLIENTS = 16
RESTARTS = 4
SOLVES_BETWEEN_RESTARTS = 2000
PATTERN = {"start": "AAABBBCCC", "target": "C?BA?CBA?"}
PATTERNS = 20_000
DELAY = "--shutdown-delay=1s"
HAPROXY_CONFIG = """
defaults
    mode http
    {options}
    retries 0
    timeout connect 10s
    timeout check 10s
    timeout client 30s
    timeout server 30s
listen msquare
    bind fd@{listener}
    option httpchk GET /readyz
    default-server check inter 100ms fall 1 rise 1
    server first {host}:{ports[0]}
    server second {host}:{ports[1]}
"""


@contextmanager
def haproxy(ports: list[int], options: str = "") -> Iterator[int]:
    """Balances over `ports`, and yields its own."""
    with socket.create_server((HOST, 0)) as listener, tempfile.NamedTemporaryFile("w") as config:
        fields = {"listener": listener.fileno(), "host": HOST, "ports": ports, "options": options}
        config.write(HAPROXY_CONFIG.format_map(fields))
        config.flush()
        command = ["haproxy", "-q", "-db", "-n", "200", "-f", config.name]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as process:
            try:
                yield listener.getsockname()[1]
            finally:
                process.terminate()


def wait_for_traffic(replica: Server) -> None:
    enough = replica.metric("boards_solved_total") + SOLVES_BETWEEN_RESTARTS
    wait_until(lambda: replica.metric("boards_solved_total") >= enough, "traffic to a replica")


def rolling_restart() -> None:
    """two replicas behind HAProxy, restarted in turn under load, fail no call"""
    export = subprocess.check_output([BINARY, "export"], text=True, env={})
    table = list(csv.DictReader(export.splitlines()))
    answered: list[str] = []

    def client(_: threading.Event) -> None:
        with connect(port) as connection:
            for row in random.sample(table, 100):
                answer = call(connection, "/solve", json.dumps({"target": row["board"]}).encode())
                assert json.loads(answer) == {"steps": int(row["steps"]), "moves": row["moves"]}
                answered.append(row["board"])

    with ExitStack() as stack:
        replicas = [stack.enter_context(msquare(BINARY, DELAY)) for _ in range(2)]
        port = stack.enter_context(haproxy([replica.port for replica in replicas]))
        with in_background([client] * CLIENTS):
            wait_for_traffic(replicas[0])
            for _ in range(RESTARTS):
                old = replicas.pop(0)
                old.stop()
                replicas.append(stack.enter_context(msquare(BINARY, DELAY, port=old.port)))
                wait_for_traffic(replicas[-1])
    print(f"  {RESTARTS} restarts, {len(answered):,} requests, none failed or wrong")


def proxied_close() -> None:
    """with HAProxy's `option abortonclose`, a batch whose client leaves ends as a 499"""

    def statuses() -> list[str]:
        return re.findall(r'route="/solve/batch",status="(\d+)"', server.call("/metrics").decode())

    with (
        msquare(BINARY, puzzle="pancake-9") as server,
        haproxy([server.port] * 2, "option abortonclose") as port,
    ):
        before = server.cpu_seconds()
        with socket.create_connection((HOST, port)) as client:
            client.sendall(request("/solve/batch", compact({"requests": [PATTERN] * PATTERNS})))
            wait_until(lambda: server.cpu_seconds() > before + 0.1, "the batch to begin")
        wait_until(statuses, "the batch to end")
        assert statuses() == ["499"]
