"""The `export` command."""

import argparse
import io
import sys

from blackjack_qt.cli.output import FAILED, print_error, refuse
from blackjack_qt.storage import export, files
from blackjack_qt.storage.connection import open_database


def run(options: argparse.Namespace) -> int:
    write, database = export.write_csv, options.data_dir / files.DATABASE
    if options.output and options.output.resolve() == database.resolve():
        refuse("--output names the saved games themselves: choose another file")
    if database.exists():
        open_database(options.data_dir)
    else:
        print_error(f"no games have been saved in {options.data_dir}")
        write = export.write_header
    if options.output is None:
        if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe would get the local code page
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        write(sys.stdout)
        sys.stdout.flush()
        return 0
    try:
        with options.output.open("w", encoding=export.FILE_ENCODING, newline="") as output:
            write(output)
    except OSError as error:
        print_error(f"cannot write {options.output}: {error.strerror}")
        return FAILED
    return 0
