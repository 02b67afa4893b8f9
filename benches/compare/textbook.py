"""Magic Squares by a plain breadth-first search, to check answers with."""

import random
from collections.abc import Sequence
from functools import cache

from launcher import compact

from puzzles import moved

MOVES = {
    "A": (8, 7, 6, 5, 4, 3, 2, 1),
    "B": (4, 1, 2, 3, 6, 7, 8, 5),
    "C": (1, 7, 2, 4, 5, 3, 6, 8),
}


@cache
def paths() -> list[tuple[Sequence[int], str]]:
    """Every board with its moves: the shortest first, and those in move order."""
    queue: list[tuple[Sequence[int], str]] = [(tuple(range(1, 9)), "")]
    seen = {queue[0][0]}
    for board, path in queue:
        for name, result in MOVES.items():
            if (after := moved(board, result)) not in seen:
                seen.add(after)
                queue.append((after, path + name))
    return queue


def solution(path: str) -> object:
    return {"steps": len(path), "moves": path}


def plain_answers() -> dict[bytes, object]:
    """Every target, shuffled."""
    shuffled = random.Random(1).sample(paths(), len(paths()))
    return {compact({"target": board}): solution(path) for board, path in shuffled}


def pattern_answer(start: str, target: str) -> object:
    wanted = [(cell, tile) for cell, tile in enumerate(target) if tile != "?"]
    for board, path in paths():
        for cell, tile in wanted:
            if start[board[cell] - 1] != tile:
                break
        else:
            return solution(path)
    raise ValueError(f"{start} cannot match {target}")
