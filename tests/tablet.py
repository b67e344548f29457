"""The real application, driven by synthetic touch."""

import gc
import os
import re
import threading
import time
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QTableView, QWidget

from blackjack_qt.app.application import Application
from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.game.moves import Move
from blackjack_qt.services.table.startup import LaunchOptions
from blackjack_qt.storage.settings import Language, Pace
from blackjack_qt.viewmodels.support.navigation import PageId

PATIENCE_SECONDS = 40
HUBS = {
    **dict.fromkeys(("help", "strategy", "calculator", "coach", "drills"), "learn"),
    "lesson": "counting",
    **dict.fromkeys(("statistics", "history"), "record"),
    **dict.fromkeys(("new_table", "edit_table"), "tables"),
}
"""The tile of the home page that each of these buttons lies behind."""


def go_offscreen():
    """Unless another platform was asked for. A list ignores taps beyond the screen, so it must be large."""
    if os.environ.get("QT_QPA_PLATFORM", "offscreen") == "offscreen":
        screen = os.path.relpath(
            Path(__file__).with_name("screen.json")
        )  # a drive's colon would end the option
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen}"
        if "WINDIR" in os.environ:  # offscreen, Qt does not ask Windows for its fonts
            os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))


@cache
def finger():
    return QTest.createTouchDevice()


def pause(milliseconds=1):
    """Unlike QTest.qWait, a real event loop lets the worker threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)  # with no context, PySide leaks the slot's name
    loop.exec()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_for(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        pause()
    return found


def settle(workers):
    """Wait until the workers have nothing left to do, and their replies have been shown."""
    for worker in [*workers] * 2:
        if worker.children():  # its jobs
            drain(worker)
        pause(0)


def drain(worker):
    idle = threading.Event()
    worker.run(idle.set)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not idle.wait(0.02):
        assert time.monotonic() < deadline, "gave up waiting for a worker"
        pause()


class Tablet:
    def __init__(
        self, data_dir, table=None, players=None, bets=None, *, size=(1280, 800), deadline=6, **settings
    ):
        settings = {"pace": Pace.INSTANT, "language": Language.ENGLISH, "sound": False, **settings}
        settings = {name: value for name, value in settings.items() if value is not None}
        self.data_dir, self._passed_hub = data_dir, None
        self.app = Application(
            data_dir, LaunchOptions(table, players, bets), settings, CardRepository(data_dir, deadline)
        )
        self.game, self.window = self.app.wiring, self.app.window
        self.app.show(size)
        self.window.activateWindow()
        wait_for(self.window.isActiveWindow, "the window")

    def close(self):
        if self.window:
            self.game.workers.play.discard_results()
            self.settle()
            self.window.close()
            self.app.close()
            assert all(worker.has_stopped(PATIENCE_SECONDS) for worker in self.game.workers)
            self.window.deleteLater()
            self.window = None
            pause()
            gc.collect()  # here, or the next game's worker might destroy this one's timers

    @property
    def page(self):
        return self.window.findChild(QWidget, "pages").currentWidget().objectName().removesuffix("_page")

    def page_of(self, name):
        return self.window.page(PageId(name))

    def find(self, name, kind=QWidget):
        return next((each for each in self.window.findChildren(kind, name) if each.isVisible()), None)

    def button(self, name):
        return self.find(f"{name}_button", QAbstractButton)

    def ready(self, name):
        button = self.button(name)
        return button if button and button.isEnabled() else None

    def offered(self):
        return " ".join(name for name in (*Move, "next_round", "retry") if self.ready(name))

    def await_offer(self, names):
        wait_for(lambda: self.offered() == names, f"the buttons {names!r}")

    def touch(self, widget, point=None):
        spot = widget.mapTo(self.window, point or widget.rect().center())
        QTest.touchEvent(self.window, finger()).press(0, spot, self.window).commit()
        QTest.touchEvent(self.window, finger()).release(0, spot, self.window).commit()

    def tap(self, *names):
        """From home it finds its own way through a hub, and then Back passes through that hub too."""
        for name in names:
            self.settle()
            if self.page == "bet" and re.fullmatch(r"table_\d+", name):
                self._tap("tables")
            elif self.page == "home" and name in HUBS:
                self._passed_hub = HUBS[name]
                self._tap(HUBS[name])
            elif name in HUBS.values():
                self._passed_hub = None
            self._tap(name)
            if name == "back" and self.page == self._passed_hub:
                self._tap("back")
        self.settle()

    def _tap(self, name):
        button = wait_for(lambda: self.ready(name), f"the {name} button")
        self.reveal(button)
        self.touch(button)

    def reveal(self, widget):
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)

    def settle(self):
        settle(self.game.workers)

    def type(self, name, text):
        if name == "names" and self.button("name_list"):
            self.tap("name_list")
        field = self.find(f"{name}_field")
        field.setText(text)
        field.textEdited.emit(text)

    def key(self, key):
        QTest.keyClick(self.window.focusWidget() or self.window, key)

    def texts(self):
        """All that a screen reader could read on the page."""
        labels = [label.text() or label.accessibleName() for label in self.visible(QLabel)]
        buttons = [button.accessibleName() for button in self.visible(QAbstractButton)]
        return "\n".join([*labels, *buttons, *self.cells("totals_list"), *self.cells("rounds_list")])

    def cells(self, name):
        if (view := self.find(name)) is None:
            return []
        model = view.model()
        columns = model.columnCount() if isinstance(view, QTableView) else 1
        return [
            model.index(row, column).data() for row in range(model.rowCount()) for column in range(columns)
        ]

    def rounds(self):
        """The numbers of those in the history's list."""
        return [entry.id for entry in self.find("rounds_list").model().entries]

    def tap_round(self, number):
        self.settle()
        self.tap_row("rounds_list", self.rounds().index(number))

    def tap_row(self, name, row):
        view = self.find(name)
        index = view.model().index(row)
        view.scrollTo(index)
        self.touch(view.viewport(), view.visualRect(index).center())
        self.settle()

    def visible(self, kind):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def cards(self):
        """Those on the felt, in flight or at rest."""
        return self.find("felt").felt_scene.cards

    def unseen(self):
        model = self.find("odds_table").model()
        return [int(model.index(row, 1).data()) for row in range(model.rowCount())]
