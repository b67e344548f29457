"""A lesson teaches the player's own system in two short steps, each with a question that can be skipped."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.training.questions import SAMPLE_TRAY, Tray
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.wording.counting import how_it_counts, signed, system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import brief

CARDS = read_cards("5S KD 7H 3C 2D")


class LessonStep(NamedTuple):
    title: str
    text: str
    cards: tuple[Card, ...]
    question: str
    answers: tuple[str, ...]
    right: int
    why: str
    tray: Tray | None = None


def steps(system: CountingSystem, decks: int) -> list[LessonStep]:
    second = _true_count_step() if system.is_balanced else _key_count_step(system, decks)
    return [_running_count_step(system, decks), second]


def _running_count_step(system: CountingSystem, decks: int) -> LessonStep:
    start, tags = system.starting_count(decks), [system.tag(card) for card in CARDS]
    count = start + sum(tags)
    text = tr(
        "Tens and aces left in the shoe, the cards still to be dealt, help you. To follow them, start at "
        "{start} after the shuffle, and add the tag of each card that you see, as shown below."
    )
    terms = (f"{'−' if tag < 0 else '+'} {brief(abs(tag))}" for tag in tags)
    return LessonStep(
        f"{system_name(system)} · {tr('Running count')}",
        text.format(start=signed(start)),
        CARDS,
        tr("What is the count?"),
        tuple(map(signed, (count - 3, count, count + 1))),
        1,
        tr("Card by card: {sum}.").format(sum=f"{signed(start)} {' '.join(terms)} = {signed(count)}"),
    )


def _true_count_step() -> LessonStep:
    return LessonStep(
        tr("True count"),
        tr(
            "Played cards pile up in a tray, so the room above them shows the decks left. Divide the "
            "running count by that to get the true count. The higher it is, the better the shoe is for you."
        ),
        (),
        tr("The running count is +4, with 2 decks left. What is the true count?"),
        tuple(map(signed, (2, 4, 8))),
        0,
        tr("4 divided by 2 is 2. The drills make all this a habit."),
        tray=SAMPLE_TRAY,
    )


def _key_count_step(system: CountingSystem, decks: int) -> LessonStep:
    start = system.starting_count(decks)
    answers = sorted({0, start, -start} if start else {-4, 0, 4})
    return LessonStep(
        tr("Key count"),
        tr(
            "These tags do not add up to 0, so the count itself allows for the cards played, and there is "
            "nothing to divide. Your edge begins at the key count, which the bet planner gives."
        ),
        CARDS,
        tr("After these cards, the shoe is shuffled. What is the count then?"),
        tuple(map(signed, answers)),
        answers.index(start),
        how_it_counts(system, decks),
    )


class LessonViewModel(QObject):
    changed = Signal()

    def __init__(self, lobby: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = lobby
        self.place = 0
        self.chosen: int | None = None

    @property
    def system(self) -> CountingSystem:
        return self._lobby.count_settings().system

    @property
    def step(self) -> LessonStep:
        return self._steps[self.place]

    @property
    def length(self) -> int:
        return len(self._steps)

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

    @property
    def _steps(self) -> list[LessonStep]:
        return steps(self.system, self._lobby.table.rules.decks)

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
