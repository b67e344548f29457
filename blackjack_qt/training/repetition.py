"""Spaced repetition: which hand to ask next. Time is counted in answers, so a missed day costs nothing."""

from collections.abc import Hashable, Iterable, Mapping
from random import Random
from typing import Generic, NamedTuple, TypeVar

from blackjack_qt.advice.rows import Values

GAPS = (3, 12, 48, 192, 768)
"""How many answers pass before a hand of each level is due again."""
MISSED, RELEARNING, LEARNT, FAMILIAR, MASTERED = range(len(GAPS))
CLOSE, OBVIOUS = 0.05, 0.25
"""These are margins between the best move and the next, in bets."""

Asked = TypeVar("Asked", bound=Hashable)
"""A cell of the chart, or one side of an index."""


class Skill(NamedTuple):
    """A skill says how well one cell of the chart, or one side of an index, is known."""

    level: int
    asked: int
    """The number of the answer that last tested it."""

    @property
    def due(self) -> int:
        return self.asked + GAPS[self.level]


def margin(values: Values) -> float:
    best, second = sorted(values.values(), reverse=True)[:2]
    return best - second


class Schedule(Generic[Asked]):
    """A schedule picks the next hand to ask, and records each answer."""

    def __init__(self, margins: Mapping[Asked, float], skills: Mapping[Asked, Skill]) -> None:
        """`margins` has the hands to ask; `skills` may have others too."""
        self._margins = margins
        self.skills = dict(skills)
        self._clock = max([0, *(skill.asked for skill in skills.values())])
        self._last: Asked | None = None

    def bring_forward(self, cells: Iterable[Asked]) -> None:
        """Treat these hands as missed, and due now."""
        self.skills |= dict.fromkeys(cells, Skill(MISSED, self._clock - GAPS[MISSED]))

    def next(self, rng: Random) -> Asked:
        """Pick the weakest hand that is due; else a new one, favouring close ones; else the next due."""
        cells = [cell for cell in self._margins if cell != self._last] or list(self._margins)
        known = {cell: self.skills[cell] for cell in cells if cell in self.skills}
        if due := [cell for cell, skill in known.items() if skill.due <= self._clock]:
            return min(due, key=known.__getitem__)
        if new := [cell for cell in cells if cell not in known]:
            return rng.choices(new, [1 / (self._margins[cell] + CLOSE) for cell in new])[0]
        return min(known, key=lambda cell: known[cell].due)

    def record(self, cell: Asked, right: bool, promote: bool = True) -> Skill:
        self._clock, self._last = self._clock + 1, cell
        self.skills[cell] = Skill(self._level_if_right(cell, promote) if right else MISSED, self._clock)
        return self.skills[cell]

    def _level_if_right(self, cell: Asked, promote: bool) -> int:
        """A hand that is right at first sight skips the short gaps. A close one never fades fully."""
        close = self._margins[cell] < CLOSE
        if skill := self.skills.get(cell):
            return min(skill.level + 1, FAMILIAR if close else MASTERED) if promote else skill.level
        if close:
            return LEARNT
        return MASTERED if self._margins[cell] > OBVIOUS else FAMILIAR
