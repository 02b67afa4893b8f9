"""The Kubernetes manifest's memory limit, on paper and under load."""

import re
import time
from itertools import cycle, islice

import batch_bodies
from harness import BINARY, ROOT, check_answers, never_reading, request
from launcher import msquare
from memory_bound import metered
from unread_answers import large_answers

MANIFEST = (ROOT / "deploy/deployment.yaml").read_text()
LEFT_FOR_PROBES = 10
PROBES = 30


def manifest() -> None:
    """the manifest's settings, with its connections all taken by the costliest clients"""
    env = dict(re.findall(r'- name: ([A-Z_]+)\s+value: "?([^"\n]+)', MANIFEST))
    (limit_mib,) = re.findall(r"limits:\s+memory: (\d+)Mi", MANIFEST)
    limit_mb = int(limit_mib) * 2**20 / 1e6
    connections = int(env["MSQUARE_MAX_CONNECTIONS"])
    with msquare(BINARY, "--shutdown-delay=0s", env=env) as server:
        # Some fill the allowance with answers, some with bodies, and some keep both workers busy.
        batches = [request("/solve/batch", body) for _, body, _ in batch_bodies.largest()]
        mix = [*large_answers(server).values(), *batches, batches[0][:-1]]
        streams = list(islice(cycle(mix), connections - LEFT_FOR_PROBES))
        with metered(server, connections) as peaks, never_reading(server, streams):
            for _ in range(PROBES):
                check_answers(server)
                time.sleep(0.1)
    print(f"  {connections:,} connections: {peaks}; the limit is {limit_mb:.0f}")
    assert peaks.fit()
    assert peaks.bound_mb <= limit_mb
