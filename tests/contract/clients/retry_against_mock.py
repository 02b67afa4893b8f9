"""Runs the given program against a mock on loopback that starts late, and then fails twice."""

import json
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from pathlib import Path

RESTART_SECONDS = 1
RETRY_AFTER = 2
OVERLOADED = {"title": "Service Unavailable", "status": 503, "code": "overloaded", "detail": ""}
SOLVED = {"steps": 7, "moves": "BCABCCB"}
REPLIES = [
    (504, {"Content-Type": "text/html"}, "<h1>504 Gateway Time-out</h1>"),
    (503, {"Retry-After": str(RETRY_AFTER)}, json.dumps(OVERLOADED)),
    (200, {"Content-Type": "application/json"}, json.dumps(SOLVED)),
]
arrivals: list[float] = []
bodies: set[bytes] = set()


class Mock(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        arrivals.append(time.monotonic())
        bodies.add(self.rfile.read(int(self.headers["Content-Length"])))
        status, headers, body = REPLIES[len(arrivals) - 1]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())


def restart() -> None:
    time.sleep(RESTART_SECONDS)
    server.server_activate()
    server.serve_forever()


# A port that is bound but not yet listening refuses connections, as during a restart.
server = HTTPServer(("127.0.0.1", 0), Mock, bind_and_activate=False)
server.server_bind()
import_module("msquare_client")  # The import is slow, and must not use up the restart.
threading.Thread(target=restart, daemon=True).start()
exec(Path(sys.argv[1]).read_text().replace("localhost:8080", f"127.0.0.1:{server.server_port}"), {})

_, refused, answered = arrivals
assert answered - refused >= RETRY_AFTER, arrivals
assert len(bodies) == 1, bodies
print("the client outlasted a restart, waited as it was told, and sent the same call again")
