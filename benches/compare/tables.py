"""Building trees and tables on all cores, with every run's depth counts checked."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from launcher import msquare
from report import BASELINE, print_changes, print_table
from rounds import alternate, ratio

import puzzles

PUBLISHED = json.loads((Path(__file__).parents[2] / "tests/depth-counts.json").read_text())
TWSEARCH = " (twsearch)"


@dataclass
class Build:
    seconds: float
    depth_counts: list[int]
    peak_mb: float = 0


@dataclass
class Table:
    puzzle: str | puzzles.Puzzle
    # The published depth counts or, where there are none, what they must add up to.
    expected: list[int] | int
    most_rounds: int = 3
    # The moves that make twsearch's own 2×2×2 cube the same puzzle.
    twsearch_moves: str | None = None
    on_baseline: bool = True


TABLES = {
    "the pocket cube": Table("pocket-cube", PUBLISHED["pocket_cube"]["24"], 9, "U,R,F"),
    "a cube's corners": Table(puzzles.cube_corners(), 88_179_840, 3, "U,R,F,D,L,B"),
    "12 pancakes": Table(puzzles.pancake(12), PUBLISHED["pancake"]["12"]),
    "`cube-cross`": Table("cube-cross", PUBLISHED["cube_cross"]["54"]),
    "`loopover-4x4`": Table("loopover-4x4", 63_063_000),
    "the 3×4 sliding puzzle": Table(
        puzzles.sliding_3x4(), PUBLISHED["sliding"]["3x4"], most_rounds=1, on_baseline=False
    ),
}
WHOLE_GOAL = "one whole goal"
GOALS = {
    WHOLE_GOAL: ["AABBCCDDEEFF"],
    "one goal with `??`": ["AABBCCDDEE??"],
    "four goals with `??`": ["AABBCCDDEE??", "ABABCDCDE?E?", "ABCDABCDEE??", "ABBACDDCE??E"],
}
GOAL_POSITIONS = 7_484_400
GOAL_ROUNDS = 2


def by_msquare(binary: Path, puzzle: str | puzzles.Puzzle) -> Build:
    """Timed from the start of the process to its open port."""
    with msquare(binary, puzzle=puzzle) as server:
        peak = server.peak_mb()
        return Build(server.seconds_to_start, server.ask("/puzzle")["depth_counts"], peak)


def by_twsearch(checkout: Path, moves: str) -> Build:
    binary, cube = checkout / "build/bin/twsearch", checkout / "samples/main/2x2x2.tws"
    began = time.monotonic()
    output = subprocess.check_output([binary, "-t", "2", "--nowrite", "-g", "--moves", moves, cube])
    counts = re.findall(rb"^Dist \d+ cnt ([1-9]\d*)", output, re.MULTILINE)
    return Build(time.monotonic() - began, list(map(int, counts)))


def measure(
    tables: Mapping[str, Table],
    binary: Path,
    baseline: Path | None,
    twsearch: Path | None,
    rounds: int,
) -> dict[str, list[Build]]:
    """The tables and their peers take turns. All builds of a table must give the same counts."""
    builders: dict[str, Callable[[], Build]] = {}
    for name, table in tables.items():
        builders[name] = partial(by_msquare, binary, table.puzzle)
        if baseline and table.on_baseline:
            builders[name + BASELINE] = partial(by_msquare, baseline, table.puzzle)
        if twsearch and table.twsearch_moves:
            builders[name + TWSEARCH] = partial(by_twsearch, twsearch, table.twsearch_moves)
        rounds = min(rounds, table.most_rounds)
    builds = alternate(builders, rounds)
    for name, table in tables.items():
        counts = builds[name][0].depth_counts
        assert table.expected in (counts, sum(counts)), (name, counts)
        for who in (name, name + BASELINE, name + TWSEARCH):
            assert all(run.depth_counts == counts for run in builds.get(who, [])), who
    return builds


def seconds(runs: Sequence[Build]) -> list[float]:
    return [run.seconds for run in runs]


def row(name: str, runs: Sequence[Build], comparison: str) -> list[str]:
    size, peak = sum(runs[0].depth_counts), max(run.peak_mb for run in runs)
    return [
        name,
        f"{size:,}",
        f"{len(runs)}",
        f"{median(seconds(runs)):.3g}",
        f"{peak:,.0f}",
        comparison,
    ]


def compare(binary: Path, baseline: Path | None, twsearch: Path | None, rounds: int) -> None:
    columns = ["size", "runs", "seconds", "peak, MB"]
    builds, rows = {}, []
    for name, table in TABLES.items():
        builds.update(measure({name: table}, binary, baseline, twsearch, rounds))
        peer = builds.get(name + TWSEARCH)
        rows.append(
            row(name, builds[name], ratio(seconds(peer), seconds(builds[name])) if peer else "")
        )
    print_table(["puzzle", *columns, "twsearch ÷ msquare"], rows)

    tables = {
        name: Table(puzzles.loopover_3x4(goals), GOAL_POSITIONS, GOAL_ROUNDS)
        for name, goals in GOALS.items()
    }
    builds.update(measure(tables, binary, baseline, None, rounds))
    whole = seconds(builds[WHOLE_GOAL])
    rows = [
        row(name, builds[name], "" if name == WHOLE_GOAL else ratio(seconds(builds[name]), whole))
        for name in GOALS
    ]
    print_table(["goals", *columns, f"÷ {WHOLE_GOAL}"], rows)
    print_changes("seconds", 3, {name: seconds(runs) for name, runs in builds.items()})
