"""Batches, ordinary and as costly as the limits allow."""

import itertools
import json
from collections.abc import Iterator

MAX_BYTES = 16 << 20
MAX_REQUESTS = 50_000


def ordinary(count: int) -> bytes:
    boards = itertools.islice(itertools.cycle(itertools.permutations(range(1, 9))), count)
    return json.dumps({"requests": [{"target": board} for board in boards]}).encode()


def faulty(count: int) -> bytes:
    """Short questions with long error messages: the most answer for the least body."""
    return json.dumps({"requests": [{"target": "2684 1375"}] * count}).encode()


def filled(before: bytes, filler: bytes, after: bytes) -> bytes:
    return before + filler * ((MAX_BYTES - len(before + after)) // len(filler)) + after


def largest() -> Iterator[tuple[str, bytes, int]]:
    """Bodies at the limits, each with a name and the status that it should get."""
    yield "valid boards", ordinary(MAX_REQUESTS).ljust(MAX_BYTES), 200
    # An escape makes the parser copy the text.
    escaped = [{"target": "2684 1375\t".ljust(318)}] * MAX_REQUESTS
    yield "faulty boards", json.dumps({"requests": escaped}).encode().ljust(MAX_BYTES), 200
    yield "short faulty boards", faulty(MAX_REQUESTS), 200
    yield "one huge board", filled(b'{"requests":[{"target":"\\t', b"1 ", b'"}]}'), 200
    yield "millions of requests", filled(b'{"requests":[', b"{},", b"{}]}"), 413
    # These three grow when they are decoded, or quoted in an error.
    yield "not UTF-8", filled(b'{"requests":[{"target":"\\t', b"\xff", b'"}]}'), 400
    wide = {"requests": [{"target": "\t" + "\u4e00" * 148}] * MAX_REQUESTS}
    yield "UTF-16", json.dumps(wide, ensure_ascii=False).encode("utf-16"), 200
    yield "text for a list", filled(b'{"requests":"', b"\x7f", b'"}'), 422
    yield "one huge field name", filled(b'{"\\t', b"x", b'":1}'), 422
