"""One `msquare solve` as a whole process, tree included, beside an empty process."""

import json
import shlex
import subprocess
from pathlib import Path
from statistics import median

from harness import ratio, require


def compare(binary: Path, folder: Path, rounds: int) -> None:
    solve = [str(binary), "solve", *"43125678"]
    require(subprocess.check_output(solve).startswith(b"22\n"), "a solution of 22 steps")

    def seconds(command: list[str]) -> float:
        results = folder / "hyperfine.json"
        timer = ["hyperfine", "-N", "--warmup=20", "--runs=200", f"--export-json={results}"]
        subprocess.run([*timer, shlex.join(command)], check=True, capture_output=True)
        return float(json.loads(results.read_text())["results"][0]["median"])

    ours, empty = zip(
        *((seconds(solve), seconds(["/bin/true"])) for _ in range(rounds)), strict=True
    )
    print(
        f"\nstartup: {median(ours) * 1e3:.2f} ms, /bin/true {median(empty) * 1e3:.2f} ms,", end=""
    )
    print(f" ratio {ratio(ours, empty)}")
