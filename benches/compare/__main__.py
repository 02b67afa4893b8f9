"""Measures msquare beside its peers. Needs two idle cores, wrk, nginx and hyperfine."""

import argparse
import subprocess
import tempfile
from pathlib import Path

import serving
import startup
import trees
from harness import ROOT

PARTS = ["serving", "startup", "trees", "core"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="repeatable")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=int, default=2, help="of load, for each round")
    parser.add_argument("--twsearch", type=Path, help="a twsearch binary to compare trees with")
    parser.add_argument("--binary", type=Path, help="an msquare binary; built if not given")
    args = parser.parse_args()
    parts = args.only or PARTS
    if not args.binary:
        subprocess.run(["cargo", "build", "--locked", "--release"], cwd=ROOT, check=True)
    binary = args.binary or ROOT / "target/release/msquare"

    with tempfile.TemporaryDirectory() as folder:
        if "serving" in parts:
            serving.compare(binary, Path(folder), args.rounds, args.seconds)
        if "startup" in parts:
            startup.compare(binary, Path(folder), args.rounds)
        if "trees" in parts:
            trees.compare(binary, Path(folder), args.twsearch)
    if "core" in parts:
        subprocess.run(["cargo", "bench", "--bench", "core"], cwd=ROOT, check=True)


main()
