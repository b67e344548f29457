"""The command line. Each command is a module with a `run()`, and only the chosen one is imported."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from blackjack_qt.cli.output import BAD_ARGUMENTS, FAILED, explain_error, print_error
from blackjack_qt.cli.parser import build_parser
from blackjack_qt.storage import files


def main(arguments: Sequence[str] | None = None) -> int:
    options = build_parser().parse_args(arguments)
    options.data_dir = (options.data_dir or files.user_data_dir()).expanduser().absolute()
    try:
        return int(import_module(f"{__name__}.{options.command}").run(options))
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if (message := explain_error(error)) is None:
            raise
        print_error(message)
        return BAD_ARGUMENTS if isinstance(error, ValueError) else FAILED
