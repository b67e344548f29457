"""A player sits the exam through this view-model."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import decks_in, estimate_step
from blackjack_qt.game.money import from_chips
from blackjack_qt.services.exam.live_exam import LiveExam, exam_to_sit, has_method_changed
from blackjack_qt.storage.queries import exams
from blackjack_qt.training.exams import FEWEST_ROUNDS, LEAVE, Check
from blackjack_qt.training.questions import Tray
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.count_entry import CountEntry
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, PageId, Prompt
from blackjack_qt.viewmodels.support.player_colours import colour_numbers
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, SeatState, ShoeState
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.wording.counter import bet_name
from blackjack_qt.wording.counting import decks, signed
from blackjack_qt.wording.exams import exam_caption
from blackjack_qt.wording.game import round_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.rivals import shown_name


class ExamStage(Enum):
    LOADING = auto()
    BET = auto()
    ROUND = auto()
    COUNT = auto()
    DECKS = auto()


class ExamViewModel(QObject):
    """This asks the questions between the rounds, and has a table of its own to play the rounds."""

    changed = Signal()
    stage_changed = Signal()
    finished = Signal(object)
    """The signal carries the `SavedExam`, to be marked."""

    def __init__(
        self, table: TableViewModel, lobby: LobbyViewModel, navigator: Navigator, workers: Workers
    ) -> None:
        super().__init__()
        self.table, self._lobby, self._navigator = table, lobby, navigator
        self._storage, self._saving = workers.storage, LatestJob(workers.storage, self)
        self._preparing = LatestJob(workers.charts, self)
        self._live: LiveExam | None = None
        self._ended: exams.SavedExam | None = None
        """The latest exam to end is still saved as unfinished until it has been marked."""
        self.stage = ExamStage.LOADING
        self.entry = CountEntry(self)
        self._bet, self._estimate = Bet(0), 0
        """The estimate is in cards."""
        table.changed.connect(self.changed)
        self.entry.changed.connect(self.changed)
        self._saving.running_changed.connect(self.changed)

    @property
    def saved(self) -> exams.SavedExam:
        return self._exam.saved

    @property
    def caption(self) -> str:
        if self._live is None:
            return tr("Preparing your index plays…")
        number = len(self._live.rounds) + (self.stage is ExamStage.BET)
        return f"{round_name(number)} · {exam_caption(self.saved)}"

    @property
    def is_asking(self) -> bool:
        return self.stage not in (ExamStage.LOADING, ExamStage.ROUND)

    @property
    def is_ready(self) -> bool:
        """Say whether the exam can take an answer between rounds."""
        return self.is_asking and not self._saving.is_running

    @property
    def question(self) -> str:
        if self.stage is ExamStage.COUNT:
            return tr("What is the running count?")
        if self.stage is ExamStage.DECKS:
            return tr("How many decks are left?")
        return self._bet_question() if self.stage is ExamStage.BET else ""

    @property
    def figure(self) -> str:
        if self.stage is ExamStage.DECKS:
            return decks(decks_in(self._estimate))
        return signed(self.entry.value) if self.stage is ExamStage.COUNT else ""

    @property
    def bets(self) -> dict[Bet, str]:
        """Return the ramp's bets, in an order that says nothing of the count."""
        ramp = self.saved.method.ramp
        leaving = {} if ramp.leave_at is None else {LEAVE: tr("New shoe")}
        return leaving | {bet: bet_name(bet) for bet in ramp.whole_bets()}

    @property
    def estimate_steps(self) -> dict[int, str]:
        step = estimate_step(self.tray.decks)
        return {cards: signed(decks_in(cards)) for cards in (-2 * step, -step, step, 2 * step)}

    @property
    def tray(self) -> Tray:
        """Return the discard tray. The cards of a round reach it only once they are swept."""
        exam, decks_in_shoe = self._exam, self.saved.table.rules.decks
        if self.stage is ExamStage.ROUND:
            return Tray(decks_in_shoe, sum(exam.rounds[-1].record.shoes[0].undealt), 0)
        return Tray(decks_in_shoe, max(0, len(exam.saved.cards) - exam.dealt), 0)

    @property
    def felt(self) -> FeltState:
        """Return what the felt shows between rounds."""
        table, players = self._exam.saved.table, self._exam.seats(self._bet)
        colours = colour_numbers([player for player, _ in players])
        seats = tuple(
            SeatState(
                shown_name(player.name),
                colour,
                (HandState(bet=from_chips(bet)),),
                None,
                spoken=shown_name(player.name),
                is_computer=player.is_computer,
                face=player.look.face,
            )
            for (player, bet), colour in zip(players, colours, strict=True)
        )
        mine = next(place for place, seat in enumerate(seats) if not seat.is_computer)
        return FeltState(
            table, seats, ShoeState.of(table.rules, self.tray.unseen), active=(mine, 0), betting=True
        )

    def start(self) -> None:
        """Carry on with the player's unfinished exam, or else begin a new one."""
        player, table = self._lobby.people[0], self._lobby.table
        self._preparing.cancel()
        self._go_to(ExamStage.LOADING)
        self._live = None
        self.table.reset()
        self._saving.start(partial(exam_to_sit, player, table), self._prepare)
        self._navigator.go(PageId.EXAM)

    def bet(self, bet: Bet) -> None:
        if self.is_ready and self.stage is ExamStage.BET:
            self._bet = bet
            self._answer(bet, self._play_round)

    def step_estimate(self, cards: int) -> None:
        least = estimate_step(self.saved.table.rules.decks)
        self._estimate = min(max(self._estimate + cards, least), len(self.saved.cards))
        self.changed.emit()

    def confirm(self) -> None:
        """Take an answer. An unbalanced system needs no estimate of the decks, so none is asked."""
        if self.stage is ExamStage.COUNT and self.saved.method.system.is_balanced:
            self._go_to(ExamStage.DECKS)
        elif self.is_ready and self.stage in (ExamStage.COUNT, ExamStage.DECKS):
            self._answer(Check(self.entry.value, self._estimate), self._ask)

    def move_on(self) -> None:
        if self.stage is ExamStage.ROUND and self.table.finished:
            self._ask()

    def stop(self) -> None:
        """End the exam, asking first unless no round has been played."""
        if not self._exam.rounds:
            self._storage.run(partial(exams.delete_exam, self._exam.saved))
            self._navigator.back()
            return
        options = (
            Option("confirm", tr("End the exam"), self._finish),
            Option("cancel", tr("Carry on"), self._navigator.back),
        )
        text = tr("The rounds so far will be marked. Only a whole exam can pass.")
        self._navigator.ask(Prompt(tr("End the exam now?"), text, options))

    @property
    def _exam(self) -> LiveExam:
        assert self._live is not None
        return self._live

    def _bet_question(self) -> str:
        start = signed(self.saved.method.system.starting_count(self.saved.table.rules.decks))
        if not self._exam.rounds:
            text = tr(
                "{rounds} rounds or more. The dealer may reorder the undealt cards, "
                "but the count stays true. It starts at {count}. Your bet?"
            )
            return text.format(rounds=whole(FEWEST_ROUNDS), count=start)
        if self._exam.is_new_shoe:
            return tr("A new shoe: the count starts again at {count}. Your bet?").format(count=start)
        return tr("Your bet?")

    def _prepare(self, saved: exams.SavedExam) -> None:
        """Set the exam up away from storage's thread, since a table's first indices take seconds."""
        if saved == self._ended:
            self.finished.emit(saved)
        else:
            self._preparing.start(partial(LiveExam, saved), self._open)

    def _open(self, live: LiveExam) -> None:
        self._live, self.entry.has_halves = live, live.saved.method.system.has_halves
        self._bet = live.rounds[-1].bet if live.rounds else Bet(0)
        if live.has_round_to_show:
            self._play_round()
        else:
            self._ask()
        if live.rounds and not live.is_over:
            self._preparing.start(partial(has_method_changed, live.saved), self._warn_of_change)

    def _warn_of_change(self, has_changed: bool) -> None:
        if has_changed and self._navigator.page is PageId.EXAM:
            text = tr(
                "This exam is marked by the system, rounding, ramp and index plays that it began with. "
                "To be examined in your new ones, end it and start another."
            )
            carry_on = Option("continue", tr("Continue"), self._navigator.back)
            self._navigator.ask(Prompt(tr("Your way of counting has changed"), text, (carry_on,)))

    def _answer(self, entry: Bet | Check, then: Callable[[], None]) -> None:
        self._saving.start(partial(self._exam.answer, entry), lambda _none: then())

    def _play_round(self) -> None:
        self.table.take(self._exam.driver)
        self._go_to(ExamStage.ROUND)

    def _ask(self) -> None:
        if self._exam.is_over:
            self._finish()
            return
        self.table.reset()
        self.entry.clear()
        self.entry.value, self._estimate = self._exam.last_check
        self.entry.step(0)  # so that typing starts afresh
        self._go_to(ExamStage.COUNT if self._exam.is_check_due else ExamStage.BET)

    @Slot()
    def _finish(self) -> None:
        self._ended = self._exam.saved
        self._navigator.go(PageId.EXAM)
        self.finished.emit(self._ended)

    def _go_to(self, stage: ExamStage) -> None:
        self.stage = stage
        self.changed.emit()
        self.stage_changed.emit()
