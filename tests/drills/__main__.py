"""Load and fault drills against the real binary, on loopback. Needs Linux, haproxy, ss and wrk.

python3 tests/drills [NAME...] runs the named drills, or all. MSQUARE_BIN names the binary.
"""

import resource
import sys
import time
import traceback
from pathlib import Path

# The launcher, wrk and the puzzles are the benchmark's.
sys.path.append(str(Path(__file__).resolve().parents[2] / "benches/compare"))

from batch_load import batch_flood, batch_loop
from connections import connection_cap, many_connections, no_descriptors, open_files
from costly_work import abandoned_work, busy_workers
from lost_logs import full_log_disk, full_log_pipe
from manifest import manifest
from memory_return import memory_returns
from reused_connections import reused_connections
from rolling_restart import rolling_restart
from slow_clients import slow_reader, slow_uploads
from soak import soak
from unread_answers import unread_answers

DRILLS = {
    drill.__name__.replace("_", "-"): drill
    for drill in [
        slow_uploads,
        slow_reader,
        busy_workers,
        abandoned_work,
        unread_answers,
        reused_connections,
        manifest,
        memory_returns,
        open_files,
        connection_cap,
        many_connections,
        no_descriptors,
        full_log_pipe,
        full_log_disk,
        batch_flood,
        batch_loop,
        rolling_restart,
        soak,
    ]
}


def main(names: list[str]) -> str | None:
    if not set(names) <= set(DRILLS):
        return f"the drills are: {', '.join(DRILLS)}"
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
