"""What the commands print besides their answers: errors, progress bars and exit statuses."""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TextIO, TypeVar

PROGRAM = "blackjack-qt"
FAILED, BAD_ARGUMENTS, INTERRUPTED = 1, 2, 130
READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
WRITE_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF, errno.EAGAIN)
BAR_WIDTH = 20
STANDARD_OUTPUT = Path("-")

Step = TypeVar("Step")


def print_error(message: str) -> None:
    if not sys.stderr:  # a windowed executable has none
        return
    try:
        print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)
    except OSError:
        _discard(sys.stderr)


def fail_writes_if_closed() -> None:
    """Make writing to a closed standard output fail. Python would print to nowhere and report success."""
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8", closefd=False)


def report_system_error(error: OSError) -> int:
    """Report a failed write or an unusable file, and return the exit status. Raise anything else."""
    if error.filename:
        print_error(f"cannot use {error.filename}: {error.strerror}")
        return FAILED
    if not sys.stdout or error.errno not in (*READER_GONE, *WRITE_FAILURES):
        raise error
    _discard(sys.stdout)
    if error.errno in READER_GONE:  # such as `head`, which has had enough
        return 0
    reason = "it is closed" if error.errno == errno.EBADF else error.strerror
    print_error(f"cannot write to standard output: {reason}")
    return FAILED


def _discard(stream: TextIO) -> None:
    """Point a broken stream at the null device, or its buffer would fail again as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def refuse(message: str) -> NoReturn:
    print_error(message)
    sys.exit(BAD_ARGUMENTS)


def fail(message: str) -> NoReturn:
    print_error(message)
    sys.exit(FAILED)


def abort(message: str) -> NoReturn:
    """Print an error and exit at once, for when Qt is about to abort and no exception can pass."""
    print_error(message)
    os._exit(FAILED)


def write_file(option: str, typed: Path, data_dir: Path, write: Callable[[Path], object]) -> None:
    """Write the file that an option names, or exit with the reason why that cannot be done."""
    from blackjack_qt.storage.export.export_file import is_protected

    try:
        path = typed.expanduser()
    except RuntimeError:
        refuse(f"cannot write {typed}: there is no such home folder")
    try:
        if is_protected(path, data_dir):
            refuse(f"{option} names a database or a file of the saved games, {path}: choose another file")
        with suppress(BrokenPipeError):  # the reader has had enough, which is no failure
            write(path)
    except OSError as error:
        fail(f"cannot write {path}: {error.strerror}")


def explain_error(error: Exception) -> str | None:
    """Return the message for an expected error, or None for a bug."""
    from blackjack_qt.wording import errors

    return errors.explain(error) if isinstance(error, errors.ExpectedError) else None


def with_bar(label: str, steps: Iterable[Step], share_of: Callable[[Step], float]) -> Iterator[Step]:
    """Yield the steps while a terminal shows a progress bar on standard error, which is wiped at the end."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from steps
        return
    try:
        _draw(_bar(label, 0))
        for step in steps:
            yield step
            _draw(_bar(label, min(1, share_of(step))))
    finally:
        _draw(" " * len(_bar(label, 1) + "^C") + "\r")


def last_before_ctrl_c(steps: Iterable[Step]) -> Step | None:
    """Run the steps until they end or Ctrl-C comes, and return the last one, if there was any."""
    last = None
    with suppress(KeyboardInterrupt):
        for step in steps:
            last = step
    return last


def _bar(label: str, share: float) -> str:
    return f"{label} [{'#' * int(share * BAR_WIDTH):.<{BAR_WIDTH}}] {share:4.0%}"


def _draw(line: str) -> None:
    print(f"\r{line}", end="", file=sys.stderr, flush=True)
