"""Seeded bodies to post, each with its right answer."""

import random
from collections.abc import Mapping

import textbook
from launcher import Server, compact

from puzzles import moved, results_of

Answers = Mapping[bytes, object]

MAGIC_BOARDS = 40_320
BATCH = 10_000
IN_LETTERS = 2000
CUBE_SCRAMBLE_MOVES = 25


def solution(path: str) -> object:
    return {"steps": len(path), "moves": path}


def magic_squares() -> Answers:
    """Every target, shuffled."""
    shuffled = random.Random(1).sample(list(textbook.magic_paths().items()), MAGIC_BOARDS)
    return {compact({"target": board}): solution(path) for board, path in shuffled}


def in_batches(singles: Answers) -> Answers:
    bodies = list(singles)
    batches = {}
    for end in range(BATCH, len(bodies), BATCH):
        batch = bodies[end - BATCH : end]
        results = [{"solution": singles[body]} for body in batch]
        batches[b'{"requests":[%b]}' % b",".join(batch)] = {"failed": 0, "results": results}
    return batches


def eight_puzzles() -> Answers:
    """As many starts as Magic Squares has targets, drawn evenly from those with a solution."""
    goal = textbook.EIGHT_PUZZLE_GOAL
    starts = random.Random(1).sample(list(textbook.eight_puzzle_distances(goal)), MAGIC_BOARDS)
    return {
        compact({"start": start}): solution(textbook.eight_puzzle_path(start, goal))
        for start in starts
    }


def eight_puzzle_pairs() -> Answers:
    """As many pairs with a solution. Each is one for a target in order, renamed at random."""
    draw = random.Random(1)
    answers = []
    for blank in range(9):
        target = (*range(1, blank + 1), 0, *range(blank + 1, 9))
        for start in draw.sample(list(textbook.eight_puzzle_distances(target)), MAGIC_BOARDS // 9):
            names = [0, *draw.sample(range(1, 9), 8)]
            pair = {"start": [names[t] for t in start], "target": [names[t] for t in target]}
            answers.append((compact(pair), solution(textbook.eight_puzzle_path(start, target))))
    return dict(draw.sample(answers, len(answers)))


def patterns() -> Answers:
    """
    A start has 2 to 6 letters, each once and its other cells drawn evenly from them, shuffled.
    Its target is another shuffle of it, and every second target has `?` in 1 to 4 random cells.
    """
    draw = random.Random(1)
    answers = {}
    for index in range(IN_LETTERS):
        letters = "RGBYWO"[: draw.randint(2, 6)]
        tiles = [*letters, *draw.choices(letters, k=8 - len(letters))]
        start, goal = "".join(draw.sample(tiles, 8)), draw.sample(tiles, 8)
        wildcards = draw.sample(range(8), draw.randint(1, 4) if index % 2 else 0)
        target = "".join("?" if cell in wildcards else goal[cell] for cell in range(8))
        body = compact({"start": start, "target": target})
        answers[body] = solution(textbook.magic_pattern_path(start, target))
    return answers


def cubes(server: Server) -> Answers:
    """
    Scrambled pocket cubes, each in its own colours. The answer is the server's for the same cube
    in numbers, played here to see that it solves.
    """
    moves, solved = results_of(server.ask("/puzzle")), tuple(range(1, 25))
    draw = random.Random(1)
    answers = {}
    for _ in range(IN_LETTERS):
        board = moved(solved, *draw.choices(list(moves.values()), k=CUBE_SCRAMBLE_MOVES))
        answer = server.ask("/solve", {"start": board})
        assert moved(board, *(moves[name] for name in answer["moves"].split())) == solved
        stickers = "".join(color * 4 for color in draw.sample("WRGYOB", 6))
        answers[compact({"start": "".join(moved(stickers, board))})] = answer
    return answers
