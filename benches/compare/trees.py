"""Building trees on all cores, beside twsearch, with every run's depth counts checked."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from launcher import msquare
from rounds import alternate, ratio

import puzzles
from puzzles import Puzzle

PUBLISHED = json.loads((Path(__file__).parents[2] / "tests/depth-counts.json").read_text())
CORNER_BOARDS = 88_179_840
M12_BOARDS = 95_040
BASE_MB = 16


@dataclass
class Build:
    seconds: float
    depth_counts: list[int]
    peak_mb: float = 0


Builder = Callable[[], Build]


def by_msquare(binary: Path, puzzle: str | Puzzle) -> Build:
    """Timed from the start of the process to its open port."""
    with msquare(binary, puzzle=puzzle) as server:
        peak = server.peak_mb()
        return Build(server.seconds_to_start, server.ask("/puzzle")["depth_counts"], peak)


def by_twsearch(binary: Path, *arguments: str | Path) -> Build:
    began = time.monotonic()
    output = subprocess.check_output([binary, "-t", "2", "--nowrite", "-g", *arguments], text=True)
    counts = re.findall(r"^Dist \d+ cnt ([1-9]\d*)", output, re.MULTILINE)
    return Build(time.monotonic() - began, list(map(int, counts)))


def write_for_twsearch(puzzle: Puzzle, file: Path) -> Path:
    # To twsearch, a digit in a move's name is a number of turns.
    results = list(puzzles.results_of(puzzle).values())
    moves = {f"Move {chr(ord('A') + index)}": result for index, result in enumerate(results)}
    text = f"Name {puzzle['name']}\nSet P {len(results[0])} 1\n"
    solved = sorted(results[0])
    if colors := puzzle.get("colors"):
        solved = [sorted(set(colors)).index(letter) + 1 for letter in colors]
    for title, tiles in {"Solved": solved, **moves}.items():
        text += f"{title}\nP\n{' '.join(map(str, tiles))}\nEnd\n"
    file.write_text(text)
    return file


def compare(
    binary: Path, baseline: Path | None, twsearch: Path | None, cube: Path | None, folder: Path
) -> None:
    def measure(
        title: str,
        puzzle: str | Puzzle,
        peers: Mapping[str, Builder],
        rounds: int,
        bytes_a_board: float,
    ) -> list[int]:
        """Returns the depth counts, on which all runs must agree."""
        builders: dict[str, Builder] = {"msquare": partial(by_msquare, binary, puzzle), **peers}
        builds = alternate(builders, rounds)
        counts = builds["msquare"][0].depth_counts
        assert all(run.depth_counts == counts for runs in builds.values() for run in runs), builds
        seconds = {name: [run.seconds for run in runs] for name, runs in builds.items()}
        ours, peak = seconds["msquare"], max(run.peak_mb for run in builds["msquare"])
        bound = bytes_a_board * sum(counts) / 1e6 + BASE_MB
        print(f"{title:12}{sum(counts):12,}{rounds:8}{median(ours):9.3f}{peak:9.1f}{bound:10.1f}")
        for name in peers:
            theirs = seconds[name]
            print(f"  {name:30}{median(theirs):9.3f}  {ratio(theirs, ours)} times as long")
        assert peak <= bound, "the peak is past its bound"
        return counts

    def twsearch_on(file: Path | None, *flags: str) -> dict[str, Builder]:
        if not (twsearch and file):
            return {}
        return {"twsearch": partial(by_twsearch, twsearch, *flags, file)}

    print("\ntrees             boards  rounds  seconds  peak MB  bound MB")
    pancake = puzzles.pancake(11)
    for cells, puzzle, rounds in [
        (11, pancake, 9),
        (12, puzzles.pancake(12), 3),
        (12, puzzles.lx(12), 3),
    ]:
        peers = {"baseline": partial(by_msquare, baseline, puzzle)} if baseline else {}
        counts = measure(f"{puzzle['name']} {cells}", puzzle, peers, rounds, 2.5)
        assert counts == PUBLISHED[puzzle["name"]][str(cells)]
    # Apart from the rounds above, as twsearch takes too long for that many.
    if slow_peer := twsearch_on(write_for_twsearch(pancake, folder / "pancake.tws")):
        measure("pancake 11", pancake, slow_peer, 2, 2.5)

    counts = measure("pocket cube", "pocket-cube", twsearch_on(cube, "--moves", "U,R,F"), 9, 3)
    assert counts == PUBLISHED["pocket_cube"]["24"]
    assert sum(measure("corners", puzzles.cube_corners(), twsearch_on(cube), 3, 3)) == CORNER_BOARDS
    assert sum(measure("M12", "m12", {}, 3, 0)) == M12_BOARDS
