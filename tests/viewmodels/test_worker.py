import threading

import pytest

from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.viewmodels.worker import Worker
from tests.tablet import wait_for


@pytest.fixture
def worker(qapp):
    started = Worker("test")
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
    worker.stream(job, replies.append, lambda problem: replies.append(problem.reason))
    wait_for(lambda: len(replies) == 2)
    assert replies == [1, Reason.NOBODY_PLAYS]


def test_a_forgotten_reply_is_dropped(worker):
    replies = []
    worker.run(lambda: "stale", replies.append)
    worker.forget()
    worker.run(lambda: "fresh", replies.append)
    assert wait_for(lambda: replies) == ["fresh"]
