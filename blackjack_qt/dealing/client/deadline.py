"""Blocking work that its caller can walk away from, at a deadline or on closing.

A socket's timeout applies to each read, so a server that drips bytes never trips it, and nothing
interrupts a name look-up. So the work runs on a daemon thread, and the caller only waits for it.
"""

import logging
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread
from typing import Any, TypeVar

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind

Result = TypeVar("Result")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Deadline:
    """The moment at which a request is given up."""

    moment: float
    is_closed: Callable[[], bool]

    def seconds_left(self) -> float:
        """Return the time left, or raise once nobody is waiting any more, which ends abandoned work."""
        if self.is_closed():
            raise DealingError(DealingErrorKind.CLOSED)
        seconds = self.moment - time.monotonic()
        if seconds <= 0:
            raise DealingError(DealingErrorKind.TIMEOUT)
        return seconds


class DeadlineRunner:
    """Runs each request on its own thread, and waits for it only until the deadline."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # A future rather than an event, so that one wait covers both the result and closing.
        self._closed: Future[Any] = Future()

    def run(self, request: Callable[[Deadline], Result]) -> Result:
        deadline = Deadline(time.monotonic() + self._seconds, self._closed.done)
        seconds = deadline.seconds_left()
        outcome: Future[Result] = Future()
        Thread(
            target=_run_request, args=(request, deadline, outcome), name="card request", daemon=True
        ).start()
        wait((outcome, self._closed), seconds, FIRST_COMPLETED)
        if self._closed.done():
            raise DealingError(DealingErrorKind.CLOSED)
        if not outcome.done():
            raise DealingError(DealingErrorKind.TIMEOUT)
        return outcome.result()

    def close(self) -> None:
        with suppress(InvalidStateError):
            self._closed.set_result(None)


def _run_request(request: Callable[[Deadline], Result], deadline: Deadline, outcome: Future[Result]) -> None:
    try:
        outcome.set_result(request(deadline))
    except DealingError as error:
        outcome.set_exception(error)
    except Exception as error:
        log.exception("A card request failed in an unforeseen way")
        outcome.set_exception(DealingError(DealingErrorKind.INTERNAL, type(error).__name__))
