"""Questions in letters beside plain solves on the same puzzle."""

import random
from pathlib import Path

import textbook
from launcher import Server, compact, msquare
from race import ON_SERVER_CORE, Contender, race

from puzzles import moved, results_of

QUESTIONS = 2000
CUBE_SHUFFLE_MOVES = 100


def magic_squares_patterns() -> dict[bytes, object]:
    """
    A start has 2 to 6 letters, each once and its other cells drawn evenly from them, shuffled.
    Its target is another shuffle of it, and every second target has `?` in 1 to 4 random cells.
    """
    draw = random.Random(1)
    answers = {}
    for index in range(QUESTIONS):
        letters = "RGBYWO"[: draw.randint(2, 6)]
        tiles = [*letters, *draw.choices(letters, k=8 - len(letters))]
        start, goal = "".join(draw.sample(tiles, 8)), draw.sample(tiles, 8)
        open_cells = draw.sample(range(8), draw.randint(1, 4) if index % 2 else 0)
        target = "".join("?" if cell in open_cells else goal[cell] for cell in range(8))
        body = compact({"start": start, "target": target})
        answers[body] = textbook.pattern_answer(start, target)
    return answers


def cubes(server: Server) -> tuple[dict[bytes, object], dict[bytes, object]]:
    """
    The same shuffled cubes as numbers, and as letters held in any of the 24 ways. No move turns
    the whole cube, so both have one answer. It is the server's, played here to see that it solves.
    """
    puzzle = server.ask("/puzzle")
    moves, solved = results_of(puzzle), tuple(range(1, 25))
    draw = random.Random(1)
    numbers, letters = {}, {}
    for _ in range(QUESTIONS):
        board = moved(solved, *draw.choices(list(moves.values()), k=CUBE_SHUFFLE_MOVES))
        answer = server.ask("/solve", {"start": board})
        assert moved(board, *(moves[name] for name in answer["moves"].split())) == solved
        goal: list[str] = list(filter(str.isalpha, draw.choice(puzzle["goals"])))
        numbers[compact({"start": board})] = answer
        letters[compact({"start": "".join(moved(goal, board))})] = answer
    return numbers, letters


def compare(binary: Path, rounds: int, seconds: int) -> None:
    with msquare(binary, under=ON_SERVER_CORE) as server:
        plain = Contender(server, textbook.plain_answers())
        patterns = Contender(server, magic_squares_patterns())
        race("Magic Squares", {"plain": plain, "patterns": patterns}, rounds, seconds)
    with msquare(binary, puzzle="pocket-cube", under=ON_SERVER_CORE) as server:
        plain, letters = (Contender(server, answers) for answers in cubes(server))
        race("pocket cube", {"plain": plain, "letters": letters}, rounds, seconds)
