"""The beginner's course: the scripted hands that each venue of the career opens with."""

from enum import Enum
from typing import NamedTuple

from blackjack_qt.game.cards import Card
from blackjack_qt.game.moves import Move


class Lesson(Enum):
    """A lesson lists its cards and moves in the order of play. The second card is the hole card, if any."""

    TOTALS = "6H 10C 2S 7D hit QH stand"
    BUST = "10S 9C 5H KD hit 8D"
    PUSH = "KS 10C 9H 6D stand 3S"
    SOFT_HAND = "AH 10D 6C 9S hit 8H hit 5D stand"
    BLACKJACK = "AS 9D KH 8C"
    DOUBLE = "6C 10H 5D 5S double 9H 3C"
    SOFT_DOUBLE = "AD 10S 6H 5C double 3S 4H"
    SPLIT = "8H 10C 8S 6D split 10H KS stand stand 9C"
    KEEP_TENS = "KH 10D KS 6C stand 2H"
    SURRENDER = "10H KC 6S 10D surrender"
    INSURANCE = "10S 7C KH AD decline stand"
    SIDE_BETS = "9H 10C KS 7D stand"
    CHARLIE = "2H 10C 3S KD hit 4D hit 5C hit 2S"
    NO_HOLE_CARD = "6H KD 5S hit 9C stand AH"
    SOFT_17 = "10H AC 8S 6D stand 3H"
    ODDS = "10H 10C 4S 4D stand 9H"

    @property
    def cards(self) -> list[Card]:
        return [Card.from_code(word) for word in self.value.split() if word.isupper()]

    @property
    def moves(self) -> list[Move]:
        return [Move(word) for word in self.value.split() if word.islower()]

    @property
    def course(self) -> tuple["Lesson", ...]:
        """These are all the lessons of this one's venue."""
        return next(lessons for lessons in COURSE if self in lessons)

    @property
    def following(self) -> "Lesson | None":
        return next(iter(self.course[self.course.index(self) + 1 :]), None)


COURSE = (
    (Lesson.TOTALS, Lesson.BUST, Lesson.PUSH, Lesson.SOFT_HAND, Lesson.BLACKJACK),
    (Lesson.DOUBLE, Lesson.SOFT_DOUBLE),
    (Lesson.SPLIT, Lesson.KEEP_TENS),
    (Lesson.SURRENDER, Lesson.INSURANCE),
    (Lesson.SIDE_BETS, Lesson.CHARLIE),
    (Lesson.NO_HOLE_CARD,),
    (Lesson.SOFT_17,),
    (Lesson.ODDS,),
)
"""These are each venue's lessons, in the order of the career."""


class GuidedHand(NamedTuple):
    lesson: Lesson
    moves_made: int

    @property
    def move(self) -> Move | None:
        """This is the move to make next, if any is left."""
        return next(iter(self.lesson.moves[self.moves_made :]), None)
