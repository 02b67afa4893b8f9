"""Load from wrk, which costs far less than a Python client. The drills use this too."""

import json
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from launcher import HOST, TIMEOUT, Server


@dataclass
class Load:
    calls_a_second: float
    p99_ms: float
    cores_busy: float


def load(
    server: Server,
    path: str,
    bodies: Iterable[bytes],
    connections: int,
    seconds: int,
    under: Sequence[str] = (),
) -> Load:
    """Posts the bodies in turn, or with none sends GETs. Any error status or timeout fails."""
    script = Path(__file__).with_name("wrk.lua")
    command = [*under, "wrk", "-t1", f"-c{connections}", f"-d{seconds}s", f"--timeout={TIMEOUT}s"]
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        file.write(b"\n".join(bodies))
        command += [f"--script={script}", f"http://{HOST}:{server.port}{path}", file.name]
        cpu_before = server.cpu_seconds()
        result = json.loads(subprocess.check_output(command).splitlines()[-1])
    busy = (server.cpu_seconds() - cpu_before) / result["seconds"]
    assert result["errors"] == 0, f"{path}: {result}"
    return Load(result["requests"] / result["seconds"], result["p99"], busy)
