"""The round in play."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from blackjack_qt.dealing.errors import DealingError
from blackjack_qt.dealing.source import CardProvider
from blackjack_qt.game.moves import INSURANCE_MOVES, Move, table_moves
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.round import QUESTIONS, Phase
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.driver import RoundDriver, Step, TableNotice
from blackjack_qt.services.table.live_round import Bets, LiveRound
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.training.lessons import GuidedHand, Lesson
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.odds import OddsDisplay
from blackjack_qt.viewmodels.table.step_player import StepPlayer
from blackjack_qt.wording.errors import ExpectedError, explain
from blackjack_qt.wording.game import MOVE_KEYS, move_for_key, move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import lead_text
from blackjack_qt.wording.rounds import notice_text, question_for

WAITING_SIGN_MS = 300


class TableState(Enum):
    """What the table is doing, which decides the buttons on offer."""

    EMPTY = auto()
    DEALING = auto()
    """Cards are being fetched or shown."""
    WAITING = auto()
    """Cards are being fetched, and the card server is slow."""
    DECIDING = auto()
    FAILED = auto()
    FINISHED = auto()


class PlayedMove(NamedTuple):
    """A move, and the step at which it was made."""

    step: Step
    move: Move
    hinted: bool


class TableViewModel(QObject):
    """Sends moves to the play worker, and hands the steps that come back to the step player."""

    opened = Signal(object)
    """A round has come to the table, at this `Step`."""
    changed = Signal()
    question_changed = Signal()
    """Another player is being asked, or another kind of question."""
    announced = Signal(str)
    played = Signal(object)
    """A person has made this `PlayedMove`."""
    outdated = Signal()
    """The bets were for seats or purses that had changed by the time they were dealt."""
    settled = Signal()
    """The result has been saved; it may not have been shown yet."""

    def __init__(self, worker: Worker, cards: CardProvider, preferences: Preferences) -> None:
        super().__init__()
        self._worker, self._cards, self._preferences = worker, cards, preferences
        self.steps = StepPlayer(preferences, self)
        self.state = TableState.EMPTY
        self._live: RoundDriver | None = None
        self._error: ExpectedError | None = None
        self._notice: TableNotice | None = None
        self._asked = ""
        self._shows_keys = False
        self.uses_keys = False
        """Whether a key has been pressed, so that the buttons should show theirs."""
        self._has_opened_odds = False
        self._request = LatestJob(worker, self)
        self._waiting_sign = QTimer(self, singleShot=True, interval=WAITING_SIGN_MS)
        self._waiting_sign.timeout.connect(self._show_waiting_sign)
        self._request.running_changed.connect(self._update_state)
        self.steps.changed.connect(self._update_state)
        self.steps.released.connect(self._keep_notice)
        self.steps.announced.connect(self.announced)

    # What the view reads

    @property
    def shown(self) -> Step | None:
        return self.steps.shown

    @property
    def latest(self) -> Step | None:
        return self.steps.latest

    @property
    def guided_hand(self) -> GuidedHand | None:
        return self.latest.guided_hand if self.latest else None

    @property
    def busy(self) -> bool:
        return self.state in (TableState.DEALING, TableState.WAITING)

    @property
    def finished(self) -> bool:
        return self.state is TableState.FINISHED

    @property
    def is_paying(self) -> bool:
        """Whether the result is being shown, and the next round cannot start yet."""
        return self.busy and self.latest is not None and self.latest.scene.phase is Phase.OVER

    @property
    def in_round(self) -> bool:
        return self.state not in (TableState.EMPTY, TableState.FINISHED)

    @property
    def is_between_moves(self) -> bool:
        """Whether a card is on its way to a player, who may then go on."""
        step = self.latest
        if step is None or (hand := step.scene.active_hand) is None or hand.is_charlie(step.scene.rules):
            return False
        return self.busy and not step.is_computers_turn and hand.seat == self.seat_to_act

    @property
    def seat_to_act(self) -> int | None:
        """This is the seat whose turn it is, or None unless it is a person's."""
        hand = self.shown.scene.active_hand if self.shown and not self.shown.is_computers_turn else None
        return hand.seat if hand else None

    @property
    def question(self) -> str:
        """What the player whose turn it is must answer."""
        is_asking = self.state is TableState.DECIDING or self.is_between_moves
        if self.shown is None or self.seat_to_act is None or not is_asking:
            return ""
        return question_for(self.shown, self.seat_to_act)

    @property
    def shown_moves(self) -> tuple[Move, ...]:
        """These moves have a button now, legal or not. A question before the check has only its answers."""
        step = self.shown
        for answers, phase in QUESTIONS.items():
            if step and step.scene.phase is phase and not step.is_computers_turn:
                return answers
        return tuple(move for move in self.table_moves if move not in INSURANCE_MOVES)

    @property
    def offers_decline_all(self) -> bool:
        """Whether insurance is the question, and other people are still to be asked it."""
        step, seat = self.shown, self.seat_to_act
        if step is None or seat is None or step.scene.phase is not Phase.INSURANCE:
            return False
        return any(seats.start > seat for seats in step.people)

    @property
    def needs_shuffle(self) -> bool:
        """Whether the round is over, and the next will come from a new shoe."""
        return self.finished and self.shown is not None and self.shown.scene.until_shuffle == 0

    @property
    def table_moves(self) -> tuple[Move, ...]:
        return table_moves(self.latest.scene.rules) if self.latest else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.shown is None or self.state is not TableState.DECIDING:
            return ()
        guided = self.shown.guided_hand
        return tuple(move for move in self.shown.scene.moves if guided is None or move is guided.move)

    @property
    def failure(self) -> str:
        return explain(self._error) if self._error and self.state is TableState.FAILED else ""

    @property
    def can_fall_back(self) -> bool:
        return isinstance(self._error, DealingError)

    @property
    def notice(self) -> str:
        return notice_text(self._notice) if self._notice else ""

    @property
    def odds_display(self) -> OddsDisplay:
        """A match folds the odds until they are asked for, and a beginner has enough to take in."""
        match, guided = self.latest.match if self.latest else None, self.guided_hand
        hides_odds = guided and guided.lesson is not Lesson.ODDS
        return OddsDisplay(
            is_wanted=self._preferences.settings.show_odds or guided is not None,
            instead=tr("This is practice: your own chips are safe.") if hides_odds else "",
            is_folded=not self._has_opened_odds if match else None,
            while_folded=lead_text(match) if match else "",  # as the round began, to give no result away
        )

    @property
    def key_help(self) -> str:
        keys = (f"{'/'.join(MOVE_KEYS[move])} {move_name(move)}" for move in self.table_moves)
        return " · ".join(keys) if self._shows_keys and self.in_round else ""

    # What the player does

    @Slot()
    def reset(self) -> None:
        self._live = self._error = self._notice = None
        self._shows_keys = False
        self.steps.clear()
        self._request.cancel()
        self._update_state()

    def deal(self, table: Table, bets: Bets) -> None:
        self.reset()
        begin = partial(LiveRound.begin, table, bets, self._preferences.source, self._cards)
        self._request.start(begin, self._open, self._not_dealt)

    def take(self, driver: RoundDriver, notice: TableNotice | None = None) -> None:
        """Bring a round that is already open to the table."""
        self.reset()
        self._open(driver, notice)

    def play(self, move: Move, hinted: bool = False) -> None:
        self._answer(move, hinted, lambda live: live.play(move, hinted))

    def decline_for_all(self, hinted: bool = False) -> None:
        if self.offers_decline_all:
            self._answer(Move.DECLINE, hinted, lambda live: live.decline_for_all(hinted))

    def toggle_odds(self) -> None:
        self._has_opened_odds = not self._has_opened_odds
        self.changed.emit()

    def move_for_key(self, key: str) -> Move | None:
        """Return the move that a key stands for. Any other key shows which keys are moves."""
        move = move_for_key(key, self.table_moves)
        self.uses_keys = True
        self.changed.emit()
        if self.in_round and move not in (self.table_moves if self.busy else self.moves):
            self._shows_keys = True
            self.changed.emit()
            self.announced.emit(self.key_help)
        return move

    def retry(self) -> None:
        if self.state is TableState.FAILED:
            self._send(lambda live: live.advance())

    def fall_back(self) -> None:
        if self.state is TableState.FAILED and isinstance(live := self._live, LiveRound):
            self._preferences.fall_back()
            self._send(lambda _live: live.take_over())

    @Slot()
    def skip(self) -> None:
        """Show the rest of this deal at once."""
        self.steps.is_skipping = self.busy

    def _answer(self, move: Move, hinted: bool, work: Callable[[RoundDriver], Iterable[Step]]) -> None:
        if self.shown and move in self.moves:
            self._notice, self._shows_keys = None, False
            self.played.emit(PlayedMove(self.shown, move, hinted))
            self._send(work)

    # The worker's replies

    def _open(self, live: RoundDriver, notice: TableNotice | None = None) -> None:
        self._live, first = live, live.now(notice)
        self._send(lambda live: live.advance())
        self.opened.emit(first)
        self.steps.enqueue(first)

    def _not_dealt(self, error: ExpectedError) -> None:
        if isinstance(error, RefusalError):
            self.outdated.emit()
        else:
            self._worker.failed.emit(error)

    def _send(self, work: Callable[[RoundDriver], Iterable[Step]]) -> None:
        assert self._live is not None
        self._error = None
        self._request.stream(partial(work, self._live), self._receive, self._fail)

    def _receive(self, step: Step) -> None:
        if step.scene.phase is Phase.OVER:
            self.settled.emit()
        self.steps.enqueue(step)

    def _fail(self, error: ExpectedError) -> None:
        if isinstance(error, StorageError) and error.kind is StorageErrorKind.DAMAGED:
            self._worker.failed.emit(error)
        else:
            self._error = error

    # The state

    def _next_state(self) -> TableState:
        if self._request.is_running or self.steps.is_playing:
            return TableState.DEALING
        if self._error:
            return TableState.FAILED
        if self.shown is None:
            return TableState.EMPTY
        return TableState.FINISHED if self.shown.scene.phase is Phase.OVER else TableState.DECIDING

    @Slot()
    def _update_state(self) -> None:
        was_busy, self.state = self.busy, self._next_state()
        is_thinking = self.shown is not None and self.shown.is_computers_turn and bool(self.shown.scene.moves)
        if self.busy and not self.steps.is_playing and not is_thinking:
            self._waiting_sign.start()
        else:
            self._waiting_sign.stop()
        if was_busy and not self.busy:
            self.steps.is_skipping = False
            self.announced.emit(self.failure or self.question)
            if self.question != self._asked:
                self._asked = self.question
                self.question_changed.emit()
        self.changed.emit()

    @Slot()
    def _show_waiting_sign(self) -> None:
        self.state = TableState.WAITING
        self.changed.emit()

    @Slot()
    def _keep_notice(self) -> None:
        if self.latest and self.latest.notice:
            self._notice = self.latest.notice
