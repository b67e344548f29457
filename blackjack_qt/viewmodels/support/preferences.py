"""The settings in force: those saved, then the command line's for this run."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.dealing.source import BUILT_IN, CardApi, CardSource
from blackjack_qt.dealing.urls import parse_address
from blackjack_qt.storage import files
from blackjack_qt.storage.errors import disk_errors
from blackjack_qt.storage.settings import (
    Hints,
    Language,
    Pace,
    is_unreadable,
    load_settings,
    save_settings,
    set_aside_settings,
)
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.wording.language import NATIVE_NAMES, Translation, tr

TEMPOS = {Pace.INSTANT: 0.0, Pace.FAST: 0.55, Pace.NORMAL: 1.0, Pace.SLOW: 1.8}


class Preferences(QObject):
    """Reads and changes the settings, and saves each change."""

    changed = Signal()
    language_changed = Signal()

    def __init__(self, data_dir: Path, for_this_run: Mapping[str, Any], saver: Worker) -> None:
        super().__init__()
        self.data_dir = data_dir
        self._saved = load_settings(data_dir)
        self.settings = replace(self._saved, **for_this_run)
        self._saver = saver
        self._unreadable: Path | None = None
        self._is_reset = is_unreadable(data_dir)
        if self._is_reset:
            self._unreadable = data_dir / files.SETTINGS
            with suppress(OSError):  # it stays where it is, and no change is saved until it can be moved
                self._unreadable = set_aside_settings(data_dir)
        self._fallen_back = False
        self.translation = Translation(self)
        self.translation.use(self.settings.language)

    @property
    def notice(self) -> str:
        """Return a warning about unreadable settings, which shows until a round has been played."""
        return tr("Your settings could not be read. See Home → Settings.") if self._is_reset else ""

    @property
    def full_notice(self) -> str:
        if self._unreadable is None:
            return ""
        text = tr("The settings file could not be read. It is kept, unchanged, in the data folder as {name}")
        return text.format(name=self._unreadable.name)

    @Slot()
    def drop_notice(self) -> None:
        self._is_reset = False

    @property
    def tempo(self) -> float:
        """Return the factor that every animation's duration is multiplied by."""
        return TEMPOS[self.settings.pace]

    @property
    def offers_counting(self) -> bool:
        """Return whether pages outside "Count cards" show a counter's drills and settings."""
        return self.settings.counting_opened or self.settings.show_count

    @property
    def wants_shorthand(self) -> bool:
        """Return whether someone counts or has asked for the edge, and so may read "6D S17 DAS"."""
        return self.offers_counting or self.settings.show_edge

    def open_counting(self) -> None:
        if not self.settings.counting_opened:
            self.change(counting_opened=True)

    @property
    def chosen_source(self) -> CardSource:
        try:
            return CardSource(parse_address(self.settings.card_server), CardApi(self.settings.card_api))
        except ValueError:  # no address, or a damaged one
            return BUILT_IN

    @property
    def source(self) -> CardSource:
        return BUILT_IN if self._fallen_back else self.chosen_source

    @property
    def source_name(self) -> str:
        return self.source.address or tr("Built-in dealer")

    def fall_back(self) -> None:
        """Stay with the built-in dealer for this run, or a dead network would stall every round."""
        self._fallen_back = True

    def use_source(self, source: CardSource) -> None:
        self._fallen_back = False
        self.change(card_server=source.address, card_api=source.api)

    def change(self, **changes: Any) -> None:  # noqa: ANN401 (each setting has its own type)
        self.settings = replace(self.settings, **changes)
        self._saver.run(lambda: self._save(changes), self._note_unreadable)
        if "language" in changes:
            self.translation.use(self.settings.language)
            self.language_changed.emit()
        self.changed.emit()

    @staticmethod
    def paces() -> dict[Pace, str]:
        return {
            Pace.INSTANT: tr("Instant"),
            Pace.FAST: tr("Fast"),
            Pace.NORMAL: tr("Normal"),
            Pace.SLOW: tr("Slow"),
        }

    @staticmethod
    def hint_modes() -> dict[Hints, str]:
        return {Hints.OFF: tr("Off"), Hints.ON_REQUEST: tr("On request"), Hints.ALWAYS: tr("Always")}

    @staticmethod
    def languages() -> dict[Language, str]:
        return {Language.SYSTEM: tr("System"), **NATIVE_NAMES}

    def _save(self, changes: dict[str, Any]) -> Path | None:
        """Save the changes. A spoilt file is set aside and written anew; return where it went."""
        self._saved = replace(self._saved, **changes)
        with disk_errors():
            aside = set_aside_settings(self.data_dir) if is_unreadable(self.data_dir) else None
            save_settings(self.data_dir, asdict(self._saved) if aside else changes)
        return aside

    def _note_unreadable(self, aside: Path | None) -> None:
        if aside:
            self._unreadable = aside
            self.changed.emit()
