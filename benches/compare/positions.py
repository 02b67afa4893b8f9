"""Building tables of positions on all cores, beside twsearch, and how their cost grows."""

from functools import partial
from pathlib import Path
from statistics import median

from launcher import msquare
from rounds import alternate, ratio
from trees import PUBLISHED, Builder, by_msquare, by_twsearch, write_for_twsearch

from puzzles import Puzzle

# The same board with 720,720 and 7,207,200 positions.
OTHER_COLORS = ["RRRRRRRRRRGGBBYY", "RRRRRRRRGGGBBBYY"]
PEAK_MB = 200
ROUNDS = 2


def loopover(binary: Path) -> Puzzle:
    with msquare(binary, puzzle="loopover-4x4") as server:
        described = server.ask("/puzzle")
    return {"name": "loopover", "colors": described["colors"], "moves": described["moves"]}


def compare(binary: Path, twsearch: Path | None, folder: Path) -> None:
    whole = loopover(binary)
    builders: dict[str, Builder] = {"cube-cross": partial(by_msquare, binary, "cube-cross")}
    for colors in [*OTHER_COLORS, whole["colors"]]:
        builders[colors] = partial(by_msquare, binary, {**whole, "colors": colors})
    if twsearch:
        # It adds each move's inverse itself, and with -q no other power.
        one_way = {**whole, "moves": whole["moves"][::2]}
        file = write_for_twsearch(one_way, folder / "loopover.tws")
        builders["twsearch"] = partial(by_twsearch, twsearch, "-q", file)
    builds = alternate(builders, ROUNDS)

    print("\npositions              count  seconds  peak MB  times as long as the row above")
    above: list[float] = []
    for name, runs in builds.items():
        seconds, peak = [run.seconds for run in runs], max(run.peak_mb for run in runs)
        print(
            f"{name:16}{sum(runs[0].depth_counts):12,}{median(seconds):9.3f}{peak:9.1f}"
            f"  {ratio(seconds, above) if above else ''}"
        )
        assert peak < PEAK_MB, "the peak is past its bound"
        above = seconds
    assert builds["cube-cross"][0].depth_counts == PUBLISHED["cube_cross"]["54"]
    same = builds[whole["colors"]] + builds.get("twsearch", [])
    assert all(run.depth_counts == same[0].depth_counts for run in same), same
