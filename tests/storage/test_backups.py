"""Which backups are made, which are kept, and which counts as the newest."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from itertools import count

import pytest

from blackjack_qt.storage import backups, erasing, files, purses
from blackjack_qt.storage.backups import BackupKind, back_up, back_up_if_due, last_good_backup, list_backups
from blackjack_qt.storage.connection import open_database, restore
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.storage.inspection import check_whole
from tests.audit import audit
from tests.hosts import LOSS, WIN, chips, grade_all, play, sit, sql


@pytest.fixture
def table(data_dir):
    return sit("solo", "Ana")


@pytest.fixture
def always_due(monkeypatch):
    monkeypatch.setattr(backups, "AUTOMATIC_INTERVAL", timedelta(0))


@pytest.fixture
def clock_runs_backwards(monkeypatch):
    years = count(2090, -1)
    monkeypatch.setattr(files, "stamp", lambda: f"{next(years)}0101T000000.000000Z")


def rounds_in(backup):
    with closing(sqlite3.connect(backup.path)) as database:
        return database.execute("SELECT count(*) FROM rounds").fetchone()[0]


def held(data_dir):
    return [rounds_in(backup) for backup in list_backups(data_dir)]


def refusal(job, *arguments):
    with pytest.raises(StorageError) as failure:
        job(*arguments)
    return failure.value.kind


def test_a_wrong_clock_changes_neither_order_nor_pruning(data_dir, table, always_due, clock_runs_backwards):
    for _ in range(7):
        play(table, WIN)
        back_up_if_due(data_dir)
    assert held(data_dir) == [7, 6, 5, 4, 3]
    assert rounds_in(last_good_backup(data_dir)) == 7


def test_ten_minutes_are_real_minutes(data_dir, table, clock_runs_backwards, monkeypatch):
    for seconds in (5000, 5599, 5600, 30):  # the last is after a restart
        monkeypatch.setattr(time, "monotonic", lambda seconds=seconds: seconds)
        play(table, WIN)
        back_up_if_due(data_dir)
    assert held(data_dir) == [4, 3, 1]


def test_backups_without_an_index_are_ordered_by_their_play(data_dir, table, clock_runs_backwards):
    for cards in (WIN, WIN, "10S 10H 7S 9H"):
        back_up(data_dir, BackupKind.AUTOMATIC)
        play(table, cards)
    back_up(data_dir, BackupKind.AUTOMATIC)
    (data_dir / files.BACKUP_INDEX).unlink()
    assert held(data_dir) == [3, 2, 1, 0]


def test_without_an_index_the_play_since_a_restore_beats_the_longer_history(data_dir, table):
    early = back_up(data_dir, BackupKind.MANUAL)
    for _ in range(3):
        play(table, WIN)
    sql(data_dir, "UPDATE rounds SET started_at = '2020-01-01T00:00:00+00:00'")
    restore(data_dir, early.path)
    play(table, LOSS)
    back_up(data_dir, BackupKind.AUTOMATIC)
    (data_dir / files.BACKUP_INDEX).write_text("{damaged")
    assert held(data_dir) == [1, 3, 0]


def test_a_backup_from_another_tablet_is_never_pruned(data_dir, table, always_due):
    visitor = data_dir / files.BACKUPS / "20200101T000000.000000Z_automatic.sqlite3"
    shutil.copy(back_up(data_dir, BackupKind.AUTOMATIC).path, visitor)
    for _ in range(7):
        play(table, WIN)
        back_up_if_due(data_dir)
    assert held(data_dir) == [7, 6, 5, 4, 3, 0]


def test_a_backup_is_made_after_each_kind_of_change_and_only_then(data_dir, table, always_due):
    changes = [
        lambda: play(table, WIN),
        grade_all,
        lambda: sql(data_dir, "UPDATE players SET name = 'ANA'"),
        lambda: erasing.reset_statistics(data_dir, purses.list_players()),
        lambda: play(table, "10S 10H 7S 9H"),
    ]
    for change in changes:
        change()
        before = list_backups(data_dir)
        back_up_if_due(data_dir)
        after = list_backups(data_dir)
        assert after[0] not in before
        sit("solo")
        back_up_if_due(data_dir)
        assert list_backups(data_dir) == after


def test_a_spoilt_backup_does_not_excuse_the_next(data_dir, table, always_due):
    back_up(data_dir, BackupKind.AUTOMATIC).path.write_bytes(b"spoilt" * 99)
    back_up_if_due(data_dir)
    assert last_good_backup(data_dir)


def test_beyond_the_bound_only_the_newest_of_each_kind_and_the_player_s_stay(data_dir, table, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", 1)
    made = [back_up(data_dir, kind) for kind in [*BackupKind] * 2]
    assert list_backups(data_dir) == [*reversed(made[len(BackupKind) :]), made[1]]


def test_the_bound_counts_bytes(data_dir, table, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", 3 * back_up(data_dir, BackupKind.BEFORE_DELETING).size)
    made = [back_up(data_dir, BackupKind.AUTOMATIC) for _ in range(4)]
    assert list_backups(data_dir)[:-1] == [made[3], made[2]]


def test_the_backup_being_restored_is_not_pruned(data_dir, table, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", 1)
    backup = back_up(data_dir, BackupKind.BEFORE_RESTORE)
    play(table, WIN)
    restore(data_dir, backup.path)
    assert (chips(sit("solo")), held(data_dir)) == ([100], [1, 0])


def test_drafts_of_every_kind_go_even_when_no_backup_is_due(data_dir):
    back_up_if_due(data_dir)
    for name in ("x_manual.sqlite3.part", "x_before-deleting.sqlite3.part-journal"):
        (data_dir / files.BACKUPS / name).touch()
    back_up_if_due(data_dir)
    assert [path.suffix for path in (data_dir / files.BACKUPS).iterdir()] == [".sqlite3"]


def test_another_program_s_file_and_a_missing_one_are_refused(data_dir, table, tmp_path):
    play(table, WIN)
    before = audit(data_dir)
    sql(tmp_path, "CREATE TABLE recipes (name); PRAGMA user_version = 1")
    assert refusal(restore, data_dir, tmp_path / files.DATABASE) is StorageErrorKind.BACKUP_UNUSABLE
    assert refusal(restore, data_dir, tmp_path / "gone.sqlite3") is StorageErrorKind.BACKUP_MISSING
    assert (audit(data_dir), list_backups(data_dir)) == (before, [])
    assert refusal(open_database, tmp_path) is StorageErrorKind.DAMAGED


def test_a_copy_spoilt_by_its_disk_is_not_taken_for_damage_to_the_games(data_dir, tmp_path, monkeypatch):
    def spoil_and_check(path):
        if path.suffix == ".part":
            path.write_bytes(b"spoilt" * 99)
        check_whole(path)

    monkeypatch.setattr(backups, "check_whole", spoil_and_check)
    assert refusal(backups.save_copy, data_dir, tmp_path / "copy") is StorageErrorKind.DISK
    assert list(tmp_path.iterdir()) == [data_dir]


@pytest.mark.parametrize("name", [files.DATABASE, files.SETTINGS, f"{files.BACKUPS}/old.sqlite3"])
def test_a_copy_never_replaces_the_game_s_own_files(data_dir, name):
    assert refusal(backups.save_copy, data_dir, data_dir / name) is StorageErrorKind.OWN_FOLDER
