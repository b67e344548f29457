"""Proves an installation: plays a round through the window, the card server and a temporary database."""

import io
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QApplication

from blackjack_qt.app.application import Application
from blackjack_qt.assets import RESOURCES
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import Ramp, forecast
from blackjack_qt.counting.simulator.simulation import Simulation
from blackjack_qt.counting.systems import HI_LO
from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.table.startup import LaunchOptions
from blackjack_qt.storage.export.export import write_csv
from blackjack_qt.storage.settings import Language, Pace
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.widgets.button import ButtonStyle

PATIENCE_SECONDS = 60
STOPPING_SECONDS = 15
POLL_MS = 20
ICON_SIZE = 64
SIMULATED_ROUNDS = 20_000
USUAL_DEVIATION = (1.05, 1.25)


class SelfTestError(Exception):
    """A step of the self-test has failed."""


class SelfTest(QObject):
    """Runs its script a step at a time inside the event loop. Each `yield` says what is being waited for."""

    def __init__(self, application: Application) -> None:
        super().__init__()
        self.failure: str | None = "the window was closed"
        self._wiring, self._window = application.wiring, application.window
        self._deadline = time.monotonic() + PATIENCE_SECONDS
        self._steps = self._script()
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._advance)
        self._timer.start()

    def fail(self, _kind: object, error: BaseException, _trace: object = None) -> None:
        self.failure = str(error) if isinstance(error, SelfTestError) else repr(error)
        self._timer.stop()
        QApplication.exit()

    def _script(self) -> Iterator[str]:
        table = self._wiring.table
        rounds, hinted = 0, False
        while not hinted:  # a blackjack leaves nothing to ask about
            yield from self._tap("deal")
            yield from self._wait("the cards", lambda: bool(table.moves) or table.finished)
            rounds, hinted = rounds + 1, bool(table.moves)
            if hinted:
                yield from self._tap("hint")
                yield from self._wait("the hint", self._shows_hint)
                yield from self._tap("stand")
            yield from self._tap("next_round")
        _check(_hands_saved() == rounds, "the round was not saved")
        _check(_simulates(), "the simulation gave unlikely figures")
        for page in PageId:
            self._window.page(page)
        _check(not QIcon(str(RESOURCES / "icon.svg")).pixmap(ICON_SIZE).isNull(), "the art cannot be drawn")
        self._wiring.preferences.change(language=Language.FRENCH)
        yield from self._wait("the French translation", lambda: self._label("deal") == "Distribuer")

    def _button(self, name: str) -> QAbstractButton | None:
        buttons = self._window.findChildren(QAbstractButton, f"{name}_button")
        return next((button for button in buttons if button.isVisible() and button.isEnabled()), None)

    def _shows_hint(self) -> bool:
        return any(
            button.look is ButtonStyle.PRIMARY
            for button in self._window.page(PageId.TABLE).buttons()
            if button.isVisible()
        )

    def _label(self, name: str) -> str:
        return button.text() if (button := self._button(name)) else ""

    def _tap(self, name: str) -> Iterator[str]:
        while (button := self._button(name)) is None:
            yield f"the {name} button"
        button.click()

    @staticmethod
    def _wait(what: str, arrived: Callable[[], bool]) -> Iterator[str]:
        while not arrived():
            yield what

    @Slot()
    def _advance(self) -> None:
        awaited = next(self._steps, None)
        _check(not self._wiring.table.failure, self._wiring.table.failure)
        _check(time.monotonic() < self._deadline, f"gave up waiting for {awaited}")
        if awaited is None:
            self.failure = None
            self._timer.stop()
            QApplication.exit()


def run() -> str | None:
    """Run the self-test, and return what went wrong, or None if it passed."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        settings = {"pace": Pace.FAST, "language": Language.ENGLISH}
        application = Application(folder, LaunchOptions(), settings, CardRepository(folder))
        test = SelfTest(application)
        sys.excepthook = test.fail
        application.show((1024, 600))
        QApplication.exec()
        sys.excepthook = sys.__excepthook__
        application.close()
        for worker in application.wiring.workers:  # Windows cannot delete a database that is still open
            worker.has_stopped(STOPPING_SECONDS)
        application.exit_promptly(1 if test.failure else 0)
    return test.failure


def _hands_saved() -> int:
    exported = io.StringIO()
    write_csv(exported)
    return len(exported.getvalue().splitlines()) - 1


def _simulates() -> bool:
    *_, results = Simulation(CASINO, HI_LO, Indices()).run(SIMULATED_ROUNDS)
    least, most = USUAL_DEVIATION
    return least < forecast(results, Ramp(((0, 1),))).deviation < most


def _check(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SelfTestError(otherwise)
