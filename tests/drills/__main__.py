"""Load and fault drills against the real binary, on loopback.

python3 tests/drills [--quick | --slow | NAME...] runs those drills, or all.
MSQUARE_BIN names the binary. Needs Linux with user namespaces, haproxy, ss and wrk.
"""

import resource
import sys
import time
import traceback
from pathlib import Path

# The launcher, wrk and the puzzles are the benchmark's.
sys.path.append(str(Path(__file__).resolve().parents[2] / "benches/compare"))

from busy_workers import busy_workers
from connections import open_files, silent_queue
from memory_bound import full_manifest, reused_connections, worst_bodies, worst_searches
from memory_return import memory_returns
from process_one import process_one
from proxy import proxied_close, rolling_restart
from slow_reader import slow_reader
from soak import soak
from unread_logs import unread_logs

QUICK = [
    worst_bodies,
    worst_searches,
    process_one,
    open_files,
    silent_queue,
    unread_logs,
    proxied_close,
]
SLOW = [
    full_manifest,
    reused_connections,
    memory_returns,
    busy_workers,
    slow_reader,
    rolling_restart,
    soak,
]
GROUPS = {"--quick": QUICK, "--slow": SLOW}
DRILLS = {drill.__name__.replace("_", "-"): drill for drill in QUICK + SLOW}


def main(names: list[str]) -> str | None:
    if len(names) == 1 and names[0] in GROUPS:
        names = [name for name, drill in DRILLS.items() if drill in GROUPS[names[0]]]
    if not set(names) <= set(DRILLS):
        return f"give --quick, --slow, or some of: {', '.join(DRILLS)}"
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
