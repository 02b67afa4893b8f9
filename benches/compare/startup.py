"""One `msquare solve` as a whole process, tree included, beside an empty process."""

import json
import shlex
import subprocess
from functools import partial
from pathlib import Path
from statistics import median

from rounds import alternate, ratio


def median_ms(command: list[str], folder: Path) -> float:
    results = folder / "hyperfine.json"
    timer = ["hyperfine", "-N", "--warmup=20", "--runs=200", f"--export-json={results}"]
    subprocess.run([*timer, shlex.join(command)], check=True, capture_output=True)
    return float(json.loads(results.read_text())["results"][0]["median"]) * 1e3


def compare(binary: Path, folder: Path, rounds: int) -> None:
    solve = [str(binary), "solve", *"43125678"]
    assert subprocess.check_output(solve).startswith(b"22\n")
    commands = {"solve": solve, "empty": ["/bin/true"]}
    timers = {name: partial(median_ms, command, folder) for name, command in commands.items()}
    ours, empty = alternate(timers, rounds).values()
    print(
        f"\nstartup: {median(ours):.2f} ms, /bin/true {median(empty):.2f} ms,"
        f" ratio {ratio(ours, empty)}"
    )
