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
    boards = {name: given[name] for name in ("start", "target") if given.get(name) is not None}
    has_text = any(isinstance(board, str) for board in boards.values())

    match problem["code"], case.path:
        case "invalid_moves", _:
            # Move names are text in either case, with or without separators.
            return field.partition("/")[0] in ("moves", "scramble")
        case "invalid_board", _:
            # Text has no schema, and a pattern in it may not suit the other board.
            return field in boards and (has_text or is_faulty_rows(boards[field]))
        case "invalid_request", _ if given.get(field) == "":
            # Empty text is no board either, but a query parameter gets this code for it.
            return True
        case "invalid_request", _ if field == "rotate":
            # All puzzles share the field, and only one with rotations takes true.
            return given["rotate"] in (True, "true")
        case "invalid_request", "/solve" | "/solutions" | "/verify":
            # "At least one board" needs `not`, which crashes OpenAPI Generator.
            return not boards
        case "invalid_request", "/scramble" if field == "to_goal":
            # Only a puzzle with a table of positions takes it, and never beside a board.
            return given["to_goal"] in (True, "true")
        case "invalid_request", "/scramble":
            # Parameters cannot be tied to one another. At most one board may be given, steps or
            # a pattern leave fewer boards to count, and a pattern has a lesser greatest distance.
            return (
                len(boards) == 2
                or (field == "count" and "only" in problem["detail"])
                or (field == "steps" and "target" in boards and "away" in problem["detail"])
            )
    return False


def is_faulty_rows(board):
    # A schema cannot see across rows, whose lengths differ from puzzle to puzzle.
    if not all(isinstance(row, list) for row in board):
        return False
    return [len(row) for row in board] != [4, 4] or sorted(sum(board, [])) != list(range(1, 9))
