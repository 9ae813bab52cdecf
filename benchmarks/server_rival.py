"""The server beside a plain one over the rival, each under 32 clients in turn."""

import time
from contextlib import ExitStack
from statistics import median

from benchmarks.against_rival import traffic
from benchmarks.race import RunOf, Table, ratio
from benchmarks.server_load import SERVED, Answer, percentiles, running, serving, under_load

ROUNDS = 3
REQUESTS_A_ROUND = {"short": 1200, "long": 400}
OFFENSIVE_SHARE = 0.1
OURS = "keras-offmask"


def compare(_: RunOf) -> Table:
    with ExitStack() as stack:
        servers = {OURS: stack.enter_context(serving(SERVED.value))}
        for cores, name in ("one", "Rival, a core a request"), ("all", "Rival, all cores"):
            servers[name] = stack.enter_context(running("benchmarks.server_plain", cores))

        for length, count in REQUESTS_A_ROUND.items():
            texts = traffic(("english", length), OFFENSIVE_SHARE, count * (1 + ROUNDS), seed=0)
            seconds: dict[str, list[float]] = {name: [] for name in servers}
            answers: dict[str, list[Answer]] = {name: [] for name in servers}
            for number in range(1 + ROUNDS):
                for name, server in servers.items():
                    time.sleep(0.2)  # The last server's threads spin for a moment.
                    started = time.perf_counter()
                    found = under_load(server.port, texts[number * count :][:count])
                    if number:  # The first round only warms up.
                        seconds[name].append(time.perf_counter() - started)
                        answers[name] += found
            for name in servers:
                yield {
                    "Texts": length,
                    "Server": name,
                    "Requests/s": round(count / median(seconds[name])),
                    **percentiles(answer.seconds for answer in answers[name]),
                    "Lost": sum(not answer.is_scored for answer in answers[name]),
                    "Ours is": "" if name == OURS else ratio(seconds[name], seconds[OURS]),
                }
