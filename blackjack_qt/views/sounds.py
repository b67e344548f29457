"""Quiet sounds."""

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

from blackjack_qt.assets import RESOURCES


class Sounds(QObject):
    """The sound effects, by file name. They follow the default audio device, and are silent with none."""

    def __init__(self) -> None:
        super().__init__()
        self._effects: dict[str, QSoundEffect] = {}
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._follow_default_device)
        self._follow_default_device()

    def play(self, name: str) -> None:
        if effect := self._effects.get(name):
            effect.play()

    @Slot()
    def _follow_default_device(self) -> None:
        """Load the effects again, even for the same device: one that was unplugged has lost its stream."""
        device = self._devices.defaultAudioOutput()
        self._effects.clear()  # first, or the new effects would share the old ones' stream
        files = () if device.isNull() else (RESOURCES / "sounds").glob("*.wav")
        self._effects = {path.stem: QSoundEffect(device, source=QUrl.fromLocalFile(path)) for path in files}
