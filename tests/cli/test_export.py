"""The `export` command never costs anyone a file."""

import argparse
import errno
import io
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_qt.cli import export as command
from blackjack_qt.storage import files
from blackjack_qt.storage.backups.backups import BackupKind, back_up
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.export import export
from tests.hosts import WIN, play, sit
from tests.processes import run_game

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture
def played(data_dir):
    play(sit("solo", "Ana"), WIN)
    return data_dir


def run(data_dir, output):
    try:
        return command.run(argparse.Namespace(data_dir=data_dir, output=output))
    except SystemExit as refusal:
        return refusal.code


@pytest.mark.parametrize("folder", ["mistyped", "data"])
def test_a_bare_header_never_replaces_a_file(data_dir, tmp_path, folder, capsys):
    (earlier := tmp_path / "hands.csv").write_text("a year of hands")
    assert run(tmp_path / folder, earlier) == 1
    assert earlier.read_text() == "a year of hands"
    assert "left as it is" in capsys.readouterr().err


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")], ids=["missing", "empty"])
def test_a_lost_database_with_backups_is_named_as_damage(played, lose):
    back_up(played, BackupKind.MANUAL)
    close_database()
    lose(played / files.DATABASE)
    done = run_game("export", "--data-dir", played)
    assert (done.returncode, done.stdout) == (1, "")
    assert "damaged" in done.stderr


@posix_only
def test_a_data_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(tmp_path):
    (folder := tmp_path / "data").symlink_to(folder)  # permissions would not stop root
    done = run_game("export", "--data-dir", folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert os.strerror(errno.ELOOP) in done.stderr


def test_with_no_games_a_header_can_be_written_again(tmp_path):
    assert [run(tmp_path / "none", tmp_path / "hands.csv") for _ in range(2)] == [0, 0]
    assert (tmp_path / "hands.csv").read_text("utf-8-sig") == ",".join(export.COLUMNS) + "\n"


@pytest.mark.parametrize(
    "name",
    [
        "settings.json",
        "backups.json",
        "shoes.sqlite3",
        "blackjack.sqlite3-journal",
        "blackjack.log.1",
        "blackjack.lock",
    ],
)
@pytest.mark.parametrize("folder", ["data", "mistyped"])
def test_the_games_files_are_refused(played, tmp_path, name, folder):
    (played / name).write_text("kept")
    assert (run(tmp_path / folder, played / name), (played / name).read_text()) == (2, "kept")


def test_a_backup_and_any_other_database_are_refused(played, tmp_path):
    with closing(sqlite3.connect(tmp_path / "marks.db")) as other:
        other.execute("CREATE TABLE marks (mark)")
    for path in (back_up(played, BackupKind.MANUAL).path, tmp_path / "marks.db"):
        before = path.read_bytes()
        assert (run(played, path), path.read_bytes()) == (2, before)


@posix_only
def test_an_earlier_export_is_replaced_through_its_link_and_stays_private(played, tmp_path):
    (earlier := played / "hands.csv").write_text("old")
    earlier.chmod(0o600)
    (link := tmp_path / "latest.csv").symlink_to(earlier)
    assert run(played, link) == 0
    assert (link.is_symlink(), earlier.stat().st_mode & 0o777) == (True, 0o600)
    assert ",Ana," in earlier.read_text()


def test_ctrl_c_leaves_the_earlier_file_and_no_other(played, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(export, "in_chips", interrupt)
    (earlier := tmp_path / "hands.csv").write_text("old")
    for path in (earlier, tmp_path / "hands-new.csv"):
        with pytest.raises(KeyboardInterrupt):
            run(played, path)
    assert [(path, path.read_text()) for path in tmp_path.glob("hands*")] == [(earlier, "old")]


def test_a_reader_that_has_left_is_not_a_failure_of_the_disk(played):
    class Head(io.StringIO):
        def write(self, text):
            if self.tell():
                raise BrokenPipeError(errno.EPIPE, "Broken pipe")
            return super().write(text)

    with pytest.raises(BrokenPipeError):
        export.write_csv(Head())


@pytest.mark.parametrize("output", ["-", pytest.param("/dev/stdout", marks=posix_only)])
def test_standard_output_can_be_named(played, output):
    result = run_game("export", "--data-dir", played, "--output", output)
    assert (result.returncode, ",Ana," in result.stdout) == (0, True)


def test_a_device_is_written_to(played):
    assert run_game("export", "--data-dir", played, "--output", os.devnull).returncode == 0


def test_a_tilde_is_the_home_folder(played, tmp_path):
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    assert run_game("export", "--data-dir", played, "--output", "~/hands.csv", **home).returncode == 0
    assert ",Ana," in (tmp_path / "hands.csv").read_text()


def test_an_unknown_home_folder_gets_one_line(played):
    result = run_game("export", "--data-dir", played, "--output", "~no-such-user/x")
    (line,) = result.stderr.splitlines()
    assert result.returncode
    assert "no-such-user" in line
