"""The bound on memory that docs/operations.md states, and a meter to hold the server to it."""

import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from harness import in_background
from launcher import Server

SHARED_MB = 160
CONNECTION_MB = 0.2


def stated_bound_mb(table_mb: float, connections: int) -> float:
    return table_mb + SHARED_MB + CONNECTION_MB * connections


def socket_mb(server: Server) -> float:
    """What the kernel has allocated for the server's sockets: to receive, to send, and ahead."""
    command = ["ss", "-Htmn", "state", "connected", f"sport = :{server.port}"]
    report = subprocess.check_output(command, text=True)
    sockets = re.findall(r"skmem:\(r(\d+),.*?,f(\d+),w(\d+)", report)
    return sum(int(size) for sizes in sockets for size in sizes) / 1e6


@dataclass
class Peaks:
    """The two need not come at the same moment, so their sum errs against the server."""

    bound_mb: float
    resident_mb: float = 0
    socket_mb: float = 0

    def __str__(self) -> str:
        return (
            f"{self.resident_mb:.0f} + {self.socket_mb:.0f} MB in sockets, of {self.bound_mb:.0f}"
        )

    def fit(self) -> bool:
        return self.resident_mb + self.socket_mb <= self.bound_mb


@contextmanager
def metered(server: Server, connections: int) -> Iterator[Peaks]:
    """The peaks are complete once the block has ended."""
    peaks = Peaks(stated_bound_mb(server.tree_mb(), connections))

    def sample(done: threading.Event) -> None:
        done.wait(0.2)
        peaks.socket_mb = max(peaks.socket_mb, socket_mb(server))

    server.reset_peak()
    with in_background([sample]):
        yield peaks
    peaks.resident_mb = server.peak_mb()
