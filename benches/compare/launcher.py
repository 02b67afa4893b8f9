"""Starting a server on loopback, and looking at it. The drills use this too. Linux only."""

import json
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self

HOST = "127.0.0.1"
TIMEOUT = 30
START_TIMEOUT = 600
TREE_BYTES_A_BOARD = 2


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def connect(port: int) -> closing[HTTPConnection]:
    return closing(HTTPConnection(HOST, port, timeout=TIMEOUT))


def call(connection: HTTPConnection, path: str, body: bytes | None = None) -> bytes:
    """The answer to a GET, or to a POST of `body`, which must have status 200."""
    connection.request("GET" if body is None else "POST", path, body)
    response = connection.getresponse()
    answer = response.read()
    assert response.status == 200, f"{path}: {response.status} {answer[:200]!r}"
    return answer


def compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def memory_mb(pid: int, field: str) -> float:
    """0 once the process has ended."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


class Server:
    """A process with `port` open. At the end of its `with` block, SIGTERM must end it with 0."""

    def __init__(
        self,
        command: Sequence[object],
        port: int,
        env: Mapping[str, str] | None = None,
        stdout: int | None = None,
    ) -> None:
        self.port = port
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        began = time.monotonic()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdout=stdout or self._log,
            # The caller's own settings must not change what is measured.
            env={"PATH": os.environ["PATH"], **(env or {})},
        )
        try:
            while not self._is_open():
                assert self.process.poll() is None, f"{command} did not start"
                assert time.monotonic() - began < START_TIMEOUT, f"{command} opened no port"
                time.sleep(0.002)
        except BaseException:
            self.process.kill()
            raise
        self.seconds_to_start = time.monotonic() - began

    def _is_open(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with self._log, self.process:
            if failure:
                self.process.kill()
            else:
                self.stop()

    def stop(self) -> float:
        """Returns the seconds from SIGTERM to the exit."""
        began = time.monotonic()
        self.process.terminate()
        try:
            code = self.process.wait(TIMEOUT)
        finally:
            self.process.kill()
        assert code == 0, f"the server exited with {code}"
        return time.monotonic() - began

    def call(self, path: str, body: bytes | None = None) -> bytes:
        with connect(self.port) as connection:
            return call(connection, path, body)

    def ask(self, path: str, question: object = None) -> Any:
        return json.loads(self.call(path, None if question is None else compact(question)))

    def metric(self, name: str) -> int:
        lines = self.call("/metrics").decode().splitlines()
        values = [line.split()[1] for line in lines if line.startswith(f"msquare_{name} ")]
        assert values, f"there is no metric {name}"
        return int(values[0])

    def warnings(self, about: str) -> list[str]:
        lines = Path(self._log.name).read_text().splitlines()
        return [line for line in lines if '"WARN"' in line and about in line]

    def tree_mb(self) -> float:
        return int(self.ask("/puzzle")["board_count"]) * TREE_BYTES_A_BOARD / 1e6

    def resident_mb(self) -> float:
        return memory_mb(self.process.pid, "VmRSS")

    def peak_mb(self) -> float:
        return memory_mb(self.process.pid, "VmHWM")

    def reset_peak(self) -> None:
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def msquare(
    binary: Path,
    *flags: str,
    puzzle: str | Mapping[str, object] | None = None,
    under: Sequence[str] = (),
    port: int | None = None,
    env: Mapping[str, str] | None = None,
    stdout: int | None = None,
) -> Server:
    """`puzzle` is a built-in name or a file's content; `under` is a wrapper such as taskset."""
    port = port or free_port()
    command = [*under, binary, f"--host={HOST}", f"--port={port}", *flags]
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        if isinstance(puzzle, str):
            command.append(f"--puzzle={puzzle}")
        elif puzzle:
            file.write(compact(puzzle))
            command.append(f"--puzzle={file.name}")
        return Server(command, port, env, stdout)
