"""Puts the game together and runs it."""

import atexit
import gc
import logging
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, nullcontext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLoggingCategory, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from blackjack_qt.app.crash_handler import CrashHandler
from blackjack_qt.app.single_instance import SingleInstance
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.assets import RESOURCES
from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.services.table.startup import LaunchOptions, StartupState, start_up
from blackjack_qt.storage.connection import close_database, needs_upgrade
from blackjack_qt.storage.errors import StorageError
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.splash import upgrade_splash
from blackjack_qt.views.window import Window

if TYPE_CHECKING:
    from blackjack_qt.app.instance_socket import InstanceSocket
    from blackjack_qt.app.pages import Pages

log = logging.getLogger(__name__)

Size = tuple[int, int]
CLOSING_PATIENCE_SECONDS = 0.25
SETTINGS_PATIENCE_SECONDS = 10


class Application:
    """The game and its window, for one data folder. Raises RefusalError for options that cannot be met."""

    def __init__(
        self, data_dir: Path, options: LaunchOptions, settings: Mapping[str, Any], cards: CardRepository
    ) -> None:
        self._cards = cards
        self._sounds: Callable[[str], None] | None = None
        try:
            with upgrade_splash() if needs_upgrade(data_dir) else nullcontext():
                self._startup: StartupState | StorageError = start_up(data_dir, options, cards)
        except StorageError as error:
            self._startup = error
        self.wiring = Wiring(data_dir, cards, settings)
        self.window = Window(self.wiring.navigator, self._make_page)
        self.window.first_painted.connect(self._warm_up)
        self.window.sound_requested.connect(self._play_sound)
        self.wiring.felt.setParent(self.window)  # so that it goes with its views, on the UI thread
        self.wiring.felt.sound_requested.connect(self._play_sound)
        self.wiring.preferences.language_changed.connect(self.window.rebuild_pages)

    @cached_property
    def pages(self) -> "Pages":
        """All the later pages load together when the first is opened, so the first deal never waits."""
        from blackjack_qt.app.pages import Pages

        return Pages(self.wiring)

    def show(self, windowed: Size | None) -> None:
        size = QSize(*windowed) if windowed else self.window.screen().size()
        theme.metrics.fit(size)
        self.window.resize(size if windowed else size * 0.85)
        if isinstance(self._startup, StorageError):
            self.wiring.recovery.report(self._startup)
        else:
            self.wiring.session.open(self._startup)
        if windowed:
            self.window.show()
        else:
            self.window.showFullScreen()

    def close(self) -> None:
        workers = self.wiring.workers
        self._cards.close()
        workers.stop()
        workers.settings.has_stopped(SETTINGS_PATIENCE_SECONDS)
        for worker in (workers.play, workers.storage):  # the others hold nothing that a player would miss
            worker.has_stopped(CLOSING_PATIENCE_SECONDS)
        self.wiring.preferences.translation.remove()
        close_database()

    def exit_promptly(self, status: int) -> None:
        """Skip the orderly exit if a worker is still busy, since unloading NumPy under it can crash."""
        workers = list(self.wiring.workers)

        def skip_the_rest() -> None:
            if not all(worker.has_stopped() for worker in workers):
                for stream in filter(None, (sys.stdout, sys.stderr)):
                    stream.flush()
                os._exit(status)

        atexit.register(skip_the_rest)

    def _make_page(self, page: PageId) -> Page:
        """Import no more than this page needs, since it may be the first that is painted."""
        if page is PageId.BET:
            return self.wiring.bet_page(
                rename=lambda player: self.pages.renaming.open(player),
                choose_face=lambda player: self.pages.faces.open(player),
            )
        if page is PageId.TABLE:
            from blackjack_qt.app.table_page import table_page

            return table_page(self.wiring, review=lambda round_id: self.pages.replay.open(round_id))
        return self.pages.make(page)

    def _warm_up(self) -> None:
        """Do all that is slow, and start the workers, now that the player has something to look at."""
        self.window.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.window.page(PageId.TABLE)
        if self.wiring.preferences.settings.sound:
            self._sounds = self._sounds or _load_sounds()
        self.wiring.workers.play.run(self._cards.warm_up)
        if isinstance(self._startup, StartupState):
            self.wiring.recovery.back_up_if_due()
            self.wiring.grader.catch_up()
        gc.enable()
        self.wiring.workers.start()

    def _play_sound(self, name: str) -> None:
        if self.wiring.preferences.settings.sound:
            self._sounds = self._sounds or _load_sounds()
            self._sounds(name)


def run(data_dir: Path, options: LaunchOptions, settings: Mapping[str, Any], windowed: Size | None) -> int:
    with (
        SingleInstance(data_dir) as instance,
        CrashHandler(data_dir) as crash_handler,
        ExitStack() as sockets,
    ):
        if not instance.is_first:
            _instance_socket(data_dir).call_first()
            return 0
        application = Application(data_dir, options, settings, CardRepository(data_dir))

        def listen_for_a_second_launch() -> None:
            socket = sockets.enter_context(closing(_instance_socket(data_dir)))
            socket.called.connect(application.window.come_forward)
            socket.listen()

        crash_handler.crashed.connect(application.wiring.recovery.report_bug)
        crash_handler.interrupted.connect(application.window.close)
        application.window.first_painted.connect(listen_for_a_second_launch)
        # What start-up made lasts. A full collection would stall an animation to look through it again.
        application.window.first_painted.connect(gc.freeze)
        application.show(windowed)
        QApplication.exec()
        application.close()
        application.exit_promptly(0)
    return 0


def _instance_socket(data_dir: Path) -> "InstanceSocket":
    from blackjack_qt.app.instance_socket import InstanceSocket

    return InstanceSocket(data_dir)


def _load_sounds() -> Callable[[str], None]:
    """Return a function that plays a sound by name, and is silent where there is no audio library."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false")  # merely loading it warns of each absent back end
    try:
        from blackjack_qt.views.sounds import Sounds
    except ImportError as error:
        log.info("No sound: %s", error)
        return lambda _name: None
    return Sounds().play
