"""How `msquare scramble` grows with its count, on 11 cells."""

import csv
import math
import subprocess
import time
from functools import partial
from pathlib import Path
from statistics import median

from launcher import TREE_BYTES_A_BOARD, compact, memory_mb
from rounds import alternate

import puzzles

CELLS = 11
PUZZLE = puzzles.pancake(CELLS)
# A run that draws one board is little more than building the tree.
COUNTS = [1, 100_000, 1_000_000]
ROUNDS = 3
PLAYED_ONE_IN = 100


def run(binary: Path, folder: Path, count: int) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    file, rows = folder / "puzzle.json", folder / "scrambles.csv"
    file.write_bytes(compact(PUZZLE))
    command = [str(binary), "scramble", f"--puzzle={file}", f"--count={count}", "--seed=1"]
    peak = 0.0
    with rows.open("w") as out:
        began = time.monotonic()
        with subprocess.Popen(command, stdout=out, stderr=subprocess.PIPE) as process:
            # The peak that wait4 reports would include this process's own, from before the exec.
            while process.poll() is None:
                peak = max(peak, memory_mb(process.pid, "VmHWM"))
                time.sleep(0.002)
            seconds = time.monotonic() - began
            assert process.returncode == 0, process.communicate()[1]
    check(rows, count)
    return seconds, peak


def check(rows: Path, count: int) -> None:
    results = puzzles.results_of(PUZZLE)
    targets = []
    with rows.open() as lines:
        for index, row in enumerate(csv.DictReader(lines)):
            targets.append(row["target"])
            if index % PLAYED_ONE_IN == 0:
                moves = [results[name] for name in row["moves"].split()]
                assert " ".join(puzzles.moved(row["start"].split(), *moves)) == row["target"], row
                assert len(moves) == int(row["steps"]), row
    assert len(targets) == len(set(targets)) == count


def measure(binary: Path, folder: Path) -> None:
    runs = alternate(
        {f"{count:,}": partial(run, binary, folder, count) for count in COUNTS}, ROUNDS
    )
    tree_mb = math.factorial(CELLS) * TREE_BYTES_A_BOARD / 1e6
    tree_seconds = median(seconds for seconds, _ in runs["1"])
    print(f"\nscrambles  seconds  beyond the first  peak MB  beyond the tree's {tree_mb:.0f}")
    for count, figures in runs.items():
        seconds, peak = median(each[0] for each in figures), max(each[1] for each in figures)
        print(
            f"{count:>9}{seconds:9.2f}{seconds - tree_seconds:18.2f}"
            f"{peak:9.1f}{peak - tree_mb:22.1f}"
        )
