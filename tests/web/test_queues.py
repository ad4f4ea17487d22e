"""A job is held at a gate, so that no test depends on how fast anything is."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from fastapi import Request

from codebreaker.web.http.visitor import address_of
from codebreaker.web.workers import queues
from codebreaker.web.workers.queues import LIMIT, BusyError, WorkQueue
from tests.server import PATIENCE, outcome
from tests.web.calls import clues, post


@pytest.fixture
def queue():
    with closing(WorkQueue()) as running:
        yield running


def test_another_address_waits_for_one_job_of_an_address_whose_line_is_full(queue):
    done, gate = [], threading.Event()

    async def calls():
        jobs = [("greedy", gate.wait, PATIENCE), *[("greedy", done.append, "more")] * (LIMIT - 1)]
        tasks = [asyncio.create_task(queue.run(*job)) for job in jobs]
        tasks.append(asyncio.create_task(queue.run("other", done.append, "hint")))
        await asyncio.sleep(0)
        with pytest.raises(BusyError):
            await queue.run("greedy", done.append, "too many")
        gate.set()
        await asyncio.gather(*tasks)

    outcome(calls())
    assert done == ["hint"] + ["more"] * (LIMIT - 1)


@pytest.mark.parametrize("hangs_up", [False, True])
def test_the_rest_after_a_job_holds_up_its_own_address_alone(queue, monkeypatch, hangs_up):
    monkeypatch.setattr(queues, "_REST_PER_WORK", 1e9)
    begun, gate, done = threading.Event(), threading.Event(), []

    def long_job():
        begun.set()
        gate.wait(PATIENCE)
        sum(range(1_000_000))

    async def calls():
        first = asyncio.create_task(queue.run("greedy", long_job))
        await asyncio.to_thread(begun.wait, PATIENCE)
        if hangs_up:
            first.cancel()
            await asyncio.wait([first])
        hint = asyncio.create_task(queue.run("other", done.append, "hint"))
        await asyncio.sleep(0)
        gate.set()
        await asyncio.wait([first, hint])
        second = asyncio.create_task(queue.run("greedy", done.append, "more"))
        await asyncio.sleep(0)
        await queue.run("third", done.append, "hint")
        second.cancel()

    outcome(calls())
    assert done == ["hint", "hint"]


def test_a_class_of_thirty_behind_one_address_is_served_with_no_refusal(server):
    together = threading.Barrier(30)

    def ask(_):
        together.wait(PATIENCE)
        return post(server, "hint/fact", clues(("AABB", (1, 1)), ("ACDE", (0, 2)))).status_code

    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(ask, range(30))) == [200] * 30


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("2001:db8::1", "2001:db8::2:3", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_the_addresses_of_one_ipv6_network_are_one_visitor(one, other, is_same):
    visitors = {address_of(Request({"type": "http", "client": (host, 1)})) for host in (one, other)}
    assert (len(visitors) == 1) == is_same
