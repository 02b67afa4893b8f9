"""Measures msquare beside its peers. Needs two idle cores, wrk, nginx and hyperfine."""

import argparse
import subprocess
import tempfile
from pathlib import Path

import costliest_pattern
import patterns
import positions
import scramble
import serving
import startup
import trees

ROOT = Path(__file__).resolve().parents[2]
PARTS = ["serving", "startup", "trees", "positions", "patterns", "scramble", "core"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="repeatable")
    parser.add_argument("--rounds", type=int, default=15, help="of load, and of startup")
    parser.add_argument("--seconds", type=int, default=1, help="of load, for each round")
    parser.add_argument("--binary", type=Path, help="an msquare binary; built if not given")
    parser.add_argument("--baseline", type=Path, help="another, to take turns with")
    parser.add_argument("--twsearch", type=Path, help="a twsearch binary to compare searches with")
    parser.add_argument("--twsearch-cube", type=Path, help="its samples/main/2x2x2.tws")
    args = parser.parse_args()
    if args.twsearch_cube and not args.twsearch:
        parser.error("--twsearch-cube needs --twsearch")
    parts = args.only or PARTS
    if not args.binary:
        subprocess.run(["cargo", "build", "--locked", "--release"], cwd=ROOT, check=True)
    binary = args.binary or ROOT / "target/release/msquare"

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "serving" in parts:
            serving.compare(binary, args.baseline, folder, args.rounds, args.seconds)
        if "startup" in parts:
            startup.compare(binary, args.baseline, folder, args.rounds)
        if "trees" in parts:
            trees.compare(binary, args.baseline, args.twsearch, args.twsearch_cube, folder)
        if "positions" in parts:
            positions.compare(binary, args.twsearch, folder)
        if "patterns" in parts:
            patterns.compare(binary, args.baseline, args.rounds, args.seconds)
            costliest_pattern.measure(binary)
        if "scramble" in parts:
            scramble.measure(binary, folder)
    if "core" in parts:
        subprocess.run(["cargo", "bench", "--bench", "core"], cwd=ROOT, check=True)


main()
