"""Starting servers on loopback, and summing up rounds."""

import json
import os
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
START_TIMEOUT_SECONDS = 600


@dataclass
class Server:
    pid: int
    port: int

    def url(self, path: str) -> str:
        return f"http://127.0.0.1:{self.port}{path}"

    def call(self, path: str, body: str | None = None) -> Any:
        with urllib.request.urlopen(self.url(path), body.encode() if body else None, 30) as answer:
            return json.load(answer)

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(command: Sequence[object], port: int, log: Path) -> Iterator[Server]:
    """Yields once the command has opened the port."""
    with log.open("w") as out, subprocess.Popen(list(map(str, command)), stdout=out) as process:
        try:
            deadline = time.monotonic() + START_TIMEOUT_SECONDS
            while not is_open(port):
                require(process.poll() is None and time.monotonic() < deadline, "a server to start")
                time.sleep(0.002)
            yield Server(process.pid, port)
        finally:
            process.terminate()


def is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def require(holds: bool, what: str) -> None:
    if not holds:
        raise SystemExit(f"expected {what}")


def ratio(numerators: Sequence[float], denominators: Sequence[float]) -> str:
    """The median of the rounds' own ratios, and their range."""
    ratios = [above / below for above, below in zip(numerators, denominators, strict=True)]
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
