"""What the table says to the player: of all that could be said, the one thing that matters most."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Phase
from blackjack_qt.viewmodels.table.coach import CoachViewModel
from blackjack_qt.viewmodels.table.commentary import CommentaryViewModel
from blackjack_qt.viewmodels.table.hints import HintViewModel
from blackjack_qt.viewmodels.table.table import TableState, TableViewModel
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.guide import guide_text
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone


class Speech(NamedTuple):
    """What the table says, beside the hand in play."""

    title: str = ""
    text: str = ""
    link: str = ""
    """There is a link only when a tap does something."""
    tone: Tone = Tone.PLAIN
    repeats_headline: bool = False
    """A title that repeats the felt's headline is shown only where the bubble hides that headline."""


class PromptViewModel(QObject):
    """Joins the round, the hint and the coach into one message, and tells the round when a hint was used."""

    changed = Signal()
    announced = Signal(str)

    def __init__(
        self,
        table: TableViewModel,
        hints: HintViewModel,
        coach: CoachViewModel,
        commentary: CommentaryViewModel,
    ) -> None:
        super().__init__()
        self._table, self.hints, self.coach, self.commentary = table, hints, coach, commentary
        self._news = ""
        table.changed.connect(self.changed)
        table.announced.connect(self._announce)
        commentary.announced.connect(self.announced)
        hints.changed.connect(self._show_advice)
        coach.changed.connect(self._show_advice)

    @property
    def speech(self) -> Speech:
        """The coach's remark goes under the question, so it never hides whose turn it is."""
        table = self._table
        if table.failure:
            return Speech(text=table.failure, tone=Tone.BAD)
        if table.state is TableState.WAITING:
            return Speech(text=tr("Waiting for the card server…"))
        if table.key_help:
            return Speech(table.question, table.key_help)
        return self._after_the_round() if table.finished else self._during_the_round()

    def _during_the_round(self) -> Speech:
        table = self._table
        if self._lesson and table.question:
            return Speech(move_name(table.moves[0]), self._lesson) if table.moves else Speech()
        if self.coach.is_correcting and table.question:
            return Speech(table.question, self.coach.message, tone=Tone.BAD)
        if self.hints.best:
            return self._hint(self.hints.best)
        remark = " ".join(filter(None, (self.coach.message, table.notice)))
        if not remark and table.shown and table.shown.scene.phase is Phase.INSURANCE:
            remark = tr("It pays 2 to 1 if the dealer has a blackjack.")
        return Speech(table.question, remark) if table.question else Speech()

    @Slot(str)
    def show_news(self, news: str) -> None:
        """Keep some news to say with the round's result, and never over a decision."""
        self._news = news
        if news:
            self._show_advice()

    def ask_for_hint(self) -> None:
        self.coach.dismiss()
        self.hints.ask()

    def play(self, move: Move) -> None:
        self._table.play(move, hinted=self.hints.best is not None)

    def _hint(self, best: Move) -> Speech:
        step, seat = self._table.shown, self._table.seat_to_act
        assert step is not None
        assert seat is not None
        title, lines = move_name(best), [self._table.notice, self.hints.message]
        if len(step.people) > 1:
            title = f"{step.players[seat].name} · {title}"
        link = tr("Show the reason") if self.hints.shows_values else tr("Compare moves")
        return Speech(title, " ".join(filter(None, lines)), link)

    @property
    def _lesson(self) -> str:
        step = self._table.shown
        return guide_text(step.guided_hand, step.scene.seats[0].bet) if step and step.guided_hand else ""

    def _after_the_round(self) -> Speech:
        felt, remark = self._table.steps.felt, self._lesson or self.coach.message or self._table.notice
        remark = "\n".join(filter(None, (remark, self._news)))
        if not (remark and felt and felt.ending):
            return Speech()
        title = f"{felt.ending.headline} · {felt.ending.why}"
        tone = Tone.BAD if self.coach.is_correcting else Tone.PLAIN
        return Speech(title, remark, tone=tone, repeats_headline=True)

    @Slot(str)
    def _announce(self, words: str) -> None:
        self.announced.emit(words if self._table.busy else f"{words} {self._lesson}".strip())

    @Slot()
    def _show_advice(self) -> None:
        self.changed.emit()
        self.announced.emit(f"{self.speech.title} {self.speech.text}")
