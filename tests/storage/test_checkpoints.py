"""No write can meet a checkpoint, which is what SQLite's WAL-reset bug needs."""

import sqlite3
from contextlib import closing
from threading import Thread

import pytest

from blackjack_qt.dealing.server import shoe_file
from blackjack_qt.storage import files
from blackjack_qt.storage.backups.backups import BackupKind, back_up
from blackjack_qt.storage.connection import close_database, restore
from blackjack_qt.storage.transactions import JOURNAL_BYTES, database, write_turn, writing
from tests.hosts import query

CONNECT = sqlite3.connect


def can_write(path):
    with closing(CONNECT(path, timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


@pytest.fixture
def writable(monkeypatch):
    """For each checkpoint, whether a connection that knows nothing of our threads could have written."""
    found = []

    def connect(path, *arguments, **options):
        connection = CONNECT(path, *arguments, **options)
        connection.set_trace_callback(lambda text: "wal_checkpoint" in text and found.append(can_write(path)))
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)
    return found


def test_the_journal_stays_short_and_nobody_can_write_during_a_checkpoint(data_dir, writable):
    database.execute_sql("CREATE TABLE ballast (stuff)")
    for _ in range(20):
        with writing():
            database.execute_sql("INSERT INTO ballast VALUES (zeroblob(1000000))")
    assert database.pragma("wal_autocheckpoint") == 0
    assert set(writable) == {False}
    assert len(writable) <= 5
    assert (data_dir / f"{files.DATABASE}-wal").stat().st_size < 2 * JOURNAL_BYTES


def test_a_restore_makes_its_checkpoint_in_turn(data_dir, writable):
    restore(data_dir, back_up(data_dir, BackupKind.MANUAL).path)
    assert writable == [False]


def test_closing_makes_no_checkpoint_while_another_connection_is_open(data_dir):
    path = data_dir / files.DATABASE
    with closing(CONNECT(path)) as other:
        other.execute("SELECT * FROM players").fetchall()
        size = path.stat().st_size
        close_database()
        assert path.stat().st_size == size
    assert path.stat().st_size > size


def test_a_thread_waits_for_its_turn_rather_than_report_a_lock(data_dir):
    def write():
        database.pragma("busy_timeout", 0)
        with writing():
            database.execute_sql("CREATE TABLE second (stuff)")
        close_database()

    thread = Thread(target=write)
    with write_turn(), writing():
        thread.start()
        thread.join(0.1)
    thread.join()
    assert query(data_dir, "SELECT * FROM second") == []


def test_two_servers_on_one_folder_take_turns(tmp_path, writable, monkeypatch):
    monkeypatch.setattr(shoe_file, "COMMITS_A_CHECKPOINT", 5)
    insert = "INSERT INTO shoe (cards, used_at) VALUES (zeroblob(100000), 0)"
    with closing(shoe_file.ShoeFile(tmp_path)) as one, closing(shoe_file.ShoeFile(tmp_path)) as two:
        for server in [one, two] * 20:
            server.transact(lambda shoes: shoes.execute(insert))
        assert one.transact(lambda shoes: shoes.execute("PRAGMA wal_autocheckpoint").fetchone()) == (0,)
        assert (tmp_path / f"{shoe_file.FILE_NAME}-wal").stat().st_size < 2_000_000
    assert set(writable) == {False}
