"""Quiet sounds. With no audio library or device there is silence, not an error."""

import logging
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, Slot

from blackjack_qt.assets import RESOURCES
from blackjack_qt.viewmodels.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

log = logging.getLogger(__name__)


class Sounds(QObject):
    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._effects: dict[str, QSoundEffect] | None = None

    def load(self) -> None:
        if self._effects is None and self._preferences.settings.sound:
            self._effects = self._open_effects()

    @Slot(str)
    def play(self, name: str) -> None:
        self.load()
        if self._effects and self._preferences.settings.sound:
            self._effects[name].play()

    def _open_effects(self) -> "dict[str, QSoundEffect]":
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            log.info("No sound: %s", error)
            return {}
        if not QMediaDevices.audioOutputs():
            return {}
        files = sorted((RESOURCES / "sounds").glob("*.wav"))
        return {path.stem: QSoundEffect(self, source=QUrl.fromLocalFile(path)) for path in files}
