"""Writing a PDF to a file, and saying how that went."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices

from blackjack_qt.storage.export import export_file
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, Prompt
from blackjack_qt.wording.language import tr


class PdfFileViewModel:
    """This saves a PDF on a worker, and then offers to open it."""

    def __init__(self, data_dir: Path, worker: Worker, navigator: Navigator) -> None:
        self._data_dir, self._worker, self._navigator = data_dir, worker, navigator

    def suggested_path(self, title: str) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        words = re.findall(r"\w+", title.lower())
        return Path(documents, "-".join(["blackjack", *words]) + ".pdf")

    def save(self, path: Path, pdf: bytes) -> None:
        self._worker.run(partial(self._write, path, pdf), partial(self._report, path))

    def _write(self, path: Path, pdf: bytes) -> str | None:
        """Write the file and return None, or return the reason why that failed."""
        try:
            if export_file.is_protected(path, self._data_dir):
                return tr("It is a database or one of the game's own files.")
            export_file.write_bytes(path, pdf)
        except OSError as error:
            return error.strerror or str(error)
        return None

    def _report(self, path: Path, reason: str | None) -> None:
        if reason is None:
            show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
            self._tell(tr("Saved as {path}").format(path=path), Option("open_pdf", tr("Open the PDF"), show))
        else:
            self._tell(tr("Could not save {path}. {reason}").format(path=path, reason=reason))

    def _tell(self, message: str, *options: Option) -> None:
        done = Option("done", tr("Done"), self._navigator.back)
        self._navigator.ask(Prompt(tr("Save as PDF"), message, (*options, done)))
