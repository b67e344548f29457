"""The command line. Each command is a module with a `run()`, and only the chosen one is imported."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from blackjack_qt.cli import output
from blackjack_qt.cli.parser import parse
from blackjack_qt.storage import files

USEFUL_WITHOUT_OUTPUT = ("play", "self_test", "serve")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return output.INTERRUPTED
    except OSError as error:
        return output.report_system_error(error)
    except Exception as error:
        if (message := output.explain_error(error)) is None:
            raise
        output.print_error(message)
        return output.BAD_ARGUMENTS if isinstance(error, ValueError) else output.FAILED


def _run(arguments: Sequence[str] | None) -> int:
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        options.data_dir = _data_dir(options.data_dir)
        if options.command not in USEFUL_WITHOUT_OUTPUT:
            output.fail_writes_if_closed()
        if isinstance(sys.stdout, io.TextIOWrapper):  # its code page may lack the letters of a table's name
            sys.stdout.reconfigure(errors="backslashreplace")
        return int(import_module(f"{__name__}.{options.command}").run(options))
    finally:
        if sys.stdout:  # left to the interpreter's exit, a failure could not be reported
            sys.stdout.flush()


def _data_dir(typed: Path | None) -> Path:
    try:
        return (typed or files.user_data_dir()).expanduser().absolute()
    except RuntimeError:
        output.refuse(f"--data-dir: there is no home folder for {typed or '~'}")
