"""What the drills share: the binary, waiting, and clients that misbehave."""

import os
import socket
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from pathlib import Path

from launcher import HOST, TIMEOUT, Server

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("MSQUARE_BIN", ROOT / "target/release/msquare"))
QUESTION = b'{"target":[2,6,8,4,5,7,3,1]}'
ANSWER = b'{"steps":7,"moves":"BCABCCB"}'
SENDING_SECONDS = 5


def wait_until(holds: Callable[[], object], what: str) -> float:
    """Returns the seconds waited."""
    began = time.monotonic()
    while not holds():
        assert time.monotonic() - began < TIMEOUT, f"waited in vain for {what}"
        time.sleep(0.05)
    return time.monotonic() - began


def wait_until_idle(server: Server) -> None:
    def is_idle() -> bool:
        before = server.cpu_seconds()
        time.sleep(0.2)
        return server.cpu_seconds() - before < 0.015

    wait_until(is_idle, "the server to come to rest")


def check_answers(server: Server) -> float:
    """Returns the seconds that a probe and a single solve took, each on a new connection."""
    began = time.monotonic()
    server.call("/healthz")
    assert server.call("/solve", QUESTION) == ANSWER
    return time.monotonic() - began


def request(path: str, body: bytes = b"") -> bytes:
    """A POST of `body`, or with none a GET."""
    line = f"{'POST' if body else 'GET'} {path} HTTP/1.1"
    return f"{line}\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


def read_response(connection: socket.socket) -> tuple[int, bytes]:
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.read()


def open_socket(server: Server) -> socket.socket:
    return socket.create_connection((HOST, server.port), timeout=TIMEOUT)


@contextmanager
def held_open(server: Server, count: int, sent: bytes = b"") -> Iterator[list[socket.socket]]:
    with ExitStack() as stack:
        connections = [stack.enter_context(open_socket(server)) for _ in range(count)]
        for connection in connections:
            connection.sendall(sent)
        yield connections


def send_what_fits(streams: Mapping[socket.socket, bytes]) -> None:
    """Sends on each connection as much as the server takes in a few seconds."""
    unsent = {connection: memoryview(stream) for connection, stream in streams.items()}
    for connection in unsent:
        # Or the clients' own buffers could use up the memory that the kernel allows TCP.
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 << 10)
        connection.setblocking(False)
    end = time.monotonic() + SENDING_SECONDS
    while any(unsent.values()) and time.monotonic() < end:
        for connection, rest in unsent.items():
            try:
                unsent[connection] = rest[connection.send(rest) :]
            except BlockingIOError:
                pass
            except ConnectionError:
                unsent[connection] = rest[:0]
        time.sleep(0.01)


@contextmanager
def never_reading(server: Server, streams: Sequence[bytes]) -> Iterator[list[socket.socket]]:
    with ExitStack() as stack:
        connections = {stack.enter_context(socket.socket()): stream for stream in streams}
        for connection in connections:
            # With a small buffer here, answers pile up on the server's side.
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 10)
            connection.connect((HOST, server.port))
        send_what_fits(connections)
        yield list(connections)


@contextmanager
def in_background(clients: Sequence[Callable[[threading.Event], None]]) -> Iterator[None]:
    """Calls each client over and over until the block ends, which sets the event it is given."""
    done = threading.Event()

    def repeat(client: Callable[[threading.Event], None]) -> None:
        while not done.is_set():
            client(done)

    with ThreadPoolExecutor(len(clients)) as pool:
        running = [pool.submit(repeat, client) for client in clients]
        try:
            yield
        finally:
            done.set()
            for client in running:
                client.result()
