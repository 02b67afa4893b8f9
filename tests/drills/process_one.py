"""The binary as a container's first process, which the kernel spares unhandled signals."""

import os
import subprocess
import time
from pathlib import Path
from signal import SIGHUP, SIGINT, SIGTERM, Signals

from harness import BINARY, wait_until

EXIT_SECONDS = 5
# These never end unaided: they wait for a puzzle file or for boards on their standard input.
READING_COMMANDS = ["solve", "verify --moves=A", "scramble", "export", "info", "serve"]


def process_one() -> None:
    """as process 1, each command ends on Ctrl-C, SIGTERM and SIGHUP"""
    waiting = [f"{command} --puzzle=/dev/stdin" for command in READING_COMMANDS]
    for command in [*waiting, "solve", "serve"]:
        for signal in [SIGINT, SIGTERM, SIGHUP]:
            in_good_order = command.startswith("serve") and signal != SIGHUP
            code = exit_code(command, signal)
            assert code == (0 if in_good_order else 128 + signal), (command, signal, code)


def exit_code(command: str, signal: Signals) -> int:
    namespace = ["unshare", "--user", "--map-root-user", "--pid", "--fork", "--kill-child"]
    with subprocess.Popen(
        [*namespace, BINARY, *command.split()],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        env={"PATH": os.environ["PATH"], "PORT": "0"},
    ) as unshare:
        try:
            children = Path(f"/proc/{unshare.pid}/task/{unshare.pid}/children")
            wait_until(children.read_text, "the command to start")
            time.sleep(0.3)
            os.kill(int(children.read_text()), signal)
            return unshare.wait(EXIT_SECONDS)
        finally:
            unshare.kill()
