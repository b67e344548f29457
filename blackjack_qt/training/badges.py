"""Every badge is for a skill or a first, never for time spent or a bigger bet."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from blackjack_qt.advice.rows import ROWS, UP_CARDS, Section
from blackjack_qt.game.moves import Move
from blackjack_qt.training.daily import HANDS_A_DAY

STIFF_TOTALS = range(12, 17)


class Badge(StrEnum):
    """A badge's value is saved, so it must never change."""

    FIRST_WIN = auto()
    FIRST_BLACKJACK = auto()
    FIRST_CHARLIE = auto()
    FIRST_STAR = auto()
    RUN_10 = auto()
    RUN_50 = auto()
    RUN_200 = auto()
    STIFF_RUN = auto()
    SOFT_RUN = auto()
    DOUBLE_RUN = auto()
    PAIR_RUN = auto()
    SURRENDER_RUN = auto()
    INSURANCE_RUN = auto()
    PERFECT_DRILL = auto()
    HARD_LEARNT = auto()
    SOFT_LEARNT = auto()
    PAIRS_LEARNT = auto()
    CHART_LEARNT = auto()
    DECK_COUNTED = auto()
    DECK_IN_30 = auto()
    DECK_IN_20 = auto()
    LEVEL_TWO = auto()
    TRUE_COUNT = auto()
    PERFECT_TEN = auto()
    NIGHT_WON = auto()


class Topic(StrEnum):
    """Right moves in a row are counted for each of these kinds of decision."""

    ANY = auto()
    STIFF = auto()
    SOFT = auto()
    DOUBLE = auto()
    PAIR = auto()
    SURRENDER = auto()
    INSURANCE = auto()


RUNS = {
    Badge.RUN_10: (Topic.ANY, 10),
    Badge.RUN_50: (Topic.ANY, 50),
    Badge.RUN_200: (Topic.ANY, 200),
    Badge.STIFF_RUN: (Topic.STIFF, 25),
    Badge.SOFT_RUN: (Topic.SOFT, 15),
    Badge.DOUBLE_RUN: (Topic.DOUBLE, 10),
    Badge.PAIR_RUN: (Topic.PAIR, 10),
    Badge.SURRENDER_RUN: (Topic.SURRENDER, 5),
    Badge.INSURANCE_RUN: (Topic.INSURANCE, 5),
}
SECTIONS = {
    Badge.HARD_LEARNT: Section.HARD,
    Badge.SOFT_LEARNT: Section.SOFT,
    Badge.PAIRS_LEARNT: Section.PAIRS,
}
TIME_LIMITS = {Badge.DECK_IN_30: 30, Badge.DECK_IN_20: 20}
"""These goals are in seconds, and are the only ones where less is better."""
GOALS = {
    Badge.FIRST_WIN: 1,
    Badge.FIRST_BLACKJACK: 1,
    Badge.FIRST_CHARLIE: 1,
    Badge.FIRST_STAR: 1,
    **{badge: length for badge, (_, length) in RUNS.items()},
    **{badge: len(ROWS[section]) * len(UP_CARDS) for badge, section in SECTIONS.items()},
    **TIME_LIMITS,
    Badge.CHART_LEARNT: sum(map(len, ROWS.values())) * len(UP_CARDS),
    Badge.PERFECT_DRILL: 20,
    Badge.DECK_COUNTED: 1,
    Badge.LEVEL_TWO: 1,
    Badge.TRUE_COUNT: 20,
    Badge.PERFECT_TEN: HANDS_A_DAY,
    Badge.NIGHT_WON: 1,
}
SECTION_TOPICS: dict[str, Topic] = {
    Section.SOFT: Topic.SOFT,
    Section.PAIRS: Topic.PAIR,
    Section.INSURANCE: Topic.INSURANCE,
}
MOVE_TOPICS: dict[str, Topic] = {Move.DOUBLE: Topic.DOUBLE, Move.SURRENDER: Topic.SURRENDER}


class BadgeProgress(NamedTuple):
    """A player has come so near to one badge."""

    badge: Badge
    best: float | None
    """The player's best so far is in the goal's unit."""
    was_earned: bool = False
    """Once earned, a badge stays, whatever is forgotten or erased later."""

    @property
    def share(self) -> float:
        if self.was_earned:
            return 1
        if self.best is None:
            return 0
        goal = GOALS[self.badge]
        return goal / max(goal, self.best) if self.badge in TIME_LIMITS else min(1, self.best / goal)

    @property
    def is_earned(self) -> bool:
        return self.share == 1


class Runs:
    """Each topic has a present and a longest run of right decisions. A hint ends a run too."""

    def __init__(self, present: dict[str, int], longest: dict[str, int]) -> None:
        self.present, self.longest = Counter(present), Counter(longest)

    def follow(self, decisions: Iterable[tuple[str, int, str, str, bool]]) -> None:
        """Add decisions to the runs. Each is a section, a row, the move, the best move and a hint flag."""
        present, longest = self.present, self.longest
        for section, row, move, best, hinted in decisions:
            is_right = move == best and not hinted
            for topic in _topics(section, row, move, best):
                present[topic] = present[topic] + 1 if is_right else 0
                longest[topic] = max(longest[topic], present[topic])


@cache
def _topics(section: str, row: int, move: str, best: str) -> frozenset[Topic]:
    """A double that was missed is a doubling decision, and so is one that should not have been made."""
    topics = {Topic.ANY, *(MOVE_TOPICS[each] for each in (move, best) if each in MOVE_TOPICS)}
    if (kind := Section(section).kind) in SECTION_TOPICS:
        topics.add(SECTION_TOPICS[kind])
    elif row in STIFF_TOTALS:
        topics.add(Topic.STIFF)
    return frozenset(topics)
