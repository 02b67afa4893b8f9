"""The kernel enlarges the receive buffer of a connection that has once been fast."""

import batch_bodies
from harness import BINARY, held_open, read_response, request, send_what_fits
from launcher import msquare
from memory_bound import metered

CONNECTIONS = 300
FIRST_BODY_BYTES = 4 << 20


def reused_connections() -> None:
    """300 clients each have a large batch answered, and then stall in another"""
    batch = batch_bodies.ordinary(1)
    first = request("/solve/batch", batch.ljust(FIRST_BODY_BYTES))
    unfinished = request("/solve/batch", batch.ljust(batch_bodies.MAX_BYTES))[:-1]
    with msquare(BINARY) as server, held_open(server, CONNECTIONS) as connections:
        for connection in connections:
            connection.sendall(first)
            assert read_response(connection)[0] == 200
        with metered(server, CONNECTIONS) as peaks:
            send_what_fits(dict.fromkeys(connections, unfinished))
    print(f"  {peaks}")
    assert peaks.fit()
