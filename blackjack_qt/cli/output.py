"""What the commands print besides their answers, and their exit statuses."""

import os
import sys
from typing import NoReturn

PROGRAM = "blackjack-qt"
FAILED, BAD_ARGUMENTS = 1, 2


def print_error(message: str) -> None:
    if sys.stderr:  # a windowed executable has none
        print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def refuse(message: str) -> NoReturn:
    print_error(message)
    sys.exit(BAD_ARGUMENTS)


def abort(message: str) -> NoReturn:
    """For when Qt is about to abort, and no exception can pass through it."""
    print_error(message)
    os._exit(FAILED)


def explain_error(error: Exception) -> str | None:
    """None for a bug."""
    from blackjack_qt.viewmodels.wording import errors  # loads Qt, which a command that succeeds never needs

    return errors.explain(error) if isinstance(error, errors.ExpectedError) else None
