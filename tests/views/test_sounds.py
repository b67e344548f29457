"""Sounds follow the default audio device."""

from typing import NamedTuple

import pytest
from PySide6.QtCore import QObject, Signal

sounds = pytest.importorskip("blackjack_qt.views.sounds", exc_type=ImportError)


class Device(NamedTuple):
    name: str = ""

    def isNull(self):  # noqa: N802
        return not self.name


class Devices(QObject):
    audioOutputsChanged = Signal()  # noqa: N815
    default = Device()

    def defaultAudioOutput(self):  # noqa: N802
        return self.default

    def change_to(self, name):
        self.default = Device(name)
        self.audioOutputsChanged.emit()


def test_sounds_follow_a_device_that_is_plugged_in_replaced_and_unplugged(qapp, monkeypatch):
    devices, heard = Devices(), []

    class Effect(NamedTuple):
        device: Device
        source: object

        def play(self):
            heard.append((self.device.name, self.source.fileName()))

    monkeypatch.setattr(sounds, "QMediaDevices", lambda _parent: devices)
    monkeypatch.setattr(sounds, "QSoundEffect", Effect)
    player = sounds.Sounds()
    player.play("card")
    for name in ("speakers", "headphones", "", "speakers"):
        devices.change_to(name)
        player.play("win")
    assert heard == [("speakers", "win.wav"), ("headphones", "win.wav"), ("speakers", "win.wav")]
