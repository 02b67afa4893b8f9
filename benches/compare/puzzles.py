"""Puzzle files that are not built in. The drills use these too."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

Puzzle = dict[str, Any]
Tile = TypeVar("Tile")

# The cells are the stickers of puzzles/pocket-cube.json.
FACE_TURNS = {
    "U": "(1 2 4 3)(5 9 17 21)(6 10 18 22)",
    "R": "(5 6 8 7)(2 23 14 10)(4 21 16 12)",
    "F": "(9 10 12 11)(3 5 14 20)(4 7 13 18)",
    "D": "(13 14 16 15)(7 23 19 11)(8 24 20 12)",
    "L": "(17 18 20 19)(1 9 13 24)(3 11 15 22)",
    "B": "(21 22 24 23)(1 19 16 6)(2 17 15 8)",
}
SLIDES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
LAYOUT_3X4 = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]


def from_results(name: str, results: Mapping[str, Sequence[int]]) -> Puzzle:
    return {"name": name, "moves": [{"name": move, "result": results[move]} for move in results]}


def results_of(puzzle: Puzzle) -> dict[str, Sequence[int]]:
    return {move["name"]: move["result"] for move in puzzle["moves"]}


def moved(board: Sequence[Tile], *results: Sequence[int]) -> Sequence[Tile]:
    for result in results:
        board = tuple([board[cell - 1] for cell in result])
    return board


def pancake(cells: int) -> Puzzle:
    tiles = list(range(1, cells + 1))
    flips = {f"F{count}": tiles[:count][::-1] + tiles[count:] for count in tiles[1:]}
    return from_results("pancake", flips)


def lx(cells: int) -> Puzzle:
    """Long solutions, and names of the greatest length, make for large answers."""
    tiles = list(range(1, cells + 1))
    return from_results("lx", {"LeftTurn": [*tiles[1:], 1], "Exchange": [2, 1, *tiles[2:]]})


def cube_corners() -> Puzzle:
    moves = []
    for face, cycles in FACE_TURNS.items():
        moves += [
            {"name": face, "cycles": cycles},
            {"name": f"{face}2", "sequence": f"{face} {face}"},
            {"name": f"{face}'", "sequence": f"{face}2 {face}"},
        ]
    return {"name": "corners", "moves": moves}


def sliding_3x4() -> Puzzle:
    moves = [{"name": name, "slide": offset} for name, offset in SLIDES.items()]
    return {"name": "11-puzzle", "layout": LAYOUT_3X4, "moves": moves}


def loopover_3x4(goals: Sequence[str]) -> Puzzle:
    """Rows and columns shift. With six colours, each goal has 720 recolourings."""
    lines = [*LAYOUT_3X4, *zip(*LAYOUT_3X4, strict=True)]
    return {
        "name": "loopover",
        "layout": LAYOUT_3X4,
        "colors": "AABBCCDDEEFF",
        "goals": goals,
        "any_colors": True,
        "colors_only": True,
        "moves": [
            {"name": name, "cycles": [line]} for name, line in zip("ABCDEFG", lines, strict=True)
        ],
    }
