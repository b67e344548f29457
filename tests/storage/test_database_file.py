import errno
import os
import shutil
import sqlite3
from datetime import timedelta

import peewee
import pytest

from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage import files
from blackjack_qt.storage.backups import backups
from blackjack_qt.storage.backups.backups import BackupKind, back_up, list_backups
from blackjack_qt.storage.connection import close_database, open_database, restore
from blackjack_qt.storage.errors import StorageError, StorageErrorKind, disk_errors
from blackjack_qt.storage.inspection import version_of
from blackjack_qt.storage.schema import migrations
from blackjack_qt.storage.transactions import database, reading
from tests.audit import audit
from tests.hosts import LOSS, WIN, Stack, chips, grade_all, locked, play, query, reopen, sit, sql
from tests.processes import run_game


@pytest.fixture
def path(data_dir):
    """A database with one round won."""
    play(sit("solo", "Ana"), WIN)
    return data_dir / files.DATABASE


def trouble_of(job, *arguments):
    with pytest.raises(StorageError) as failure:
        job(*arguments)
    return failure.value.kind


def kinds(data_dir):
    return [backup.kind for backup in list_backups(data_dir)]


def add_upgrade(monkeypatch, *statements):
    def step():
        for statement in statements:
            database.execute_sql(statement)

    monkeypatch.setattr(migrations, "UPGRADES", [*migrations.UPGRADES, step])


def test_commits_are_durable_and_references_enforced(data_dir):
    assert [database.pragma(name) for name in ("journal_mode", "synchronous", "foreign_keys")] == [
        "wal",
        2,
        1,
    ]


@pytest.mark.parametrize("folder", ["민지 #1 100%", "a&b=c"])
def test_any_folder_name_will_do(tmp_path, folder):
    open_database(tmp_path / folder)
    close_database()
    assert backups.is_good(back_up(tmp_path / folder, BackupKind.MANUAL))


def test_a_command_that_finds_an_empty_file_creates_every_table(data_dir, tmp_path_factory):
    """The game leaves such a file if it is killed as it first starts."""
    folder, names = tmp_path_factory.mktemp("empty"), "SELECT name FROM sqlite_master ORDER BY name"
    (folder / files.DATABASE).touch()
    run_game("chart", "--table", "mine", "--data-dir", folder)
    assert query(folder, names) == query(data_dir, names)


def test_an_upgrade_follows_a_backup_and_keeps_the_children_of_a_rebuilt_table(data_dir, path, monkeypatch):
    before, version = audit(data_dir), version_of(path)
    ((players,),) = query(data_dir, "SELECT sql FROM sqlite_master WHERE name = 'players'")
    add_upgrade(
        monkeypatch,
        players.replace("players", "rebuilt"),
        "INSERT INTO rebuilt SELECT * FROM players",
        "DROP TABLE players",
        "ALTER TABLE rebuilt RENAME TO players",
    )
    reopen(data_dir)
    assert (audit(data_dir), version_of(path), database.pragma("foreign_keys")) == (before, version + 1, 1)
    assert kinds(data_dir) == [BackupKind.BEFORE_UPGRADE]
    assert version_of(list_backups(data_dir)[0].path) == version


@pytest.mark.parametrize(
    ("mistake", "error"), [("not SQL", peewee.OperationalError), ("DELETE FROM players", RuntimeError)]
)
def test_an_upgrade_that_fails_changes_nothing(data_dir, path, monkeypatch, mistake, error):
    before = audit(data_dir), version_of(path), query(data_dir, "SELECT sql FROM sqlite_master")
    add_upgrade(monkeypatch, "ALTER TABLE hands ADD COLUMN luck", "UPDATE purses SET balance = 0", mistake)
    with pytest.raises(error):
        reopen(data_dir)
    assert (audit(data_dir), version_of(path), query(data_dir, "SELECT sql FROM sqlite_master")) == before


