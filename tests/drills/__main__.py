"""Load and fault drills against the real binary, on loopback. Linux only.

python3 tests/drills [NAME...] runs the named drills, or all. MSQUARE_BIN names the binary.
"""

import resource
import sys
import time
import traceback

from batch_load import batch_flood, batch_growth, batch_loop
from rolling_restart import rolling_restart
from soak import soak
from starvation import full_log_pipe, many_connections, no_descriptors

DRILLS = {
    drill.__name__.replace("_", "-"): drill
    for drill in [
        rolling_restart,
        many_connections,
        no_descriptors,
        full_log_pipe,
        soak,
        batch_flood,
        batch_loop,
        batch_growth,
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
        except AssertionError:
            traceback.print_exc()
            failed.append(name)
        verdict = "FAILED" if name in failed else "passed"
        print(f"  {verdict} in {time.monotonic() - began:.0f} s", flush=True)
    return f"failed: {', '.join(failed)}" if failed else None


sys.exit(main(sys.argv[1:]))
