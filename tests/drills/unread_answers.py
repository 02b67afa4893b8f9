"""Clients that ask for much and read nothing."""

import socket
from collections import Counter
from http.client import HTTPResponse

import batch_bodies
from harness import BINARY, never_reading, request, wait_until_idle
from launcher import PATIENCE, Server, compact, msquare
from memory_bound import metered

import puzzles

CONNECTIONS = 1000
MOST_MOVES = 5000


def first_status(connection: socket.socket) -> int:
    connection.settimeout(PATIENCE)
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status


def large_answers(server: Server) -> dict[str, bytes]:
    """Requests for the largest answer of each route."""
    puzzle = server.ask("/puzzle")
    far = server.ask(f"/scramble?steps={puzzle['diameter'] * 9 // 10}&count=8&seed=1")["results"]
    questions = [compact({"target": result["target"]}) for result in far]
    most_solved = max(questions, key=lambda question: len(server.call("/solutions", question)))
    moves = " ".join([puzzle["moves"][0]["name"]] * MOST_MOVES)
    return {
        "trace": request("/apply", compact({"moves": moves, "trace": True})),
        "solutions": request("/solutions", most_solved),
        "scramble": request("/scramble?count=1000"),
        "batch": request("/solve/batch", batch_bodies.faulty(2000)),
        # Small answers add up in the kernel's buffers.
        "pipelined": request("/puzzle") * 1000,
    }


def unread_answers() -> None:
    """1,000 clients that do not read: the stated bound holds, by puzzle and route"""
    fits = []
    for title, puzzle, routes in [
        ("8 cells", None, ["trace", "scramble", "batch", "pipelined"]),
        ("12 cells", puzzles.lx(12), ["trace", "solutions"]),
        ("64 cells", puzzles.two_rings(), ["trace", "solutions", "scramble"]),
    ]:
        with msquare(BINARY, puzzle=puzzle) as server:
            requests = large_answers(server)
            fits += [leave_unread(server, f"{title}, {name}", requests[name]) for name in routes]
    assert all(fits)


def leave_unread(server: Server, title: str, stream: bytes) -> bool:
    wait_until_idle(server)
    with (
        metered(server, CONNECTIONS) as peaks,
        never_reading(server, [stream] * CONNECTIONS) as connections,
    ):
        statuses = Counter(map(first_status, connections))
        wait_until_idle(server)
        server.call("/healthz")
    print(f"  {title}: {peaks}, {dict(statuses)}")
    assert 200 in statuses and set(statuses) <= {200, 503}
    return peaks.fit()
