"""Contenders take turns and are compared round by round, as a machine's speed drifts."""

from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import TypeVar

Figure = TypeVar("Figure")


def alternate(
    contenders: Mapping[str, Callable[[], Figure]], rounds: int
) -> dict[str, list[Figure]]:
    figures: dict[str, list[Figure]] = {name: [] for name in contenders}
    for turn in range(rounds):
        for name in list(contenders)[:: -1 if turn % 2 else 1]:
            figures[name].append(contenders[name]())
    return figures


def ratio(numerators: Sequence[float], denominators: Sequence[float]) -> str:
    """The median of the rounds' own ratios, and their range."""
    each = [above / below for above, below in zip(numerators, denominators, strict=True)]
    return f"{median(each):.2f} ({min(each):.2f} to {max(each):.2f})"
