"""What the drills share: the server's process, calls to it, and clients in threads."""

import json
import os
import socket
import subprocess
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

BINARY = os.environ.get("MSQUARE_BIN", "target/release/msquare")
HOST = "127.0.0.1"
PATIENCE = 30
QUESTION = b'{"target":[2,6,8,4,5,7,3,1]}'
ANSWER = b'{"steps":7,"moves":"BCABCCB"}'


def wait_until(holds: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)


def connect(port: int) -> closing[HTTPConnection]:
    return closing(HTTPConnection(HOST, port, timeout=PATIENCE))


def call(connection: HTTPConnection, path: str, body: bytes | None = None) -> bytes:
    """The answer to a GET, or to a POST of `body`, which must have status 200."""
    connection.request("GET" if body is None else "POST", path, body)
    response = connection.getresponse()
    answer = response.read()
    assert response.status == 200, f"{path}: {response.status} {answer[:200]!r}"
    return answer


@contextmanager
def in_background(clients: Sequence[Callable[[threading.Event], None]]) -> Iterator[None]:
    """Calls each client over and over until the block ends, which sets the event it is given."""
    done = threading.Event()

    def repeat(client: Callable[[threading.Event], None]) -> None:
        while not done.is_set():
            client(done)

    with ThreadPoolExecutor(len(clients)) as pool:
        running = [pool.submit(repeat, client) for client in clients]
        try:
            yield
        finally:
            done.set()
            for client in running:
                client.result()


class Server:
    """A running server. At the end of its `with` block, SIGTERM must make it exit with 0."""

    def __init__(self, *flags: str, port: int = 0, read_logs: bool = True) -> None:
        command = [BINARY, f"--port={port}", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={})
        assert self.process.stdout
        events = map(json.loads, self.process.stdout)
        listening = next(event for event in events if event["message"] == "listening")
        self.port = int(listening["address"].rpartition(":")[2])
        self.last_logs: deque[str] = deque(maxlen=100)
        if read_logs:
            threading.Thread(target=self.last_logs.extend, args=[self.process.stdout]).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> float:
        """Returns the seconds from SIGTERM to the exit."""
        began = time.monotonic()
        self.process.terminate()
        try:
            code = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        assert code == 0, f"the server exited with {code}"
        return time.monotonic() - began

    def open_socket(self) -> socket.socket:
        return socket.create_connection((HOST, self.port), timeout=PATIENCE)

    def call(self, path: str, body: bytes | None = None) -> bytes:
        with connect(self.port) as connection:
            return call(connection, path, body)

    def check_answers(self) -> float:
        """Returns the seconds that a probe and a single solve took, each on a new connection."""
        began = time.monotonic()
        self.call("/healthz")
        assert self.call("/solve", QUESTION) == ANSWER
        return time.monotonic() - began

    def metric(self, name: str) -> int:
        lines = self.call("/metrics").decode().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"msquare_{name} "))

    def resident_mb(self) -> float:
        return self._memory("VmRSS")

    def peak_mb(self) -> float:
        return self._memory("VmHWM")

    def _memory(self, field: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6
