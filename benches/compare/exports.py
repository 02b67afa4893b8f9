"""`msquare export` into a pipe, on all cores and on one thread, with every run's bytes checked."""

import os
import subprocess
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from report import BASELINE, print_changes, print_table
from rounds import alternate, ratio

PUZZLES = ["magic-squares", "8-puzzle", "pocket-cube", "skewb"]
ONE_THREAD = " (one thread)"
MOST_ROUNDS = 5


@dataclass
class Export:
    seconds: float
    peak_mb: float
    # The CRC and the length, as `cksum` prints them.
    checksum: bytes


def export(binary: Path, puzzle: str, env: Mapping[str, str], folder: Path) -> Export:
    peak, began = folder / "peak", time.monotonic()
    # The kernel's own figure for a child of this script would include the script's memory.
    command = ["time", "--format=%M", f"--output={peak}", str(binary), "export", "--puzzle", puzzle]
    env = {"PATH": os.environ["PATH"], **env}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as process:
        checksum = subprocess.check_output(["cksum"], stdin=process.stdout)
    assert process.returncode == 0, command
    return Export(time.monotonic() - began, int(peak.read_text()) * 1024 / 1e6, checksum)


def compare(binary: Path, baseline: Path | None, folder: Path, rounds: int) -> None:
    rows: list[list[str]] = []
    seconds: dict[str, list[float]] = {}
    for puzzle in PUZZLES:
        name = f"`{puzzle}`"
        ways = {
            name: partial(export, binary, puzzle, {}, folder),
            name + ONE_THREAD: partial(export, binary, puzzle, {"RAYON_NUM_THREADS": "1"}, folder),
        }
        if baseline:
            ways[name + BASELINE] = partial(export, baseline, puzzle, {}, folder)
        runs = alternate(ways, min(rounds, MOST_ROUNDS))
        checksums = {run.checksum for way in runs.values() for run in way}
        assert len(checksums) == 1, (puzzle, checksums)
        seconds |= {way: [run.seconds for run in runs[way]] for way in ways}
        size, peak = int(checksums.pop().split()[1]) / 1e6, max(run.peak_mb for run in runs[name])
        figures = [f"{size:,.0f}", f"{median(seconds[name]):.3g}", f"{peak:.0f}"]
        rows.append([name, *figures, ratio(seconds[name + ONE_THREAD], seconds[name])])
    print_table(["export", "MB", "seconds", "peak, MB", "one thread ÷ all"], rows)
    print_changes("seconds", 3, seconds)
