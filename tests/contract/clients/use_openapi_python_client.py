"""Calls the server at the given URL through the client from openapi-python-client."""

import sys

from msquare_httpx import Client
from msquare_httpx.api.questions import scramble, solve, solve_batch
from msquare_httpx.models import BatchRequest, Problem, Question

client = Client(base_url=sys.argv[1])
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

print("the client solved a board and read an error")
