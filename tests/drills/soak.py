"""Looking for a leak."""

import subprocess
from pathlib import Path

from harness import BINARY
from launcher import HOST, Server, msquare

SOLVES = 5_000_000
MOST_ROUNDS = 100
# A leak of a byte for each request would be more than this.
GROWTH_BOUND_MB = 4


def run_wrk(server: Server) -> None:
    script = Path(__file__).with_name("soak.lua")
    command = ["wrk", "-t1", "-c64", "-d3s", "--timeout=30s", f"--script={script}"]
    report = subprocess.check_output([*command, f"http://{HOST}:{server.port}"], text=True)
    assert "Socket errors" not in report, report


def soak() -> None:
    """five million solves, among stray paths and reconnections, add under 4 MB"""
    with msquare(BINARY) as server:
        run_wrk(server)
        warm, solved_by_then = server.resident_mb(), server.metric("boards_solved_total")
        for _ in range(MOST_ROUNDS):
            run_wrk(server)
            solved = server.metric("boards_solved_total") - solved_by_then
            if solved >= SOLVES:
                break
        last = server.resident_mb()
        print(f"  {warm:.1f} MB once warm, {last:.1f} MB after {solved:,} more solves")
        assert solved >= SOLVES, "out of time"
        assert last - warm < GROWTH_BOUND_MB
