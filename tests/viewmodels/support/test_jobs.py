import threading

import pytest

from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from tests.tablet import settle, wait_for


@pytest.fixture
def worker(qapp):
    started = Worker("test")
    started.start()
    yield started
    started.stop()
    assert started.has_stopped(5)


def test_a_job_runs_on_the_worker_and_its_reply_on_the_ui_thread(worker):
    threads = []
    worker.run(threading.current_thread, lambda ran_on: threads.extend([ran_on, threading.current_thread()]))
    assert [thread.name for thread in wait_for(lambda: threads)] == ["test", "MainThread"]


def test_values_before_a_problem_still_arrive(worker):
    def job():
        yield 1
        raise RefusalError(Reason.NOBODY_PLAYS)

    replies = []
    worker.stream(job, replies.append, lambda error: replies.append(error.reason))
    wait_for(lambda: len(replies) == 2)
    assert replies == [1, Reason.NOBODY_PLAYS]


def test_a_forgotten_reply_is_dropped(worker):
    replies = []
    worker.run(lambda: "stale", replies.append)
    worker.discard_results()
    worker.run(lambda: "fresh", replies.append)
    assert wait_for(lambda: replies) == ["fresh"]


def refuse():
    raise RefusalError(Reason.NOBODY_PLAYS)


@pytest.mark.parametrize("ending", ["success", "failure", "cancel", "discard"])
def test_finished_always_fires(worker, qtbot, ending):
    job = worker.run(refuse if ending == "failure" else list, failed=lambda _error: None)
    with qtbot.waitSignal(job.finished):
        if ending == "cancel":
            job.cancel()
        elif ending == "discard":
            job.discard_result()


def test_finished_fires_after_a_bug_too(worker, qtbot):
    with qtbot.captureExceptions() as caught:
        job = worker.run(lambda: 1 / 0)
        with qtbot.waitSignal(job.finished):
            pass
    assert [kind for kind, _, _ in caught] == [ZeroDivisionError]


def test_a_cancelled_job_never_starts_but_a_discarded_one_runs(worker):
    gate, ran = threading.Event(), []
    worker.run(gate.wait)
    worker.run(lambda: ran.append("cancelled")).cancel()
    worker.run(lambda: ran.append("discarded")).discard_result()
    gate.set()
    settle([worker])
    assert ran == ["discarded"]


def test_a_cancelled_stream_stops_at_its_next_value(worker):
    gate, made = threading.Event(), []

    def count():
        for number in range(100):
            made.append(number)
            yield number
            gate.wait()

    job = worker.stream(count, lambda _number: (job.cancel(), gate.set()))
    settle([worker])
    assert made == [0, 1]


def test_only_the_newest_job_answers(worker):
    latest, replies = LatestJob(worker), []
    for number in range(3):
        latest.start(lambda number=number: number, replies.append)
    assert latest.is_running
    wait_for(lambda: not latest.is_running)
    assert replies == [2]
