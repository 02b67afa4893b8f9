"""Plain breadth-first searches, to check answers with."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from puzzles import SLIDES, moved

Board = Sequence[int]

MAGIC_MOVES = {
    "A": (8, 7, 6, 5, 4, 3, 2, 1),
    "B": (4, 1, 2, 3, 6, 7, 8, 5),
    "C": (1, 7, 2, 4, 5, 3, 6, 8),
}
EIGHT_PUZZLE_GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def bfs(start: Board, moves: Callable[[Board], Iterable[tuple[str, Board]]]) -> dict[Board, str]:
    """Every board with its path from `start`: the shortest first, and those in move order."""
    paths, queue = {start: ""}, [start]
    for board in queue:
        for name, after in moves(board):
            if after not in paths:
                paths[after] = paths[board] + name
                queue.append(after)
    return paths


def magic_moves(board: Board) -> Iterator[tuple[str, Board]]:
    return ((name, moved(board, result)) for name, result in MAGIC_MOVES.items())


@cache
def magic_paths() -> dict[Board, str]:
    return bfs(tuple(range(1, 9)), magic_moves)


def magic_pattern_path(start: str, target: str) -> str:
    wanted = [(cell, tile) for cell, tile in enumerate(target) if tile != "?"]
    for board, path in magic_paths().items():
        for cell, tile in wanted:
            if start[board[cell] - 1] != tile:
                break
        else:
            return path
    raise ValueError(f"{start} cannot match {target}")


def slides(board: Board) -> Iterator[tuple[str, Board]]:
    blank = board.index(0)
    for name, (down, right) in SLIDES.items():
        row, column = blank // 3 + down, blank % 3 + right
        if 0 <= row < 3 and 0 <= column < 3:
            tiles, cell = list(board), row * 3 + column
            tiles[blank], tiles[cell] = tiles[cell], 0
            yield name, tuple(tiles)


@cache
def eight_puzzle_distances(goal: Board) -> dict[Board, int]:
    """Every slide has an opposite, so the distance from the goal is the distance to it."""
    return {board: len(path) for board, path in bfs(goal, slides).items()}


def eight_puzzle_path(board: Board, goal: Board) -> str:
    """Takes the first slide that leads nearer to the goal, until it is there."""
    distances, path = eight_puzzle_distances(goal), ""
    while distance := distances[board]:
        name, board = next(slide for slide in slides(board) if distances[slide[1]] < distance)
        path += name
    return path
