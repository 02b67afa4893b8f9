"""Where Schemathesis is told more than the description says, each place with its reason."""

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData


@schemathesis.hook
def before_load_schema(context, raw_schema):
    # Left out of the description, where it makes generators use sets. Without it, only one
    # random list in 400 would be a board, and the answers would go untested.
    raw_schema["components"]["schemas"]["Board"]["uniqueItems"] = True


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if isinstance(failure, RejectedPositiveData) and response.status_code == 422:
        return not schema_cannot_state(response.json(), case)
    if isinstance(failure, AcceptedNegativeData) and case.path == "/solve/batch":
        # A faulty request spoils only its own slot, so the call as a whole succeeds.
        return response.json()["failed"] == 0
    return True


def schema_cannot_state(problem, case):
    given = (case.body if case.method == "POST" else case.query) or {}
    field = problem.get("parameter") or problem.get("pointer", "").removeprefix("/")
    boards = [name for name in ("start", "target") if given.get(name) is not None]

    match problem["code"], case.path:
        case "invalid_moves", _:
            # Move names are text in either case, with or without separators.
            return field.partition("/")[0] == "moves"
        case "invalid_board", _:
            return field in boards and is_text_or_rows_with_a_repeat(given[field])
        case "invalid_request", _ if field in boards and given[field] == "":
            # Empty text is no board either, but a query parameter gets this code for it.
            return True
        case "invalid_request", "/solve" | "/solutions" | "/verify":
            # "At least one board" needs `not`, which crashes OpenAPI Generator.
            return not boards
        case "invalid_request", "/scramble":
            # A parameter cannot be tied to another: at most one board may be given, and count
            # may not pass the number of boards at the distance.
            too_few = field == "count" and "steps" in given and "only" in problem["detail"]
            return len(boards) == 2 or too_few
    return False


def is_text_or_rows_with_a_repeat(board):
    if isinstance(board, str):
        # The forms of text and patterns have no schema.
        return True
    tiles = [tile for row in board if isinstance(row, list) for tile in row]
    return len(set(tiles)) < len(tiles)
