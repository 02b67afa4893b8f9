"""Questions in letters beside plain solves on the same puzzle."""

import random
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import textbook
from launcher import Server, compact, msquare
from race import ON_SERVER_CORE, Contender, race

from puzzles import moved, results_of

QUESTIONS = 2000
CUBE_SCRAMBLE_MOVES = 25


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


def cubes(server: Server) -> dict[str, dict[bytes, object]]:
    """
    The same scrambled cubes as numbers, as moves, as letters held in any of the 24 ways, and so in
    other colours. No move turns the whole cube, so all have one answer. It is the server's, played
    here to see that it solves.
    """
    puzzle = server.ask("/puzzle")
    moves, solved = results_of(puzzle), tuple(range(1, 25))
    draw = random.Random(1)
    forms: dict[str, dict[bytes, object]] = defaultdict(dict)
    for _ in range(QUESTIONS):
        scramble = cube_scramble(draw)
        board = moved(solved, *(moves[name] for name in scramble))
        answer = server.ask("/solve", {"start": board})
        assert moved(board, *(moves[name] for name in answer["moves"].split())) == solved
        goal: list[str] = list(filter(str.isalpha, draw.choice(puzzle["goals"])))
        letters = "".join(moved(goal, board))
        colors = str.maketrans("URFDLB", "".join(draw.sample("WRGYOB", 6)))
        forms["plain"][compact({"start": board})] = answer
        forms["letters"][compact({"start": letters})] = answer
        forms["own colours"][compact({"start": letters.translate(colors)})] = answer
        forms["scramble"][compact({"scramble": " ".join(scramble)})] = answer
    return forms


def cube_scramble(draw: random.Random) -> list[str]:
    """No face is turned twice in a row."""
    face, names = "", []
    for _ in range(CUBE_SCRAMBLE_MOVES):
        face = draw.choice("URF".replace(face, ""))
        names.append(face + draw.choice(["", "2", "'"]))
    return names


def compare(binary: Path, baseline: Path | None, rounds: int, seconds: int) -> None:
    with ExitStack() as servers:
        server = servers.enter_context(msquare(binary, under=ON_SERVER_CORE))
        patterns = magic_squares_patterns()
        contenders = {
            "plain": Contender(server, textbook.plain_answers()),
            "patterns": Contender(server, patterns),
        }
        if baseline:
            server = servers.enter_context(msquare(baseline, under=ON_SERVER_CORE))
            contenders["their baseline"] = Contender(server, patterns)
        race("Magic Squares", contenders, rounds, seconds)
    with msquare(binary, puzzle="pocket-cube", under=ON_SERVER_CORE) as server:
        contenders = {form: Contender(server, answers) for form, answers in cubes(server).items()}
        race("pocket cube", contenders, rounds, seconds)
