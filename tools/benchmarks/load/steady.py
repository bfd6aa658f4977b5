"""Ordinary load: speed, latency and memory."""

import random
import statistics
import time
from collections.abc import Iterator
from itertools import islice

import psutil

from tools.benchmarks.load.client import crowd, encode, post
from tools.benchmarks.load.report import UNLIMITED, Figure, Plan
from tools.benchmarks.load.server import Server, running_server

SYLLABLES = [onset + vowel for onset in "b ch d g h j k l m n p r s t th w y".split() for vowel in "aeiou"]  # noqa: SIM905
STAGES = 10
MAX_MEGABYTES = 500


def megabytes(server: Server) -> float:
    """Proportional set size: a page that the master and both workers share counts once in all."""
    processes = [psutil.Process(server.process.pid), *server.workers()]
    return sum(process.memory_full_info().pss for process in processes) / 1e6


def throughput(plan: Plan) -> Iterator[Figure]:
    """Each comment is new to the server. The answers at rest come from another server, so no cache can echo them."""
    alone = plan.comments[: plan.scaled(1_000) + 1]
    together = plan.comments[len(alone) :][: plan.scaled(6_000)]
    with running_server(UNLIMITED) as server:
        yield Figure("memory of a fresh two-worker server (PSS)", megabytes(server), "MB", at_most=MAX_MEGABYTES)
        with crowd(server.port, alone, clients=1) as typist:
            typist.join()
        times = statistics.quantiles([1000 * exchange.seconds for exchange in typist.exchanges], n=20)
        yield Figure("one client: median latency", times[9], "ms")
        yield Figure("one client: 95th-percentile latency", times[18], "ms", at_most=20)

        started = time.monotonic()
        with crowd(server.port, together, plan.clients) as load:
            load.join()
        rate = len(load.exchanges) / (time.monotonic() - started)
        times = statistics.quantiles([1000 * exchange.seconds for exchange in load.exchanges], n=20)
        yield Figure(f"{plan.clients} clients: requests", rate, "/s", at_least=150)
        yield Figure(f"{plan.clients} clients: 95th-percentile latency", times[18], "ms")
        yield Figure("failed requests", len(typist.failures()) + len(load.failures()), at_most=0)
        yield Figure("memory after the load (PSS)", megabytes(server), "MB", at_most=MAX_MEGABYTES)
    with running_server(UNLIMITED) as server:
        changed = sum(post(server.port, exchange.body).answer != exchange.answer for exchange in load.exchanges)
    yield Figure(f"answers, of {len(load.exchanges):,}, that differ from the one at rest", changed, at_most=0)


def new_words() -> Iterator[bytes]:
    """Requests that each hold a word that no earlier one did."""
    rng = random.Random(0)
    seen = set()
    while True:
        word = "".join(rng.choices(SYLLABLES, k=rng.randint(3, 4)))
        if word not in seen:
            seen.add(word)
            yield encode(text=f"mama {word} yanawa", alternatives=2)


def memory(plan: Plan) -> Iterator[Figure]:
    bodies, stage = new_words(), plan.scaled(100_000 // STAGES)
    sizes, failures = [], 0
    with running_server(UNLIMITED) as server:
        for done in range(stage, stage * STAGES + 1, stage):
            with crowd(server.port, islice(bodies, stage), plan.clients) as load:
                load.join()
            failures += len(load.failures())
            sizes.append(megabytes(server))
            yield Figure(f"memory after {done:,} requests of new words (PSS)", sizes[-1], "MB", at_most=MAX_MEGABYTES)
    yield Figure("growth over the second half", 100 * (sizes[-1] / sizes[STAGES // 2 - 1] - 1), "%", at_most=2)
    yield Figure("failed requests", failures, at_most=0)
