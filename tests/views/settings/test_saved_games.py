"""Backups and the settings file, as a player meets them in the window."""

import threading

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QProgressBar

from blackjack_qt.storage import files
from blackjack_qt.storage.backups import backups
from blackjack_qt.storage.settings import Hints, Language, Settings, load_settings
from tests.hosts import sql
from tests.tablet import wait_for
from tests.views.table.test_trouble import purse, says, win_a_round

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints", extend=True)

SPOILT = '{"hints": "always",}'


def choose_file(tablet, button, path):
    tablet.tap(button)
    dialog = wait_for(lambda: tablet.visible(QFileDialog))[0]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    tablet.window.activateWindow()
    tablet.settle()


def tap_without_waiting(tablet, *names):
    for name in names:
        button = wait_for(lambda name=name: tablet.ready(name), name)
        tablet.reveal(button)
        tablet.touch(button)


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


def test_a_copy_is_saved_and_restored_from_anywhere(launch, server, tmp_path):
    tablet = launch()
    win_a_round(tablet, server)
    tablet.tap("menu", "settings", "backups")
    choose_file(tablet, "save_copy", tmp_path / "mine")
    says(tablet, "mine.sqlite3")
    tablet = launch()
    win_a_round(tablet, server)
    tablet.tap("menu", "settings", "backups")
    choose_file(tablet, "restore_file", tmp_path / "mine.sqlite3")
    tablet.tap("restore")
    assert (tablet.page, purse(tablet)) == ("bet", 110)


def test_a_restored_copy_brings_its_settings(launch, tmp_path):
    tablet = launch()
    tablet.game.preferences.change(hints=Hints.OFF, language=Language.FRENCH)
    tablet.tap("menu", "settings", "backups")
    choose_file(tablet, "save_copy", tmp_path / "mine")
    says(tablet, "mine.sqlite3")
    tablet.game.preferences.change(hints=Hints.ALWAYS, language=Language.ENGLISH)
    tablet = launch()
    tablet.tap("menu", "settings", "backups")
    choose_file(tablet, "restore_file", tmp_path / "mine.sqlite3")
    says(tablet, "settings replace yours")
    tablet.tap("restore")
    assert (tablet.page, tablet.game.preferences.settings.hints) == ("bet", Hints.OFF)
    assert load_settings(tablet.data_dir) == Settings(hints=Hints.OFF, language=Language.FRENCH)


def test_a_backup_is_deleted_after_a_question(launch):
    tablet = launch()
    tablet.tap("menu", "settings", "backups", "back_up", "delete_0", "cancel")
    _, older = backups.list_backups(tablet.data_dir)
    tablet.tap("delete_0", "delete")
    assert (tablet.page, backups.list_backups(tablet.data_dir)) == ("backups", [older])
    assert "Made by you" not in tablet.texts()


@pytest.mark.parametrize(("choice", "chips"), [("restore", 110), ("start_afresh", 100)])
def test_a_missing_database_is_not_taken_for_a_first_launch(launch, server, choice, chips):
    tablet = launch()
    win_a_round(tablet, server)
    backups.back_up(tablet.data_dir, backups.BackupKind.MANUAL)
    tablet.close()
    for path in tablet.data_dir.glob(files.DATABASE + "*"):
        path.unlink()
    tablet = launch()
    says(tablet, "The saved games are missing")
    tablet.tap(choice)
    assert (tablet.page, purse(tablet)) == ("bet", chips)


def test_another_program_s_file_is_refused(launch, tmp_path):
    sql(tmp_path, "CREATE TABLE recipes (name); PRAGMA user_version = 1")
    tablet = launch()
    tablet.tap("menu", "settings", "backups")
    choose_file(tablet, "restore_file", tmp_path / files.DATABASE)
    says(tablet, "not a backup of this game")
    tablet.tap("cancel")
    assert tablet.page == "backups"


@pytest.mark.parametrize("taps", [(), ("restore_0",)], ids=["in the list", "while asking"])
def test_a_vanished_backup_is_not_taken_for_damage(launch, taps):
    tablet = launch()
    tablet.tap("menu", "settings", "backups", *taps)
    backups.list_backups(tablet.data_dir)[0].path.unlink()
    tablet.tap("restore" if taps else "restore_0")
    says(tablet, "moved or deleted")
    assert "damaged" not in tablet.texts()


def test_a_slow_backup_shows_a_sign_and_holds_nothing_up(launch, server, release, monkeypatch):
    tablet = launch()
    win_a_round(tablet, server)
    tablet.tap("menu", "settings", "backups")
    monkeypatch.setattr(backups, "check_whole", lambda _path: release.wait())
    tap_without_waiting(tablet, "back_up")
    says(tablet, "Copying the saved games…")
    assert tablet.visible(QProgressBar)
    tap_without_waiting(tablet, "back", "back", "record", "statistics")
    says(tablet, "+10")
    tablet.game.workers.storage.run(release.wait)
    tablet.game.preferences.change(hints=Hints.ALWAYS)
    wait_for(lambda: load_settings(tablet.data_dir).hints is Hints.ALWAYS)


def test_unreadable_settings_are_set_aside_and_the_player_is_told(launch, server, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / files.SETTINGS).write_text(SPOILT)
    tablet = launch()
    says(tablet, "Your settings could not be read")
    win_a_round(tablet, server)
    assert "could not be read" not in tablet.texts()
    tablet.tap("menu", "settings", "hints_off")
    (aside,) = tablet.data_dir.glob("settings-unreadable-*")
    assert aside.read_text() == SPOILT
    assert aside.name in tablet.texts()


def test_settings_spoilt_while_the_game_runs_are_not_lost(launch):
    tablet = launch()
    tablet.tap("menu", "settings", "hints_off")
    (tablet.data_dir / files.SETTINGS).write_text(SPOILT)
    tablet.game.preferences.change(show_edge=True)
    says(tablet, "settings-unreadable-")
    assert load_settings(tablet.data_dir) == Settings(hints=Hints.OFF, show_edge=True)
