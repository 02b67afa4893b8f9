"""The benchmark's output: Markdown tables, as docs/performance.md has them."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median

from rounds import ratio

# Added to a contender's name for the same work on the baseline binary.
BASELINE = " (baseline)"


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print()
    for row in [header, ["---"] * len(header), *rows]:
        print(f"| {' | '.join(row)} |", flush=True)


def print_changes(unit: str, decimals: int, figures: Mapping[str, Sequence[float]]) -> None:
    """Sets each contender that also ran on the baseline beside that run."""
    rows = [
        [name, *(f"{median(side):,.{decimals}f}" for side in (before, now)), ratio(now, before)]
        for name, now in figures.items()
        if (before := figures.get(name + BASELINE))
    ]
    if rows:
        print_table([unit, "baseline", "now", "now ÷ baseline"], rows)
