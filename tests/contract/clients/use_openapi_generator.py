"""Calls Magic Squares and a puzzle with goals through OpenAPI Generator's Python client."""

import sys

from msquare_client import (
    ApiClient,
    ApiException,
    ApplyRequest,
    BoardInput,
    Configuration,
    MovesInput,
    Problem,
    Question,
    QuestionsApi,
)
from pydantic import ValidationError

api, with_goals = (QuestionsApi(ApiClient(Configuration(host=url))) for url in sys.argv[1:])
target = [2, 6, 8, 4, 5, 7, 3, 1]

solution = api.solve(Question(target=BoardInput(target)))
assert (solution.steps, solution.moves) == (7, "BCABCCB"), solution

board: list[int] = api.apply_moves(ApplyRequest(moves=MovesInput(solution.moves))).board
assert board == target, board

for wanted, start in [(None, [1, 2, 3, 4, 5, 6, 7, 8]), ("RRRRGGGG", "GRGRRGRG")]:
    drawn = api.scramble(steps=4, seed=1, target=wanted).results[0]
    assert drawn.start.actual_instance == start, drawn
    assert api.solve(Question(start=drawn.start, target=drawn.target)).moves == drawn.moves, drawn

drawn = with_goals.scramble(steps=4).results[0]
assert drawn.target is None, drawn
assert with_goals.solve(Question(start=drawn.start, target=drawn.target)).moves == drawn.moves

try:
    api.solve(Question(target=BoardInput("26845733")))
except ApiException as error:
    problem = error.data
else:
    sys.exit("a repeated tile was accepted")
assert isinstance(problem, Problem), problem
assert (problem.status, problem.code, problem.pointer) == (422, "invalid_board", "/target"), problem

misspelt = Question.model_validate({"strat": BoardInput("41236785"), "target": BoardInput(target)})
assert api.solve(misspelt) == solution, "the misspelt start was not dropped"

try:
    api.solve(Question(target=BoardInput([2, 6, 8])))
except ValidationError:
    pass
else:
    sys.exit("a short board was accepted")

print("the client solved a board, sent drawn ones back and read an error")