def test_no_upgrade_without_its_backup(data_dir, path, monkeypatch):
    version = version_of(path)
    (data_dir / files.BACKUPS).write_text("a file where the folder should be")
    add_upgrade(monkeypatch, "CREATE TABLE more (stuff)")
    assert trouble_of(reopen, data_dir) is StorageErrorKind.DISK
    assert version_of(path) == version


def test_a_newer_file_is_refused_untouched(data_dir, path):
    close_database()
    sql(data_dir, "PRAGMA user_version = 999")
    before = path.read_bytes()
    assert trouble_of(open_database, data_dir) is StorageErrorKind.NEWER
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a database" * 99,
        lambda whole: whole[:5000],
        lambda whole: whole[:100] + bytes(9000),
    ],
    ids=["overwritten", "cut short", "zeroed"],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_backup_takes_its_place(data_dir, path, damage):
    good = back_up(data_dir, BackupKind.AUTOMATIC)
    back_up(data_dir, BackupKind.AUTOMATIC).path.write_bytes(b"damaged too" * 99)
    close_database()
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    assert trouble_of(open_database, data_dir) is StorageErrorKind.DAMAGED
    assert backups.last_good_backup(data_dir) == good
    backups.replace_damaged(data_dir, good)
    open_database(data_dir)
    assert chips(sit("solo")) == [110]
    assert [aside.read_bytes() for aside in data_dir.glob(f"damaged-*/{files.DATABASE}")] == [damaged]


