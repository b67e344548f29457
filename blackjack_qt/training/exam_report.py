"""What a counter's test found, and what it makes of an hour's play. It needs no NumPy."""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import sqrt
from typing import NamedTuple

from blackjack_qt.advice.rows import Cell
from blackjack_qt.counting.method import Method
from blackjack_qt.counting.plans import step_of, step_results
from blackjack_qt.counting.ramps import Results, forecast
from blackjack_qt.game.money import TENTHS
from blackjack_qt.training.exams import ExamScore
from blackjack_qt.training.grading import BetGrade, MoveGrade
from blackjack_qt.training.recounts import Recount

PASS_MARK = 0.95
"""Of the bets and of the plays. Every check must be right."""


class Skill(StrEnum):
    """What is scored apart."""

    COUNT = auto()
    DECKS = auto()
    BETS = auto()
    PLAYS = auto()


class Miscount(NamedTuple):
    """A running count that went astray since the last check."""

    said: int
    actual: int
    cards: range
    """It happened at one of these, numbered from 1 as they were shown."""
    recount: Recount
    """From the count that the player gave at the last check."""


class Misjudgement(NamedTuple):
    """A wrong estimate of the decks left. Both are in cards."""

    said: int
    actual: int


class Misplay(NamedTuple):
    """A wrong move."""

    cell: Cell
    grade: MoveGrade


class Slip(NamedTuple):
    """An error, under the skill that caused it: a bet that was right for a wrong count is the count's."""

    skill: Skill
    round: int
    """From 0."""
    card: int
    """How many had been shown."""
    what: Miscount | Misjudgement | BetGrade | Misplay
    cost: float = 0
    """In tenths of a chip."""

    @property
    def is_knock_on(self) -> bool:
        return self.skill in (Skill.COUNT, Skill.DECKS) and isinstance(self.what, BetGrade | Misplay)


class Worth(NamedTuple):
    """In chips an hour."""

    perfect: float
    error: float
    """The simulation's standard error."""
    costs: dict[Skill, float]
    doubt: float
    """Two standard errors of the costs, from so few rounds."""

    @property
    def as_played(self) -> float:
        return self.perfect - sum(self.costs.values())


@dataclass(frozen=True)
class ExamReport:
    """The marking of one test."""

    asked: dict[Skill, int]
    slips: tuple[Slip, ...]
    bets: tuple[BetGrade, ...]
    """One for each round."""
    is_whole_shoe: bool

    def right(self, skill: Skill) -> int:
        return self.asked[skill] - sum(slip.skill is skill and not slip.is_knock_on for slip in self.slips)

    @property
    def score(self) -> ExamScore:
        marks = {Skill.COUNT: 1, Skill.DECKS: 1, Skill.BETS: PASS_MARK, Skill.PLAYS: PASS_MARK}
        passed = all(self.right(skill) >= mark * self.asked[skill] for skill, mark in marks.items())
        return ExamScore(
            sum(map(self.right, Skill)) / sum(self.asked.values()), passed and self.is_whole_shoe
        )

    def worth(self, results: Results, method: Method, rounds_an_hour: int) -> Worth:
        """A slip weighs as much as its step of the ramp comes up in the long run, and not in this shoe."""
        game = forecast(results, method.ramp)
        steps = [step_of(bet.true_count, method.system) for bet in self.bets]
        usual = {step.true_count: step.rounds / game.rounds for step in step_results(results, method.system)}
        weights = [rounds_an_hour * usual[step] / steps.count(step) for step in steps]
        hourly = [(slip.skill, slip.cost / TENTHS * weights[slip.round]) for slip in self.slips]
        costs = {skill: sum(cost for each, cost in hourly if each is skill) for skill in Skill}
        doubt = 2 * sqrt(sum(cost**2 for _, cost in hourly))
        return Worth(game.mean * rounds_an_hour, game.standard_error * rounds_an_hour, costs, doubt)
