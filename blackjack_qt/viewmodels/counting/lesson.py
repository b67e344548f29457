"""How counting works, in two short steps, each with one question that can be skipped."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.training.questions import SAMPLE_TRAY, Tray
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.language import tr


class LessonStep(NamedTuple):
    """One screen of the lesson."""

    title: str
    text: str
    cards: tuple[Card, ...]
    question: str
    answers: tuple[str, ...]
    right: int
    why: str
    tray: Tray | None = None


def steps() -> list[LessonStep]:
    return [
        LessonStep(
            tr("Running count"),
            tr(
                "Tens and aces left in the shoe, the cards still to be dealt, help you. To follow them, "
                "start at 0 after the shuffle. Add 1 for each 2 to 6 that you see, and take away 1 for each "
                "ten or ace."
            ),
            read_cards("5S KD 3H 8C 2D"),
            tr("What is the count?"),
            tuple(map(signed, (-1, 2, 3))),
            1,
            tr("Three low cards add 3, the king takes away 1, and the 8 counts 0."),
        ),
        LessonStep(
            tr("True count"),
            tr(
                "Played cards pile up in a tray, so the room above them shows the decks left. Divide the "
                "running count by that to get the true count. The higher it is, the better the shoe is for "
                "you."
            ),
            (),
            tr("The running count is +4, with 2 decks left. What is the true count?"),
            tuple(map(signed, (2, 4, 8))),
            0,
            tr("4 divided by 2 is 2. The drills make all this a habit."),
            tray=SAMPLE_TRAY,
        ),
    ]


class LessonViewModel(QObject):
    """The step that the lesson has reached, and the answer given."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.place = 0
        self.chosen: int | None = None

    @property
    def step(self) -> LessonStep:
        return steps()[self.place]

    @property
    def length(self) -> int:
        return len(steps())

    @property
    def message(self) -> str:
        step = self.step
        if self.chosen is None:
            return step.question
        wrong = tr("The answer is: {answer}.").format(answer=step.answers[step.right])
        return (tr("Right.") if self.chosen == step.right else wrong) + " " + step.why

    @property
    def is_last(self) -> bool:
        return self.place == self.length - 1

    def close(self) -> None:
        """A lesson left halfway keeps its place."""
        if self.is_last:
            self.place, self.chosen = 0, None

    def go_to(self, place: int) -> None:
        self.place, self.chosen = place, None
        self.changed.emit()

    def previous(self) -> None:
        self.go_to(self.place - 1)

    def next(self) -> None:
        self.go_to(self.place + 1)

    def answer(self, chosen: int) -> None:
        self.chosen = chosen
        self.changed.emit()
