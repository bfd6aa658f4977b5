"""Ordinary load: speed, latency and memory."""

import random
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import islice

import psutil
from indic_transliteration import sanscript

from tools.benchmarks.load.client import crowd, encode, post
from tools.benchmarks.load.report import UNLIMITED, Figure, Plan
from tools.benchmarks.load.server import Server, running_server

SYLLABLES = [onset + vowel for onset in "b ch d g h j k l m n p r s t th w y".split() for vowel in "aeiou"]  # noqa: SIM905
STAGES = 10
MAX_MEGABYTES = 420
MAX_MEGABYTES_WITHOUT_NETWORKS = 250
BATCH = 100
MAX_TIMES_THE_KEY_TABLE = 14
ONLY_FOR_DEVELOPMENT = ["scipy", "yaml"]
"""numba imports these if it finds them, and an installed server has neither."""


def serving_without(*modules: str) -> list[str]:
    hidden = dict.fromkeys([*ONLY_FOR_DEVELOPMENT, *modules])
    return [sys.executable, "-c", f"import sys; sys.modules |= {hidden}; import liyanna.cli as c; c.main()", "serve"]


def megabytes(server: Server, heap_only: bool = False) -> float:
    """Proportional set size: a page that the master and both workers share counts once in all."""
    maps = [one for process in (psutil.Process(server.process.pid), *server.workers()) for one in process.memory_maps()]
    return sum(one.pss for one in maps if not heap_only or one.path in ("[anon]", "[heap]")) / 1e6


def throughput(plan: Plan) -> Iterator[Figure]:
    """Each comment is new to the server. The answers at rest come from another server, so no cache can echo them."""
    alone = plan.comments[: plan.scaled(1_000) + 1]
    together = plan.comments[len(alone) :][: plan.scaled(6_000)]
    with running_server(UNLIMITED, serving_without()) as server:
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
        for engine in "gru", "lstm":
            with crowd(server.port, [encode(text=text, engine=engine) for text in plan.texts[:100]], 4) as networks:
                networks.join()
        yield Figure("memory after using both networks too (PSS)", megabytes(server), "MB", at_most=MAX_MEGABYTES)
        yield Figure("of which heap", megabytes(server, heap_only=True), "MB")
    with running_server(UNLIMITED, serving_without("torch")) as server:
        changed = sum(post(server.port, exchange.body).answer != exchange.answer for exchange in load.exchanges)
        with crowd(server.port, together, plan.clients) as again:
            again.join()
        most = MAX_MEGABYTES_WITHOUT_NETWORKS
        yield Figure("without the networks: memory after the load (PSS)", megabytes(server), "MB", at_most=most)
        yield Figure("of which heap", megabytes(server, heap_only=True), "MB")
    yield Figure(f"answers, of {len(load.exchanges):,}, that differ from the one at rest", changed, at_most=0)


def batches(plan: Plan) -> Iterator[Figure]:
    """One worker, one client. It and the key table take turns, so that a slow spell of the machine falls on both."""
    texts = plan.texts[: plan.scaled(len(plan.texts))]
    key_table = served = 0.0
    with running_server({**UNLIMITED, "LIYANNA_WORKERS": "1"}) as server:
        for start in range(0, len(texts), BATCH):
            batch, started = texts[start : start + BATCH], time.monotonic()
            for text in batch:
                sanscript.transliterate(text, sanscript.ITRANS, "sinhala")
            key_table += time.monotonic() - started
            exchange = post(server.port, encode(texts=batch), "/v1/convert/batch")
            served += exchange.seconds if exchange.status == 200 else float("inf")
    yield Figure(f"batches of {BATCH} comments: words", sum(len(text.split()) for text in texts) / served, "/s")
    yield Figure("time over the key table's", served / key_table, "×", at_most=MAX_TIMES_THE_KEY_TABLE)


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
    with running_server(UNLIMITED, serving_without()) as server:
        for done in range(stage, stage * STAGES + 1, stage):
            with crowd(server.port, islice(bodies, stage), plan.clients) as load:
                load.join()
            failures += len(load.failures())
            sizes.append(megabytes(server))
            yield Figure(f"memory after {done:,} requests of new words (PSS)", sizes[-1], "MB", at_most=MAX_MEGABYTES)
    yield Figure("growth over the second half", 100 * (sizes[-1] / sizes[STAGES // 2 - 1] - 1), "%", at_most=2)
    yield Figure("failed requests", failures, at_most=0)
