"""What the drills share: the choices that one starts with, and a run of marked questions."""

from random import Random
from typing import Generic, NamedTuple, TypeVar

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.training.grading import Mark
from blackjack_qt.training.records import Drill, DrillResult, Habit

Question = TypeVar("Question")


class DrillSetup(NamedTuple):
    drill: Drill
    player: int
    table_id: int
    decks: int
    counting: CountSettings
    seconds_a_deck: int
    cards_at_once: int
    rng: Random
    habit: Habit | None = None
    """The mistake from real play that the drill opens with."""


class Quiz(Generic[Question]):
    """A quiz has a fixed number of questions. A subclass makes them up, and adds each answer to `marks`."""

    question: Question

    def __init__(self, length: int) -> None:
        self.length = length
        self.marks: list[Mark] = []

    @property
    def result(self) -> DrillResult:
        """The score leaves out close calls: another question takes the place of each."""
        asked = len(self.marks) - self.marks.count(Mark.CLOSE_CALL)
        return DrillResult(asked - self.marks.count(Mark.MISTAKE), asked)

    @property
    def is_over(self) -> bool:
        return self.result.asked == self.length

    def move_on(self) -> None:
        """Replace `question` with the next one."""
        raise NotImplementedError
