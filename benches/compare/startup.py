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


def compare(binary: Path, baseline: Path | None, folder: Path, rounds: int) -> None:
    solve = [str(binary), "solve", *"43125678"]
    assert subprocess.check_output(solve).startswith(b"22\n")
    commands = {"solve": solve, "empty": ["/bin/true"]}
    if baseline:
        commands["baseline"] = [str(baseline), *solve[1:]]
    timers = {name: partial(median_ms, command, folder) for name, command in commands.items()}
    times = alternate(timers, rounds)
    print("\nstartup         ms  solve takes, times as long")
    for name, each in times.items():
        print(f"{name:10}{median(each):8.2f}  {ratio(times['solve'], each)}")
