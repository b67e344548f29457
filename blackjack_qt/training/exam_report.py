"""An exam's report lists the errors, and scores each skill. This module must not load NumPy."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_qt.advice.rows import Cell
from blackjack_qt.counting.plays import Play
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.training.exams import ExamScore
from blackjack_qt.training.grading import BetGrade, MoveGrade
from blackjack_qt.training.recounts import Recount


class Skill(StrEnum):
    COUNT = auto()
    DECKS = auto()
    BETS = auto()
    INDICES = auto()
    PLAYS = auto()


PASS_PERCENT = {Skill.COUNT: 100, Skill.DECKS: 90, Skill.BETS: 95, Skill.INDICES: 90, Skill.PLAYS: 95}


class Miscount(NamedTuple):
    """The running count went astray since the last check."""

    said: float
    actual: float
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


class WrongShoe(NamedTuple):
    """The player left a shoe that their ramp stays in, or stayed in one that it leaves."""

    has_left: bool
    true_count: int
    system: CountingSystem


Error = Miscount | Misjudgement | BetGrade | WrongShoe | Misplay


class Slip(NamedTuple):
    """An error is put down to the skill that caused it: a bet that suits a wrong count is the count's."""

    skill: Skill
    round: int
    """Rounds are numbered from 0."""
    card: int
    """This is the number of cards of its shoe that had been shown."""
    what: Error

    @property
    def is_knock_on(self) -> bool:
        return self.skill in (Skill.COUNT, Skill.DECKS) and not isinstance(self.what, Miscount | Misjudgement)


class BetAnswer(NamedTuple):
    """The player made this bet when that one was due. Either may be `LEAVE`."""

    skill: Skill
    """This skill bears any cost."""
    due: Bet
    made: Bet


class DepartureAnswer(NamedTuple):
    """An index clearly called for leaving the chart. It is missed if the player kept to the chart."""

    skill: Skill
    play: Play
    is_missed: bool


class WrongMove(NamedTuple):
    """A move that was no missed departure gave up this share of its bet."""

    skill: Skill
    round: int
    share: float


Answer = BetAnswer | DepartureAnswer | WrongMove


@dataclass(frozen=True)
class ExamReport:
    asked: dict[Skill, int]
    slips: tuple[Slip, ...]
    bets: tuple[BetGrade, ...]
    """Every round has a bet, even if it was sat out."""
    answers: tuple[Answer, ...]
    """The player's game is priced from these."""
    index_rounds: frozenset[int]
    """These rounds asked an index play, which the dealer makes commoner than it is."""
    is_complete: bool
    """Only a complete exam has asked enough to be passed, or to price the player's game."""

    @property
    def bet_answers(self) -> list[BetAnswer]:
        return [answer for answer in self.answers if isinstance(answer, BetAnswer)]

    @property
    def departures(self) -> list[DepartureAnswer]:
        return [answer for answer in self.answers if isinstance(answer, DepartureAnswer)]

    @property
    def wrong_moves(self) -> list[WrongMove]:
        return [answer for answer in self.answers if isinstance(answer, WrongMove)]

    @property
    def unlearnt_bets(self) -> list[Bet]:
        """List the ramp's bets that were wrong at least half of the times that they were due."""
        due = [answer.due for answer in self.bet_answers]
        wrong = [due[slip.round] for slip in self.slips if slip.skill is Skill.BETS]
        return sorted({bet for bet in wrong if 2 * wrong.count(bet) >= due.count(bet)})

    def right(self, skill: Skill) -> int:
        return self.asked[skill] - sum(slip.skill is skill and not slip.is_knock_on for slip in self.slips)

    def passes(self, skill: Skill) -> bool:
        if skill is Skill.BETS and self.unlearnt_bets:
            return False
        return 100 * self.right(skill) >= PASS_PERCENT[skill] * self.asked[skill]

    @property
    def score(self) -> ExamScore:
        share = sum(map(self.right, Skill)) / sum(self.asked.values())
        return ExamScore(share, self.is_complete and all(map(self.passes, Skill)))
