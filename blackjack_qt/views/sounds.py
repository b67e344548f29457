"""Quiet sounds."""

from PySide6.QtCore import QUrl
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

from blackjack_qt.assets import RESOURCES


class Sounds:
    """The sound effects, by file name. With no audio device there is silence."""

    def __init__(self) -> None:
        files = (RESOURCES / "sounds").glob("*.wav") if QMediaDevices.audioOutputs() else ()
        self._effects = {path.stem: QSoundEffect(source=QUrl.fromLocalFile(path)) for path in files}

    def play(self, name: str) -> None:
        if effect := self._effects.get(name):
            effect.play()
