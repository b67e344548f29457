"""Asking for a file without blocking the event loop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from blackjack_qt.viewmodels.support.pdf_file import PdfFileViewModel
from blackjack_qt.wording.language import tr

OnChosen = Callable[[Path], object]


def ask_where_to_save(parent: QWidget, title: str, suggested: Path, kinds: str, chosen: OnChosen) -> None:
    """Ask for a file to write. A name typed without a suffix gets that of the suggestion."""
    dialog = _dialog(parent, title, suggested, kinds, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.open()


def ask_to_save_pdf(parent: QWidget, file: PdfFileViewModel, title: str, pdf: bytes) -> None:
    save = partial(file.save, pdf=pdf)
    ask_where_to_save(parent, tr("Save as PDF"), file.suggested_path(title), "PDF (*.pdf)", save)


def ask_what_to_open(parent: QWidget, title: str, folder: Path, kinds: str, chosen: OnChosen) -> None:
    dialog = _dialog(parent, title, folder, kinds, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def _dialog(parent: QWidget, title: str, start: Path, kinds: str, chosen: OnChosen) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(start), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
