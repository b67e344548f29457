"""The export page, and the signs of a wait."""

from threading import Event

import pytest
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from blackjack_qt.storage.export.export import CsvFormat
from blackjack_qt.storage.queries import erasing
from blackjack_qt.viewmodels.records import export
from tests.tablet import PATIENCE_SECONDS, wait_for

pytestmark = pytest.mark.qt_log_ignore(
    "does not support propagateSizeHints", extend=True
)  # offscreen dialogs


@pytest.fixture
def tablet(launch, server):
    server.cards += ["AS", "9H", "KS", "8H"]
    tablet = launch("casino", "Ana", "5")
    tablet.tap("deal", "menu")
    return tablet


def save_as(tablet, path):
    tablet.tap("export_as")
    dialog = wait_for(lambda: tablet.window.findChild(QFileDialog))
    dialog.fileSelected.emit(str(path))
    dialog.close()
    tablet.settle()


@pytest.mark.parametrize(
    ("system", "used"), [((".", ""), ",."), ((",", ""), ";,"), ((".", ";"), ";."), ((",", ","), ";,")]
)
def test_the_separator_is_the_regions_and_never_the_decimal_sign(system, used):
    assert export.csv_format(*system) == CsvFormat(*used)


def test_a_french_region_gets_semicolons_in_the_file_that_was_chosen(tablet, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("fr_FR"))
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    tablet.tap("statistics", "data")
    save_as(tablet, tmp_path / "mains.csv")
    header, row = (tmp_path / "mains.csv").read_text("utf-8-sig").splitlines()
    assert (header.split(";")[0], row.split(";")[10:13]) == ("round", ["blackjack", "7,5", "0"])
    assert row.split(";")[13:20] == ["1", "312", "0", "0,00", "1", "5", ""]
    tablet.tap("open_folder")
    assert [url.toLocalFile() for url in opened] == [tmp_path.as_posix()]


@pytest.mark.parametrize("name", ["blackjack.sqlite3", "blackjack.sqlite3/hands.csv"])
def test_a_file_that_cannot_be_saved_is_named_and_nothing_is_lost(tablet, name):
    tablet.tap("statistics", "data")
    save_as(tablet, tablet.data_dir / name)
    assert f"Could not save {tablet.data_dir / name}" in tablet.texts()
    assert (tablet.data_dir / "blackjack.sqlite3").read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize("page", ["statistics", "history", "replay"])
def test_a_long_wait_shows_a_bar_that_leaves_no_timer(tablet, page):
    workers, go_on = tablet.game.workers, Event()
    tablet.tap("history" if page == "replay" else "record")
    (workers.advisor if page == "replay" else workers.storage).run(lambda: go_on.wait(PATIENCE_SECONDS))
    if page == "replay":
        tablet.page_of("history").history.replay(0)
    else:
        tablet.touch(tablet.ready(page))
    bar = wait_for(lambda: tablet.find("wait_bar"))
    go_on.set()
    tablet.settle()
    assert (tablet.page, bar.isVisible(), bar.findChild(QTimer).isActive()) == (page, False, False)


def test_erasing_shows_its_progress_and_says_when_it_is_done(tablet, monkeypatch):
    go_on = Event()
    monkeypatch.setattr(erasing, "_forget_unused_shoes", lambda: go_on.wait(PATIENCE_SECONDS))
    tablet.tap("statistics", "data", "delete_0")
    tablet.touch(tablet.ready("erase"))
    bar = wait_for(lambda: tablet.find("wait_bar"))
    wait_for(lambda: "Erasing…" in tablet.texts() and bar.value() == bar.maximum() > 0)
    go_on.set()
    tablet.settle()
    assert ("Player deleted" in tablet.texts(), bar.isVisible()) == (True, False)
    tablet.tap("continue")
    assert tablet.page == "bet"
