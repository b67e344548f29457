"""An exam's report lists the errors, and what they cost an hour. This module must not load NumPy."""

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
"""This share of the bets and of the plays must be right, and so must every check."""


class Skill(StrEnum):
    """Each of these skills is scored apart."""

    COUNT = auto()
    DECKS = auto()
    BETS = auto()
    PLAYS = auto()


class Miscount(NamedTuple):
    """The running count went astray since the last check."""

    said: int
    actual: int
    cards: range
    """The slip was at one of these cards, numbered from 1 as they were shown."""
    recount: Recount
    """The recount starts from the count that the player gave at the last check."""


class Misjudgement(NamedTuple):
    """The player misjudged the decks left. Both figures are in cards."""

    said: int
    actual: int


class Misplay(NamedTuple):
    """The player made a wrong move in this cell of the chart."""

    cell: Cell
    grade: MoveGrade


class Slip(NamedTuple):
    """An error is put down to the skill that caused it: a bet that suits a wrong count is the count's."""

    skill: Skill
    round: int
    """Rounds are numbered from 0."""
    card: int
    """This is the number of cards that had been shown."""
    what: Miscount | Misjudgement | BetGrade | Misplay
    cost: float = 0
    """The cost is in tenths of a chip."""

    @property
    def is_knock_on(self) -> bool:
        return self.skill in (Skill.COUNT, Skill.DECKS) and isinstance(self.what, BetGrade | Misplay)


class Worth(NamedTuple):
    """The player's game is worth so many chips an hour."""

    perfect: float
    error: float
    """This is the simulation's standard error."""
    costs: dict[Skill, float]
    doubt: float
    """This is two standard errors of the costs, which come from few rounds."""

    @property
    def as_played(self) -> float:
        return self.perfect - sum(self.costs.values())


@dataclass(frozen=True)
class ExamReport:
    """A report holds what one exam asked, and what the player got wrong."""

    asked: dict[Skill, int]
    slips: tuple[Slip, ...]
    bets: tuple[BetGrade, ...]
    """Every round has a bet, even if it was sat out."""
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
        """Price the player's game, weighing a slip by how often its step comes up in the long run."""
        game = forecast(results, method.ramp)
        steps = [step_of(bet.true_count, method.system) for bet in self.bets]
        usual = {step.true_count: step.rounds / game.rounds for step in step_results(results, method.system)}
        weights = [rounds_an_hour * usual[step] / steps.count(step) for step in steps]
        hourly = [(slip.skill, slip.cost / TENTHS * weights[slip.round]) for slip in self.slips]
        costs = {skill: sum(cost for each, cost in hourly if each is skill) for skill in Skill}
        doubt = 2 * sqrt(sum(cost**2 for _, cost in hourly))
        return Worth(game.mean * rounds_an_hour, game.standard_error * rounds_an_hour, costs, doubt)
