"""Which backups are made, which are kept, and which counts as the newest."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from itertools import count

import pytest

from blackjack_qt.storage import files
from blackjack_qt.storage.backups import backups, carried_settings
from blackjack_qt.storage.backups.backups import (
    BackupKind,
    back_up,
    back_up_if_due,
    last_good_backup,
    list_backups,
)
from blackjack_qt.storage.connection import close_database, open_database, restore, start_afresh
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.storage.inspection import check_whole
from blackjack_qt.storage.queries import erasing, purses
from blackjack_qt.storage.schema import migrations
from blackjack_qt.storage.settings import Pace, save_settings
from blackjack_qt.storage.transactions import database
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
    with closing(sqlite3.connect(backup.path)) as copy:
        return copy.execute("SELECT count(*) FROM rounds").fetchone()[0]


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


def play_and_back_up(data_dir, rounds, player="Ana"):
    for _ in range(rounds):
        play(sit("solo", player), WIN)
        back_up(data_dir, BackupKind.AUTOMATIC)


def backups_naming(data_dir, name):
    return [backup for backup in list_backups(data_dir) if name.encode() in backup.path.read_bytes()]


@pytest.fixture(params=[backups.MOST_BYTES, 1], ids=["with room", "beyond the bound"])
def any_bound(request, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", request.param)


def test_backups_without_an_index_are_ordered_by_date_and_kept(data_dir):
    play_and_back_up(data_dir, 2)
    (data_dir / files.BACKUP_INDEX).write_text("{damaged")
    play_and_back_up(data_dir, 5)
    back_up(data_dir, BackupKind.AUTOMATIC)
    assert held(data_dir) == [7, 7, 6, 5, 4, 2, 1]


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")])
def test_a_lost_database_is_damage_and_a_fresh_start_keeps_its_last_backup(data_dir, any_bound, lose):
    play_and_back_up(data_dir, 2, "Grandma")
    close_database()
    lose(data_dir / files.DATABASE)
    for _ in range(2):
        assert refusal(open_database, data_dir) is StorageErrorKind.DAMAGED
    last = last_good_backup(data_dir)
    start_afresh(data_dir)
    open_database(data_dir)
    play_and_back_up(data_dir, 6)
    assert (backups_naming(data_dir, "Grandma"), rounds_in(last)) == ([last], 2)


def test_trying_backups_in_turn_keeps_the_newest_play(data_dir, table, any_bound):
    tried = []
    for _ in range(6):
        tried.append(back_up(data_dir, BackupKind.MANUAL))
        play(table, WIN)
    for backup in tried:
        restore(data_dir, backup.path)
    assert held(data_dir) == [6, 5, 4, 3, 2, 1, 0]
    for bet in range(10, 16):
        restore(data_dir, tried[0].path)
        play(sit("solo"), LOSS, bet=bet)
    play_and_back_up(data_dir, 1)
    assert held(data_dir) == [2, *[1] * 5, 6, 5, 4, 3, 2, 1, 0]


def test_a_database_swapped_by_hand_does_not_displace_the_last_backup(data_dir, tmp_path, any_bound):
    backups.save_copy(data_dir, tmp_path / "empty")
    play_and_back_up(data_dir, 2, "Grandma")
    close_database()
    shutil.copy(tmp_path / "empty", data_dir / files.DATABASE)
    play_and_back_up(data_dir, 6)
    assert [rounds_in(backup) for backup in backups_naming(data_dir, "Grandma")] == [2]


@pytest.mark.parametrize("kind", [BackupKind.AUTOMATIC, BackupKind.BEFORE_DELETING])
def test_another_tablets_database_supersedes_no_backup_even_one_with_no_rounds(data_dir, tmp_path, kind):
    sit("casino", "Grandma")
    back_up(data_dir, kind)
    close_database()
    open_database(tmp_path / "other")
    close_database()
    shutil.copy(tmp_path / "other" / files.DATABASE, data_dir / files.DATABASE)
    open_database(data_dir)
    for _ in range(6):
        back_up(data_dir, kind)
    assert len(backups_naming(data_dir, "Grandma")) == 1


def test_a_spoilt_backup_supersedes_nothing(data_dir):
    empty = back_up(data_dir, BackupKind.MANUAL)
    play_and_back_up(data_dir, 3, "Grandma")
    restore(data_dir, empty.path)
    list_backups(data_dir)[0].path.write_bytes(b"spoilt" * 99)
    play_and_back_up(data_dir, 6)
    assert [rounds_in(backup) for backup in backups_naming(data_dir, "Grandma")] == [2]


def test_play_that_was_erased_is_pruned(data_dir):
    play_and_back_up(data_dir, 2, "Grandma")
    erasing.delete_player(data_dir, purses.list_players()[0])
    play_and_back_up(data_dir, 5)
    assert [backup.kind for backup in backups_naming(data_dir, "Grandma")] == [BackupKind.BEFORE_DELETING]


def leave_a_name_in_free_pages(data_dir):
    close_database()
    sql(
        data_dir,
        "PRAGMA secure_delete = 0; CREATE TABLE gone AS SELECT printf('%.20000c', '-') || 'Grandma';"
        "CREATE TABLE too AS SELECT * FROM gone; DROP TABLE too; DROP TABLE gone",
    )
    assert b"Grandma" in (data_dir / files.DATABASE).read_bytes()


def test_a_copy_has_no_trace_of_what_was_erased(data_dir, tmp_path):
    leave_a_name_in_free_pages(data_dir)
    backups.save_copy(data_dir, tmp_path / "copy")
    assert b"Grandma" not in (tmp_path / "copy").read_bytes()


def test_an_upgrade_leaves_no_trace_of_what_was_erased(data_dir, monkeypatch):
    leave_a_name_in_free_pages(data_dir)
    monkeypatch.setattr(migrations, "UPGRADES", [*migrations.UPGRADES, lambda: None])
    open_database(data_dir)
    assert not any(b"Grandma" in path.read_bytes() for path in data_dir.glob(files.DATABASE + "*"))


def test_a_copy_carries_the_settings_but_not_the_card_server(data_dir, tmp_path):
    tables = database.get_tables()
    save_settings(data_dir, {"pace": "slow", "card_server": "classroom:8000"})
    backups.save_copy(data_dir, tmp_path / files.DATABASE)
    assert carried_settings.read(tmp_path / files.DATABASE)["pace"] is Pace.SLOW
    assert carried_settings.changes(tmp_path / files.DATABASE, data_dir) == {}
    assert b"classroom" not in (tmp_path / files.DATABASE).read_bytes()
    sql(tmp_path, """UPDATE carried_settings SET json = '{"pace": 3, "sound": false, "card_server": "x"}'""")
    assert carried_settings.read(tmp_path / files.DATABASE) == {"sound": False}
    restore(data_dir, tmp_path / files.DATABASE)
    assert database.get_tables() == tables
    assert carried_settings.read(data_dir / files.DATABASE) == {}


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
