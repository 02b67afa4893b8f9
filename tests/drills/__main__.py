"""Load and fault drills against the real binary, on loopback.

python3 tests/drills [--quick | NAME...] runs the quick drills, the named ones, or all.
MSQUARE_BIN names the binary. Needs Linux with user namespaces, haproxy, ss and wrk.
"""

import resource
import sys
import time
import traceback
from pathlib import Path

# The launcher, wrk and the puzzles are the benchmark's.
sys.path.append(str(Path(__file__).resolve().parents[2] / "benches/compare"))

from batch_load import batch_flood, batch_loop
from connections import connection_cap, many_connections, no_descriptors, open_files, silent_queue
from costly_work import abandoned_work, busy_workers
from largest_answers import largest_answers
from lost_logs import full_log_disk, full_log_pipe
from manifest import manifest
from memory_return import memory_returns
from mixed_load import long_description, mixed_load
from process_one import process_one
from proxy import proxied_close, rolling_restart
from reused_connections import reused_connections
from slow_clients import slow_reader, slow_uploads
from soak import soak
from unread_answers import unread_answers

QUICK = [
    mixed_load,
    long_description,
    largest_answers,
    abandoned_work,
    process_one,
    open_files,
    connection_cap,
    silent_queue,
    full_log_pipe,
    full_log_disk,
    batch_loop,
    proxied_close,
]
SLOW = [
    rolling_restart,
    slow_uploads,
    slow_reader,
    busy_workers,
    unread_answers,
    reused_connections,
    manifest,
    memory_returns,
    many_connections,
    no_descriptors,
    batch_flood,
    soak,
]
DRILLS = {drill.__name__.replace("_", "-"): drill for drill in QUICK + SLOW}


def main(names: list[str]) -> str | None:
    if names == ["--quick"]:
        names = [name for name, drill in DRILLS.items() if drill in QUICK]
    if not set(names) <= set(DRILLS):
        return f"give --quick, or some of: {', '.join(DRILLS)}"
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    failed = []
    for name in names or DRILLS:
        print(f"{name}: {DRILLS[name].__doc__}", flush=True)
        began = time.monotonic()
        try:
            DRILLS[name]()
        except Exception:
            traceback.print_exc()
            failed.append(name)
        verdict = "FAILED" if name in failed else "passed"
        print(f"  {verdict} in {time.monotonic() - began:.0f} s", flush=True)
    return f"failed: {', '.join(failed)}" if failed else None


sys.exit(main(sys.argv[1:]))
