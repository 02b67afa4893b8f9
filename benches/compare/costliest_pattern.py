"""The kind of pattern that takes the most work on 12 cells, with all 66 swaps as moves."""

import random
import subprocess
import time
from collections import Counter
from itertools import combinations, permutations
from pathlib import Path
from statistics import median

from launcher import Server, msquare
from race import ON_SERVER_CORE

import puzzles

START = "AAABBBCCCCCC"
TARGET = "AABBCCCC????"
LEFT_FOR_OPEN_CELLS = "ABCC"
DRAWN = 2000
ASKED_OF_EACH_SORT = 5
REPEATS = 3
# Long enough for the server to return what its search borrowed.
SETTLING_SECONDS = 5


def fewest_swaps(start: str, target: str) -> int:
    def to_reach(goal: str) -> int:
        # With three letters, what does not pair off is left in cycles of three, of two swaps each.
        wrong = Counter(cell for cell in zip(start, goal, strict=True) if cell[0] != cell[1])
        pairs = sum(min(wrong[a, b], wrong[b, a]) for a, b in combinations("ABC", 2))
        return pairs + (wrong.total() - 2 * pairs) // 3 * 2

    fillings = set(permutations(LEFT_FOR_OPEN_CELLS))
    return min(to_reach(target.replace("?", "%s") % filling) for filling in fillings)


def placements() -> list[tuple[str, str]]:
    """Some at random, and the farthest of many, as a search may stop early at a near one."""
    draw = random.Random(1)
    drawn = [
        ("".join(draw.sample(START, 12)), "".join(draw.sample(TARGET, 12))) for _ in range(DRAWN)
    ]
    by_distance = sorted(drawn, key=lambda pair: fewest_swaps(*pair))
    return drawn[:ASKED_OF_EACH_SORT] + by_distance[-ASKED_OF_EACH_SORT:]


def seconds_to_solve(server: Server, start: str, target: str) -> float:
    began = time.monotonic()
    answer = server.ask("/solve", {"start": start, "target": target})
    seconds = time.monotonic() - began
    results = puzzles.results_of(puzzles.swaps(12))
    moves = [results[name] for name in answer["moves"].split()]
    end = puzzles.moved(start, *moves)
    assert all(wanted in (tile, "?") for tile, wanted in zip(end, target, strict=True)), answer
    assert answer["steps"] == len(moves) == fewest_swaps(start, target), answer
    return seconds


def measure(binary: Path) -> None:
    with msquare(binary, puzzle=puzzles.swaps(12)) as server:
        # Pinned only now, so that the tree is built on all cores.
        pin = ["taskset", "--all-tasks", "--pid", *ON_SERVER_CORE[1:], str(server.process.pid)]
        subprocess.run(pin, check=True, stdout=subprocess.DEVNULL)
        time.sleep(SETTLING_SECONDS)
        server.reset_peak()
        before = server.resident_mb()
        seconds = {
            pair: median(seconds_to_solve(server, *pair) for _ in range(REPEATS))
            for pair in placements()
        }
        added = server.peak_mb() - before
    start, target = max(seconds, key=seconds.__getitem__)
    print(
        f"\n12 cells, 66 swaps: the worst of {len(seconds)} placements, {start} to {target},"
        f" takes {seconds[start, target]:.3f} s; all add {added:.1f} MB at their peak"
    )