def test_a_full_disk_does_not_turn_a_recovery_into_a_fresh_start(data_dir, path, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    good = back_up(data_dir, BackupKind.AUTOMATIC)
    close_database()
    path.write_bytes(b"not a database" * 99)
    monkeypatch.setattr(shutil, "copyfile", no_room)
    assert trouble_of(backups.replace_damaged, data_dir, good) is StorageErrorKind.FULL
    assert trouble_of(open_database, data_dir) is StorageErrorKind.DAMAGED


def test_another_program_s_database_is_not_written_to(tmp_path):
    sql(tmp_path, "CREATE TABLE recipes (name)")
    assert trouble_of(open_database, tmp_path) is StorageErrorKind.DAMAGED
    assert query(tmp_path, "SELECT name FROM sqlite_master") == [("recipes",)]


def test_a_restore_goes_back_and_can_itself_be_undone(data_dir, path):
    backup = back_up(data_dir, BackupKind.MANUAL)  # while the round is still only in the journal
    play(sit("solo"), LOSS, bet=50)
    restore(data_dir, backup.path)
    assert chips(sit("solo")) == [110]
    assert kinds(data_dir) == [BackupKind.BEFORE_RESTORE, BackupKind.MANUAL]
    restore(data_dir, list_backups(data_dir)[0].path)
    assert audit(data_dir).balances == {("solo", "Ana"): 600}


def test_an_older_backup_is_upgraded_as_it_is_restored(data_dir, path, monkeypatch):
    backup = back_up(data_dir, BackupKind.MANUAL)
    add_upgrade(monkeypatch, "CREATE TABLE more (stuff)")
    reopen(data_dir)
    restore(data_dir, backup.path)
    assert (version_of(path), query(data_dir, "SELECT * FROM more")) == (migrations.latest_version(), [])


@pytest.mark.parametrize("content", [b"", b"not a database" * 99], ids=["empty", "overwritten"])
def test_a_bad_backup_is_not_restored(data_dir, path, content):
    backup = back_up(data_dir, BackupKind.MANUAL)
    backup.path.write_bytes(content)
    assert trouble_of(restore, data_dir, backup.path) is StorageErrorKind.BACKUP_UNUSABLE
    assert chips(sit("solo")) == [110]


def test_a_restore_gives_up_on_a_locked_file(data_dir, path):
    backup = back_up(data_dir, BackupKind.MANUAL)
    database.pragma("busy_timeout", 0)
    with locked(data_dir):
        assert trouble_of(restore, data_dir, backup.path) is StorageErrorKind.LOCKED


def test_automatic_backups_are_spaced_and_only_they_are_pruned(data_dir, monkeypatch):
    back_up(data_dir, BackupKind.MANUAL)
    for _ in range(2):
        play(sit("solo", "Ana"), WIN)
        backups.back_up_if_due(data_dir)
    assert kinds(data_dir) == [BackupKind.AUTOMATIC, BackupKind.MANUAL]
    monkeypatch.setattr(backups, "AUTOMATIC_INTERVAL", timedelta(0))
    for _ in range(backups.KEPT_OF_A_KIND + 1):
        sql(data_dir, "UPDATE purses SET balance = balance + 10")
        backups.back_up_if_due(data_dir)
    assert kinds(data_dir) == [BackupKind.AUTOMATIC] * backups.KEPT_OF_A_KIND + [BackupKind.MANUAL]


def test_a_damaged_database_never_displaces_a_good_backup(data_dir, path, monkeypatch):
    good = back_up(data_dir, BackupKind.AUTOMATIC)
    play(sit("solo"), WIN)
    close_database()
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    monkeypatch.setattr(backups, "AUTOMATIC_INTERVAL", timedelta(0))
    assert trouble_of(backups.back_up_if_due, data_dir) is StorageErrorKind.DAMAGED
    assert list((data_dir / files.BACKUPS).iterdir()) == [good.path]


@pytest.mark.skipif(
    os.name == "nt" or os.geteuid() == 0, reason="a folder's mode binds neither root nor Windows"
)
def test_a_read_only_folder_is_reported(tmp_path):
    tmp_path.chmod(0o500)
    try:
        assert trouble_of(open_database, tmp_path) is StorageErrorKind.READ_ONLY
    finally:
        tmp_path.chmod(0o700)


def test_a_file_that_cannot_be_opened_is_not_taken_for_damaged(tmp_path):
    (tmp_path / files.DATABASE).mkdir()
    assert trouble_of(open_database, tmp_path) in (StorageErrorKind.READ_ONLY, StorageErrorKind.DISK)


def test_a_bug_is_not_blamed_on_the_disk(data_dir):
    with pytest.raises(peewee.OperationalError), reading():
        database.execute_sql("SELECT * FROM nowhere")
    with pytest.raises(sqlite3.OperationalError), disk_errors():
        query(data_dir, "not SQL")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET rules = replace(rules, 'decks', 'dacks')",
        "UPDATE tables SET rules = 'x'",
        "UPDATE shoes SET cards = '1OS'",
        "UPDATE inputs SET card = 'ZZ' WHERE number = 0",
        "UPDATE inputs SET card = NULL, move = 'hit' WHERE number = 0",
        "UPDATE players SET name = CAST(x'ff' AS TEXT)",
    ],
)
def test_damage_inside_a_value_is_reported_as_damage(data_dir, damage):
    play(sit("solo"), "10S 10H 7S 9H")
    sql(data_dir, damage)
    assert trouble_of(start_up, data_dir, LaunchOptions(), Stack()) is StorageErrorKind.DAMAGED


def test_the_draft_of_an_interrupted_backup_is_cleared_away(data_dir):
    (data_dir / files.BACKUPS).mkdir()
    (data_dir / files.BACKUPS / f"{files.stamp()}_automatic.sqlite3.part").touch()
    backups.back_up_if_due(data_dir)
    assert [path.suffix for path in (data_dir / files.BACKUPS).iterdir()] == [".sqlite3"]


def test_a_round_that_cannot_be_read_does_not_hold_up_the_rest(data_dir):
    table = sit("solo", "Ana")
    play(table, WIN)
    play(table, WIN)
    sql(data_dir, "UPDATE inputs SET card = 'joker' WHERE round_id = 1 AND number = 0")
    grade_all()
    assert query(data_dir, "SELECT id FROM rounds WHERE edge IS NULL") == [(1,)]
