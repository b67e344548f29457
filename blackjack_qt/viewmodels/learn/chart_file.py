"""Saving a chart's PDF."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from blackjack_qt.storage.export import export_file
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.wording.language import tr


class ChartFileViewModel(QObject):
    """Writes the file, and says how it went."""

    saved = Signal(Path)
    failed = Signal(str)

    def __init__(self, data_dir: Path, worker: Worker) -> None:
        super().__init__()
        self._data_dir, self._worker = data_dir, worker

    def suggested_path(self, table_name: str) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        words = re.findall(r"\w+", table_name.lower())
        return Path(documents, "-".join(["blackjack", *words]) + ".pdf")

    def save(self, path: Path, pdf: bytes) -> None:
        self._worker.run(partial(self._write, path, pdf), partial(self._report, path))

    def _write(self, path: Path, pdf: bytes) -> str | None:
        """Returns why it could not."""
        try:
            if export_file.is_protected(path, self._data_dir):
                return tr("It is a database or one of the game's own files.")
            export_file.write_bytes(path, pdf)
        except OSError as error:
            return error.strerror or str(error)
        return None

    def _report(self, path: Path, reason: str | None) -> None:
        if reason is None:
            self.saved.emit(path)
        else:
            self.failed.emit(tr("Could not save {path}. {reason}").format(path=path, reason=reason))
