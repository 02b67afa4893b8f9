"""Batches, ordinary and as costly as the limits allow."""

import itertools
import json
from collections.abc import Sequence

from launcher import compact

MAX_BYTES = 16 << 20
MAX_REQUESTS = 50_000


def of(requests: Sequence[object]) -> bytes:
    return compact({"requests": requests})


def ordinary(count: int) -> bytes:
    boards = itertools.islice(itertools.cycle(itertools.permutations(range(1, 9))), count)
    return of([{"target": board} for board in boards])


def faulty(count: int) -> bytes:
    """Short questions with long error messages give the most answer for the least body."""
    return of([{"target": "2684 1375"}] * count)


def filled(before: bytes, filler: bytes, after: bytes) -> bytes:
    return before + filler * ((MAX_BYTES - len(before + after)) // len(filler)) + after


def largest() -> list[tuple[bytes, int]]:
    """Bodies at the limits, each with the status that it should get."""
    # A parser copies text that has an escape, and a message that quotes DEL makes it six times as
    # long. Chinese grows by half from UTF-16 to UTF-8.
    escaped = [{"target": "2684 1375\t".ljust(318)}] * MAX_REQUESTS
    wide = {"requests": [{"target": "\u4e00" * 80}] * MAX_REQUESTS}
    return [
        (ordinary(MAX_REQUESTS).ljust(MAX_BYTES), 200),
        (of(escaped).ljust(MAX_BYTES), 200),
        (json.dumps(wide, ensure_ascii=False).ljust(MAX_BYTES // 2 - 1).encode("utf-16"), 200),
        (filled(b'{"requests":[{"rotate":"', b"\x7f", b'"}]}'), 200),
        (filled(b'{"requests":[{"target":"\\t', b"1 ", b'"}]}'), 200),
        (filled(b'{"requests":[{"scramble":[', b'"A",', b'"A"]}]}'), 200),
        (filled(b'{"requests":[{"target":"\\t', b"\xff", b'"}]}'), 400),
        (filled(b'{"requests":[', b"[", b"]}"), 400),
        (filled(b'{"requests":[', b"{},", b"{}]}"), 413),
        (filled(b'{"requests":"', b"\x7f", b'\\t"}'), 422),
        (filled(b'{"\\t', b"x", b'":1}'), 422),
        (filled(b'"', b"\x7f", b'"'), 422),
    ]
