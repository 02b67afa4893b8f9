"""Solves over HTTP beside nginx returning a fixed string."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import textbook
from launcher import Server, free_port, msquare
from race import ON_SERVER_CORE, Contender, race
from rounds import ratio

BATCH = 10_000
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off; keepalive_requests 1000000000; default_type application/json;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:PORT; location / { return 200 '{"steps":7,"moves":"BCABCCB"}'; } }
}
"""


def nginx(folder: Path) -> Server:
    port = free_port()
    (folder / "nginx.conf").write_text(NGINX.replace("PORT", str(port)))
    return Server([*ON_SERVER_CORE, "nginx", "-p", folder, "-c", "nginx.conf"], port)


def in_batches(singles: Mapping[bytes, object]) -> dict[bytes, object]:
    bodies = list(singles)
    batches: dict[bytes, object] = {}
    for end in range(BATCH, len(bodies), BATCH):
        batch = bodies[end - BATCH : end]
        results = [{"solution": singles[body]} for body in batch]
        batches[b'{"requests":[%b]}' % b",".join(batch)] = {"failed": 0, "results": results}
    return batches


def compare(binary: Path, baseline: Path | None, folder: Path, rounds: int, seconds: int) -> None:
    singles = textbook.plain_answers()
    batches = in_batches(singles)
    works = ["solve", "logged", "batch"]
    with ExitStack() as servers:

        def contender(work: str, binary: Path) -> Contender:
            flags = ["--access-log"] if work == "logged" else []
            server = servers.enter_context(msquare(binary, *flags, under=ON_SERVER_CORE))
            if work == "batch":
                return Contender(server, batches, "/solve/batch", 4, BATCH)
            return Contender(server, singles)

        fixed = dict.fromkeys(singles, textbook.solution("BCABCCB"))
        contenders = {"nginx": Contender(servers.enter_context(nginx(folder)), fixed)}
        for work in works:
            contenders[work] = contender(work, binary)
            if baseline:
                contenders[f"{work} baseline"] = contender(work, baseline)
        rates = race("serving", contenders, rounds, seconds)
    if baseline:
        for work in works:
            print(f"{work} as a share of baseline: {ratio(rates[work], rates[f'{work} baseline'])}")
