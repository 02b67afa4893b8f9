"""Building large trees on all cores, checked against the published depth counts."""

import json
import math
import re
import subprocess
import time
from pathlib import Path
from statistics import median

from harness import ROOT, free_port, ratio, require, running

PUBLISHED = json.loads((ROOT / "tests/depth-counts.json").read_text())


def moves_of(family: str, cells: int) -> dict[str, list[int]]:
    tiles = list(range(1, cells + 1))
    flips = [tiles[:count][::-1] + tiles[count:] for count in tiles[1:]]
    results = flips if family == "pancake" else [tiles[1:] + tiles[:1], flips[0]]
    return dict(zip("ABCDEFGHIJK", results, strict=False))


def time_msquare(binary: Path, folder: Path, family: str, cells: int) -> tuple[float, float]:
    """Seconds from the start of the process to its open port, and its peak megabytes."""
    moves = [{"name": name, "result": result} for name, result in moves_of(family, cells).items()]
    file = folder / "puzzle.json"
    file.write_text(json.dumps({"name": family, "moves": moves}))
    port = free_port()
    command = [binary, "--host", "127.0.0.1", "--port", port, "--puzzle", file]
    began = time.perf_counter()
    with running(command, port, folder / "tree.log") as server:
        seconds = time.perf_counter() - began
        counts = server.call("/puzzle")["depth_counts"]
        peak = server.peak_megabytes()
    require(counts == PUBLISHED[family][str(cells)], f"the published counts for {family} {cells}")
    require(peak <= 2.5 * math.factorial(cells) / 1e6 + 16, "at most 2.5 bytes a board and 16 MB")
    return seconds, peak


def time_twsearch(binary: Path, folder: Path, family: str, cells: int) -> float:
    blocks = {"Solved": list(range(1, cells + 1))}
    blocks |= {f"Move {name}": result for name, result in moves_of(family, cells).items()}
    text = f"Name {family}\nSet P {cells} 1\n"
    for title, tiles in blocks.items():
        text += f"{title}\nP\n{' '.join(map(str, tiles))}\nEnd\n"
    file = folder / "puzzle.tws"
    file.write_text(text)
    began = time.perf_counter()
    output = subprocess.check_output([binary, "-t", "2", "--nowrite", "-g", file], text=True)
    seconds = time.perf_counter() - began
    counts = [int(count) for count in re.findall(r"^Dist \d+ cnt ([1-9]\d*)", output, re.MULTILINE)]
    require(counts == PUBLISHED[family][str(cells)], "the published counts from twsearch")
    return seconds


def compare(binary: Path, folder: Path, twsearch: Path | None) -> None:
    print("\ntrees       seconds  peak MB")
    for family, cells, turns in [("pancake", 11, 7), ("pancake", 12, 3), ("lx", 12, 3)]:
        ours, theirs = [], []
        for _ in range(turns):
            ours.append(time_msquare(binary, folder, family, cells))
            if twsearch and cells == 11:
                theirs.append(time_twsearch(twsearch, folder, family, cells))
        seconds, peaks = zip(*ours, strict=True)
        print(f"{family:7} {cells} {median(seconds):8.2f} {max(peaks):8.0f}")
        if theirs:
            print(f"  twsearch {median(theirs):8.2f}, which is {ratio(theirs, seconds)} times that")
