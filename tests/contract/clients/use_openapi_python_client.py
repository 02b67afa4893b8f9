"""Calls Magic Squares and a puzzle with goals through the client from openapi-python-client."""

import sys
from types import NoneType

from msquare_httpx import Client
from msquare_httpx.api.questions import scramble, solve, solve_batch
from msquare_httpx.models import BatchRequest, Problem, Question
from msquare_httpx.types import UNSET

client, with_goals = (Client(base_url=url) for url in sys.argv[1:])
sample = Question(target=[2, 6, 8, 4, 5, 7, 3, 1])
faulty = Question(target="26845733")

solution = solve.sync(client=client, body=sample)
assert (solution.steps, solution.moves) == (7, "BCABCCB"), solution

problem = solve.sync(client=client, body=faulty)
assert isinstance(problem, Problem), problem
assert (problem.status, problem.code, problem.pointer) == (422, "invalid_board", "/target"), problem

first, second = solve_batch.sync(client=client, body=BatchRequest([sample, faulty])).results
assert (first.solution, second.error.code) == (solution, "invalid_board"), (first, second)

drawn = scramble.sync(client=client, steps=9, seed=2**53 - 1)
assert (drawn.seed, drawn.results[0].steps) == (2**53 - 1, 9), drawn

for server, wanted, kinds in [
    (client, UNSET, (list, list)),
    (client, "RRRRGGGG", (str, str)),
    (with_goals, UNSET, (str, NoneType)),
]:
    drawn = scramble.sync(client=server, steps=4, target=wanted).results[0]
    assert (type(drawn.start), type(drawn.target)) == kinds, drawn
    again = solve.sync(client=server, body=Question(start=drawn.start, target=drawn.target))
    assert again.moves == drawn.moves, (drawn, again)

print("the client solved a board, sent drawn ones back and read an error")
