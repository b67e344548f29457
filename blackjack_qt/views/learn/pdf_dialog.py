"""Asking where to save a PDF, and saying how that went."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices

from blackjack_qt.viewmodels.learn.strategy import ChartFileViewModel
from blackjack_qt.viewmodels.support.navigation import Option, Prompt
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.file_dialogs import ask_where_to_save
from blackjack_qt.wording.language import tr


class PdfSaver(QObject):
    """This saves a page's PDFs where the player chooses."""

    def __init__(self, file: ChartFileViewModel, page: Page) -> None:
        super().__init__(page)
        self._file, self._page = file, page
        file.saved.connect(self._report_saved)
        file.failed.connect(self._report_failure)

    def offer(self, title: str, pdf: bytes) -> None:
        suggested, save = self._file.suggested_path(title), partial(self._file.save, pdf=pdf)
        ask_where_to_save(self._page, tr("Save as PDF"), suggested, "PDF (*.pdf)", save)

    def _report_saved(self, path: Path) -> None:
        show = Option(
            "open_pdf", tr("Open the PDF"), partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
        )
        self._report(tr("Saved as {path}").format(path=path), show)

    def _report_failure(self, message: str) -> None:
        self._report(message)

    def _report(self, message: str, *options: Option) -> None:
        navigator = self._page.navigator
        navigator.ask(
            Prompt(tr("Save as PDF"), message, (*options, Option("done", tr("Done"), navigator.back)))
        )
