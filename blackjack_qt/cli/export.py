"""The `export` command."""

import argparse
import io
import sys
from functools import partial
from pathlib import Path

from blackjack_qt.cli.output import STANDARD_OUTPUT, fail, print_error, write_file
from blackjack_qt.storage import files
from blackjack_qt.storage.backups.backups import list_backups
from blackjack_qt.storage.connection import open_database
from blackjack_qt.storage.errors import disk_errors
from blackjack_qt.storage.export import export, export_file
from blackjack_qt.storage.export.finished_hands import count_hands


def run(options: argparse.Namespace) -> int:
    if options.output in (None, STANDARD_OUTPUT):
        _print_csv(options.data_dir)
    else:
        write_file("--output", options.output, options.data_dir, partial(_save_csv, options.data_dir))
    return 0


def _print_csv(data_dir: Path) -> None:
    write = export.write_csv if _open_games(data_dir) else export.write_header
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe would get the local code page
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    write(sys.stdout)
    sys.stdout.flush()


def _save_csv(data_dir: Path, path: Path) -> None:
    has_games = _open_games(data_dir)
    if not (has_games and count_hands()) and export.would_lose_data(path):
        fail(f"{path} was left as it is: {data_dir} has no hands to put in its place")
    write = export.write_csv if has_games else export.write_header
    with export_file.create(path) as output:
        write(output)


def _open_games(data_dir: Path) -> bool:
    """Open the database, or return False and create nothing if no game was ever saved in the folder."""
    with disk_errors():
        has_games = files.exists(data_dir / files.DATABASE) or list_backups(data_dir)
    if not has_games:
        print_error(f"no games have been saved in {data_dir}")
        return False
    open_database(data_dir)
    return True
