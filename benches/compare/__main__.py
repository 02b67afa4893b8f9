"""Measures msquare beside its peers. Needs two idle cores, wrk, nginx, hyperfine and GNU time."""

import argparse
import subprocess
import tempfile
from pathlib import Path

import commands
import exports
import serving
import tables

ROOT = Path(__file__).resolve().parents[2]
PARTS = ["serving", "commands", "exports", "tables"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="repeatable")
    parser.add_argument("--rounds", type=int, default=15, help="large tables get fewer")
    parser.add_argument("--binary", type=Path, help="an msquare binary; built if not given")
    parser.add_argument("--baseline", type=Path, help="another, to take turns with")
    parser.add_argument("--twsearch", type=Path, help="a checkout of twsearch, after `make`")
    args = parser.parse_args()
    parts = args.only or PARTS
    if not args.binary:
        subprocess.run(["cargo", "build", "--locked", "--release"], cwd=ROOT, check=True)
    binary = args.binary or ROOT / "target/release/msquare"

    with tempfile.TemporaryDirectory() as folder:
        if "serving" in parts:
            serving.compare(binary, args.baseline, Path(folder), args.rounds)
        if "commands" in parts:
            commands.compare(binary, args.baseline, Path(folder), args.rounds)
        if "exports" in parts:
            exports.compare(binary, args.baseline, Path(folder), args.rounds)
        if "tables" in parts:
            tables.compare(binary, args.baseline, args.twsearch, args.rounds)


main()
