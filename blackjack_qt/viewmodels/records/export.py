"""Exporting every hand to a file for a spreadsheet."""

import ctypes
import sys
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QObject, QStandardPaths, Signal

from blackjack_qt.storage import files
from blackjack_qt.storage.export import export, export_file
from blackjack_qt.storage.export.export import CsvFormat
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.errors import ExpectedError, explain
from blackjack_qt.wording.language import tr


class NotSaved(NamedTuple):
    path: Path
    reason: str | None
    """The reason is in the system's words, or None for a file that must not be replaced."""


Outcome = Path | NotSaved | ExpectedError


class ExportViewModel(QObject):
    """Runs the export, and says how it went."""

    changed = Signal()

    def __init__(self, data_dir: Path, worker: Worker) -> None:
        super().__init__()
        self._data_dir = data_dir
        self._exporting = LatestJob(worker, self)
        self._exporting.running_changed.connect(self.changed)
        self._outcome: Outcome | None = None
        self.progress = 0.0

    @property
    def message(self) -> str:
        outcome = self._outcome
        if outcome is None:
            return tr("Every finished hand, as a CSV file for a spreadsheet.")
        if isinstance(outcome, Path):
            return tr("Saved as {path}").format(path=outcome)
        if not isinstance(outcome, NotSaved):
            return explain(outcome)
        reason = outcome.reason or tr("It is a database or one of the game's own files.")
        return tr("Could not save {path}. {reason}").format(path=outcome.path, reason=reason)

    @property
    def is_running(self) -> bool:
        return self._exporting.is_running

    @property
    def saved_folder(self) -> Path | None:
        return self._outcome.parent if isinstance(self._outcome, Path) else None

    def suggested_path(self) -> Path:
        """Suggest a file in Documents, unless the player asked for everything to stay in one folder."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        is_usual = self._data_dir == files.user_data_dir()
        folder = Path(documents) if documents and is_usual else self._data_dir / "exports"
        return folder / f"blackjack-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.csv"

    def save(self) -> None:
        self.save_as(self.suggested_path())

    def save_as(self, path: Path) -> None:
        self._show(0.0)
        self._exporting.stream(partial(self._write, path, regional_format()), self._show, self._show)

    def cancel(self) -> None:
        self._exporting.cancel()

    def _write(self, path: Path, style: CsvFormat) -> Iterator[float | Outcome]:
        try:
            if export_file.is_protected(path, self._data_dir):
                yield NotSaved(path, None)
                return
            yield from export.export_to(path, style)
            yield path
        except OSError as error:
            yield NotSaved(path, error.strerror or str(error))

    def _show(self, update: float | Outcome) -> None:
        if isinstance(update, float):
            self.progress, self._outcome = update, None
        else:
            self._outcome = update
        self.changed.emit()


LOCALE_SLIST = 0x0C
LONGEST_SEPARATOR = 4


def regional_format() -> CsvFormat:
    """Return the CSV format that a spreadsheet expects in the system's region, whatever the language."""
    return csv_format(QLocale.system().decimalPoint(), _list_separator())


def csv_format(decimal_sign: str, list_separator: str) -> CsvFormat:
    """
    >>> csv_format(",", "")
    CsvFormat(separator=';', decimal_sign=',')
    """
    decimal_sign = "," if decimal_sign == "," else "."  # the digits are always Latin
    if len(list_separator) != 1 or list_separator == decimal_sign:
        list_separator = ";" if decimal_sign == "," else ","
    return CsvFormat(list_separator, decimal_sign)


def _list_separator() -> str:
    """Return Windows' list separator, which Qt does not read. Other systems have none."""
    separator = ctypes.create_unicode_buffer(LONGEST_SEPARATOR)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetLocaleInfoEx(None, LOCALE_SLIST, separator, len(separator))
    return separator.value
