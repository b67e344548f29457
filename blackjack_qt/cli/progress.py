"""Following long work: a progress bar on a terminal, and Ctrl-C to settle for what is done."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

BAR_WIDTH = 20

Step = TypeVar("Step")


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
