import asyncio
import json
import select
import signal
import socket
import subprocess
import threading
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse

import psutil

from codebreaker.web.workers.queues import LIMIT, WorkQueue
from tests.server import PATIENCE, has_ended, hurried, outcome, serve, wait_for
from tests.web.calls import clues

BODY = json.dumps(clues(("AABB", (0, 0)))).encode()
CALL = (
    b"POST /api/v1/suggest HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY)
)


def connect(server, sent):
    connection = socket.create_connection(("127.0.0.1", server.http.base_url.port), PATIENCE)
    connection.sendall(sent)
    return connection


def reply_on(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status, json.load(reply), reply.headers


@contextmanager
def filling_the_queue(server):
    """The connections of the calls that wait. One call more than the queue holds was refused."""
    with ExitStack() as stack:
        calls = [stack.enter_context(connect(server, CALL)) for _ in range(LIMIT + 1)]
        [refused, *_], _, _ = select.select(calls, [], [], PATIENCE)
        assert "busy" in reply_on(refused)[1]["error"]
        yield [call for call in calls if call is not refused]


def stop_the_solver(server):
    server.wait_for_solver()
    [solver] = server.solvers()
    solver.suspend()
    return solver


def test_clients_that_have_gone_leave_their_places_in_the_queue_to_others():
    with serve(command=hurried(), stderr=subprocess.PIPE) as server:
        solver = stop_the_solver(server)
        with filling_the_queue(server):
            pass
        # Two replies later, the server has seen every connection close.
        server.health()
        server.health()
        with filling_the_queue(server) as waiting:
            solver.resume()
            assert [reply_on(call)[0] for call in waiting] == [200] * LIMIT
        server.process.terminate()
        assert "Traceback" not in server.process.stderr.read()


def test_the_job_of_a_cancelled_call_is_never_run():
    done, gate = [], threading.Event()

    async def three_calls(queue):
        jobs = [(gate.wait, PATIENCE), (done.append, "dropped"), (done.append, "wanted")]
        calls = [asyncio.create_task(queue.run("here", *job)) for job in jobs]
        await asyncio.sleep(0)
        calls[1].cancel()
        await asyncio.wait([calls[1]])
        gate.set()
        await asyncio.wait(calls)

    with closing(WorkQueue()) as queue:
        outcome(three_calls(queue))
    assert done == ["wanted"]


def test_a_stop_answers_unfinished_calls_in_json_and_logs_one_line():
    with serve(command=hurried(stop_limit=0), stderr=subprocess.PIPE) as server:
        stop_the_solver(server)
        with connect(server, CALL[:-1]) as half_sent, filling_the_queue(server) as waiting:
            server.process.terminate()
            for status, body, headers in map(reply_on, [half_sent, *waiting]):
                assert (status, body) == (503, {"error": "The server is stopping."})
                assert int(headers["retry-after"]) > 0
                assert headers["x-content-type-options"] == "nosniff"
        assert server.process.wait(PATIENCE) == 0
        log = server.process.stderr.read().splitlines()
    assert len(log) == 1


def test_a_second_ctrl_c_stops_at_once_and_as_quietly():
    with serve(command=hurried(stop_limit=2 * PATIENCE), stderr=subprocess.PIPE) as server:
        solver = stop_the_solver(server)
        with filling_the_queue(server) as waiting:
            server.process.send_signal(signal.SIGINT)
            sockets = psutil.Process(server.process.pid).net_connections
            wait_for(lambda: all(s.status != "LISTEN" for s in sockets()), "the port to close")
            server.process.send_signal(signal.SIGINT)
            assert [reply_on(call)[0] for call in waiting] == [503] * LIMIT
        assert "Traceback" not in server.process.stderr.read()
        assert has_ended(solver)
