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

from blackjack_qt.dealing.failures import DealingError, Fault

Result = TypeVar("Result")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Deadline:
    moment: float
    is_closed: Callable[[], bool]

    def seconds_left(self) -> float:
        """Raises once nobody is waiting any more, which is how abandoned work ends."""
        if self.is_closed():
            raise DealingError(Fault.CLOSED)
        seconds = self.moment - time.monotonic()
        if seconds <= 0:
            raise DealingError(Fault.TIMEOUT)
        return seconds


class Errands:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # A future rather than an event, so that one wait covers both the result and closing.
        self._closed: Future[Any] = Future()

    def run(self, errand: Callable[[Deadline], Result]) -> Result:
        deadline = Deadline(time.monotonic() + self._seconds, self._closed.done)
        seconds = deadline.seconds_left()
        outcome: Future[Result] = Future()
        Thread(target=_carry_out, args=(errand, deadline, outcome), name="card errand", daemon=True).start()
        wait((outcome, self._closed), seconds, FIRST_COMPLETED)
        if self._closed.done():
            raise DealingError(Fault.CLOSED)
        if not outcome.done():
            raise DealingError(Fault.TIMEOUT)
        return outcome.result()

    def close(self) -> None:
        with suppress(InvalidStateError):
            self._closed.set_result(None)


def _carry_out(errand: Callable[[Deadline], Result], deadline: Deadline, outcome: Future[Result]) -> None:
    try:
        outcome.set_result(errand(deadline))
    except DealingError as error:
        outcome.set_exception(error)
    except Exception as error:
        log.exception("A card request failed in an unforeseen way")
        outcome.set_exception(DealingError(Fault.NOT_UNDERSTOOD, type(error).__name__))
