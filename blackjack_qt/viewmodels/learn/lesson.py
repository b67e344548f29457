"""The first lesson: a few short steps, each with one question that can be skipped."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO
from blackjack_qt.training.questions import SAMPLE_TRAY, Tray
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.game import move_name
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
    up: Card | None = None
    tray: Tray | None = None


def steps() -> list[LessonStep]:
    return [*_playing_steps(), *_counting_steps()]


def _playing_steps() -> list[LessonStep]:
    hit, stand, double = (move_name(move) for move in (Move.HIT, Move.STAND, Move.DOUBLE))
    return [
        LessonStep(
            tr("Beat the dealer"),
            tr(
                "You win by ending nearer to 21 than the dealer. Over 21 you are bust, and lose at once. "
                "Number cards count their number; a jack, queen or king counts 10."
            ),
            read_cards("KH 7C"),
            tr("What is this hand worth?"),
            ("8", "17", "20"),
            1,
            tr("The king counts 10, and 7 more make 17."),
        ),
        LessonStep(
            tr("The ace"),
            tr(
                "An ace counts 11, or 1 if 11 would take you over 21. A hand with an ace counted as 11 is "
                "soft. An ace and a ten as your first two cards are a blackjack, the best hand."
            ),
            read_cards("AS 6D 9C"),
            tr("What is this hand worth?"),
            ("16", "21", "26"),
            0,
            tr("As 11 the ace would make 26, so it counts 1."),
        ),
        LessonStep(
            tr("Hit or stand"),
            tr(
                "You start with two cards, and see one of the dealer's two. Hit takes another card. "
                "Stand keeps what you have, and then the dealer plays by a fixed rule."
            ),
            read_cards("5H 3S"),
            tr("What is the best move?"),
            (hit, stand),
            0,
            tr("No card can bust an 8, so take one."),
            Card.from_code("10D"),
        ),
        LessonStep(
            tr("Let the dealer bust"),
            tr(
                "At the Casino table the dealer must draw to 17, and often busts from a 4, 5 or 6. "
                "Other tables have other dealers, so each has its own chart."
            ),
            read_cards("10C 4H"),
            tr("What is the best move?"),
            (hit, stand),
            1,
            tr("An 8 or more would bust you. Leave that risk to the dealer."),
            Card.from_code("6S"),
        ),
        LessonStep(
            tr("Double and split"),
            tr(
                "Some tables let you double: twice the bet, for exactly one more card. "
                "Some let you split a pair into two hands, each with its own bet."
            ),
            read_cards("6D 5C"),
            tr("What is the best move?"),
            (hit, stand, double),
            2,
            tr("The likeliest card, a ten, makes 21, and the dealer is weak."),
            Card.from_code("5H"),
        ),
    ]


def _counting_steps() -> list[LessonStep]:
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
    drills_requested = Signal(object)
    """This carries the rules whose moves the lesson taught."""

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

    def go_to_drills(self) -> None:
        self.drills_requested.emit(CASINO)

    def answer(self, chosen: int) -> None:
        self.chosen = chosen
        self.changed.emit()
