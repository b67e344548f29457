"""What a plot shows, already in words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack_qt.wording.numbers import Tone


class Series(NamedTuple):
    """The points of a line plot, with its labels."""

    title: str
    figure: str
    points: Sequence[tuple[float, float]]
    label: Callable[[float], str]
    span: str
    """The span says what the horizontal axis covers."""
    heights: tuple[float, ...] = ()
    """The vertical axis must reach these heights, so that a small change looks small."""


class Bar(NamedTuple):
    """One bar of a bar plot."""

    label: str
    value: float
    figure: str
    tone: Tone
    due: float | None = None
