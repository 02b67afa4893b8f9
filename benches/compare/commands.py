"""Commands as whole processes, beside an empty one, a native textbook BFS, and each other."""

import json
import shlex
import subprocess
from functools import partial
from pathlib import Path
from statistics import median

import textbook
from report import BASELINE, print_changes, print_table
from rounds import alternate, ratio

MAGIC_TARGET = "43125678"
# Each start is as far from its target as any, or cannot reach it, so no search can stop early.
EIGHT_PUZZLES = {
    "8-puzzle, 31 steps to the goal": ("867254301", "123456780"),
    "8-puzzle, 31 steps to another target": ("876041253", "012345678"),
    "8-puzzle, a target out of reach": ("812043765", "012345678"),
}
PEER = " (peer)"
GRADED = 10_000


def tiles(digits: str) -> textbook.Board:
    return tuple(map(int, digits))


def checked(command: list[str | Path], path: str | None) -> str:
    """The command as a line for hyperfine, once it has printed the right answer."""
    printed = subprocess.check_output(command, text=True)
    assert printed == ("-1\n\n" if path is None else f"{len(path)}\n{path}\n"), (command, printed)
    return shlex.join(map(str, command))


def grading(binary: Path, puzzle: str, folder: Path) -> dict[str, str]:
    """Grading a file of shortest answers, and solving its questions as the peer."""
    draw = ["scramble", "--json", f"--puzzle={puzzle}", f"--count={GRADED}", "--seed=1"]
    drawn = [json.loads(line) for line in subprocess.check_output([binary, *draw]).splitlines()]
    boards = (" ".join(map(str, each["target"] or each["start"])) for each in drawn)
    asked, answers = folder / f"{puzzle}.in", folder / f"{puzzle}.out"
    asked.write_text("\n".join(boards))
    answers.write_text("".join(f"{each['steps']}\n{each['moves']}\n" for each in drawn))

    def fed(*arguments: str) -> str:
        command = shlex.join([str(binary), *arguments, f"--puzzle={puzzle}"])
        return shlex.join(["sh", "-c", f"exec {command} < {shlex.quote(str(asked))}"])

    # hyperfine fails on any exit code but 0, and so on any grade but the best.
    name = f"grading {GRADED:,} answers, {puzzle}"
    return {name: fed("verify", f"--answers={answers}"), name + PEER: fed("solve")}


def median_ms(command: str, folder: Path) -> float:
    results = folder / "hyperfine.json"
    timer = ["hyperfine", "-N", "--warmup=2", "--runs=20", f"--export-json={results}"]
    subprocess.run([*timer, command], check=True, capture_output=True)
    return float(json.loads(results.read_text())["results"][0]["median"]) * 1e3


def compare(binary: Path, baseline: Path | None, folder: Path, rounds: int) -> None:
    source, native = Path(__file__).with_name("eight_puzzle.rs"), folder / "eight_puzzle"
    subprocess.run(["rustc", "-O", "--edition=2024", source, "-o", native], check=True)

    magic, magic_path = "Magic Squares, 22 steps", textbook.magic_paths()[tiles(MAGIC_TARGET)]
    commands = {magic + PEER: "/bin/true"}
    commands[magic] = checked([binary, "solve", MAGIC_TARGET], magic_path)
    if baseline:
        commands[magic + BASELINE] = checked([baseline, "solve", MAGIC_TARGET], magic_path)
    for name, (start, target) in EIGHT_PUZZLES.items():
        path = textbook.bfs(tiles(start), textbook.slides).get(tiles(target))
        solve = ["solve", "--puzzle=8-puzzle", "--keep-going", start]
        if tiles(target) != textbook.EIGHT_PUZZLE_GOAL:
            solve.append(f"--target={target}")
        commands[name] = checked([binary, *solve], path)
        commands[name + PEER] = checked([native, start, target], path)
    for puzzle in ["magic-squares", "8-puzzle"]:
        commands |= grading(binary, puzzle, folder)

    timers = {name: partial(median_ms, command, folder) for name, command in commands.items()}
    times = alternate(timers, rounds)
    rows = [
        [name, f"{median(ours):.1f}", f"{median(peers):.1f}", ratio(ours, peers)]
        for name, ours in times.items()
        if (peers := times.get(name + PEER))
    ]
    print_table(["question", "ms", "its peer, ms", "÷ its peer"], rows)
    print_changes("ms", 1, times)
