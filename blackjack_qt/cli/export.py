"""The `export` command."""

import argparse
import io
import sys
from pathlib import Path

from blackjack_qt.cli.output import FAILED, print_error, refuse
from blackjack_qt.storage import files
from blackjack_qt.storage.backups.backups import list_backups
from blackjack_qt.storage.connection import open_database
from blackjack_qt.storage.errors import disk_errors
from blackjack_qt.storage.export import export, export_file
from blackjack_qt.storage.export.finished_hands import count_hands

STANDARD_OUTPUT = Path("-")


def run(options: argparse.Namespace) -> int:
    if options.output in (None, STANDARD_OUTPUT):
        _print_csv(options.data_dir)
        return 0
    try:
        path = options.output.expanduser()
    except RuntimeError:
        refuse(f"cannot write {options.output}: there is no such home folder")
    try:
        return _save_csv(options.data_dir, path)
    except BrokenPipeError:  # the reader has had enough, which is no failure
        return 0
    except OSError as error:
        print_error(f"cannot write {path}: {error.strerror}")
        return FAILED


def _print_csv(data_dir: Path) -> None:
    write = export.write_csv if _open_games(data_dir) else export.write_header
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe would get the local code page
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    write(sys.stdout)
    sys.stdout.flush()


def _save_csv(data_dir: Path, path: Path) -> int:
    if export_file.is_protected(path, data_dir):
        refuse(f"--output names a database or a file of the saved games, {path}: choose another file")
    has_games = _open_games(data_dir)
    if not (has_games and count_hands()) and export.would_lose_data(path):
        print_error(f"{path} was left as it is: {data_dir} has no hands to put in its place")
        return FAILED
    write = export.write_csv if has_games else export.write_header
    with export_file.create(path) as output:
        write(output)
    return 0


def _open_games(data_dir: Path) -> bool:
    """Open the database, or return False and create nothing if no game was ever saved in the folder."""
    with disk_errors():
        has_games = files.exists(data_dir / files.DATABASE) or list_backups(data_dir)
    if not has_games:
        print_error(f"no games have been saved in {data_dir}")
        return False
    open_database(data_dir)
    return True
