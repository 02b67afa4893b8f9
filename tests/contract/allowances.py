"""The only Schemathesis findings that are let pass, each with its reason."""

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if isinstance(failure, RejectedPositiveData) and response.status_code == 422:
        return not schema_cannot_state(response.json(), case)
    if isinstance(failure, AcceptedNegativeData) and case.path == "/solve/batch":
        # A faulty request spoils only its own slot, so the call as a whole succeeds.
        return response.json()["failed"] == 0
    return True


def schema_cannot_state(problem, case):
    if problem["code"] == "invalid_moves":
        # Move strings are text in either case, with or without separators.
        return True
    if problem["code"] == "invalid_board" and "pointer" in problem:
        # Text has no schema, and uniqueItems cannot see a tile repeated in another row.
        board = case.body[problem["pointer"][1:]]
        return isinstance(board, str) or isinstance(board[0], list)
    if problem.get("parameter") in ("start", "target"):
        # These are text boards too, and parameters cannot be tied to one another: /solve needs
        # at least one of them, and /scramble at most one.
        return True
    if problem.get("parameter") == "count" and "steps" in case.query:
        # Nor can count be tied to the number of boards at that distance.
        return "only" in problem["detail"]
    return False
