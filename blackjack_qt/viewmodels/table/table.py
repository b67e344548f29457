"""The round in play."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from blackjack_qt.dealing.errors import DealingError
from blackjack_qt.dealing.source import CardProvider
from blackjack_qt.game.moves import Move, table_moves
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.round import Phase
from blackjack_qt.game.tables import Table
from blackjack_qt.play.live_round import LiveRound, Step, TableNotice
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table import felt
from blackjack_qt.viewmodels.table.step_player import StepPlayer
from blackjack_qt.viewmodels.wording import numbers
from blackjack_qt.viewmodels.wording.errors import ExpectedError, explain
from blackjack_qt.viewmodels.wording.game import MOVE_KEYS, move_for_key, move_name
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.tables import table_name

WAITING_SIGN_MS = 300


class TableState(Enum):
    """What the table is doing, which decides the buttons on offer."""

    EMPTY = auto()
    DEALING = auto()
    """Cards are being fetched or shown."""
    WAITING = auto()
    """Dealing, and the card server is slow."""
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

    opened = Signal()
    """A round has come to the table."""
    changed = Signal()
    announced = Signal(str)
    played = Signal(object)
    """A `PlayedMove`."""
    outdated = Signal()
    """The bets were for seats or purses that had changed by the time they were dealt."""
    settled = Signal()
    """The result has been saved; it may not have been shown yet."""

    def __init__(self, worker: Worker, cards: CardProvider, preferences: Preferences) -> None:
        super().__init__()
        self._worker, self._cards, self._preferences = worker, cards, preferences
        self.steps = StepPlayer(preferences, self)
        self.state = TableState.EMPTY
        self._live: LiveRound | None = None
        self._error: ExpectedError | None = None
        self._notice: TableNotice | None = None
        self._shows_keys = False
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
    def busy(self) -> bool:
        return self.state in (TableState.DEALING, TableState.WAITING)

    @property
    def finished(self) -> bool:
        return self.state is TableState.FINISHED

    @property
    def in_round(self) -> bool:
        return self.state not in (TableState.EMPTY, TableState.FINISHED)

    @property
    def is_between_moves(self) -> bool:
        """Whether a card is on its way to a player, who will then go on."""
        return self.busy and self.latest is not None and self.latest.scene.active is not None

    @property
    def table_moves(self) -> tuple[Move, ...]:
        return table_moves(self.latest.scene.rules) if self.latest else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.shown.scene.moves if self.shown and self.state is TableState.DECIDING else ()

    @property
    def failure(self) -> str:
        return explain(self._error) if self._error and self.state is TableState.FAILED else ""

    @property
    def can_fall_back(self) -> bool:
        return isinstance(self._error, DealingError)

    @property
    def title(self) -> str:
        return table_name(self.latest.table) if self.latest else ""

    @property
    def purse(self) -> str:
        """That of the only player, or of the one whose turn it is."""
        scene = self.shown.scene if self.shown else None
        if scene is None or (len(scene.seats) > 1 and scene.active is None):
            return ""
        seat = scene.hands[scene.active or 0].seat
        name, _, opening = scene.seats[seat]
        left = opening + scene.result.profit(seat) if scene.result and opening else scene.chips_left[seat]
        return name if left is None else f"{name}   {numbers.chips(left)}"

    @property
    def key_help(self) -> str:
        keys = (f"{'/'.join(MOVE_KEYS[move])} {move_name(move)}" for move in self.table_moves)
        return " · ".join(keys) if self._shows_keys and self.in_round else ""

    @property
    def message(self) -> str:
        if self.state is TableState.WAITING:
            return tr("Waiting for the card server…")
        asking = felt.prompt(self.shown.scene) if self.shown and not self._error else ""
        return " ".join(filter(None, [self._notice_text(), asking]))

    # What the player does

    @Slot()
    def reset(self) -> None:
        self._live = self._error = self._notice = None
        self._shows_keys = False
        self.steps.clear()
        self._request.cancel()
        self._update_state()

    def deal(self, table: Table, bets: Mapping[Player, int]) -> None:
        self.reset()
        begin = partial(LiveRound.begin, table, bets, self._preferences.source, self._cards)
        self._request.start(begin, self._open_new, self._not_dealt)

    def resume(self, live: LiveRound) -> None:
        self.reset()
        self._open(live, TableNotice.RESUMED)

    def play(self, move: Move, hinted: bool = False) -> None:
        if self.shown and move in self.moves:
            self._notice, self._shows_keys = None, False
            self.played.emit(PlayedMove(self.shown, move, hinted))
            self._send(lambda live: live.play(move, hinted))

    def move_for_key(self, key: str) -> Move | None:
        """Any key that is not a move shows which keys are."""
        move = move_for_key(key, self.table_moves)
        if self.in_round and move not in (self.table_moves if self.busy else self.moves):
            self._shows_keys = True
            self.changed.emit()
            self.announced.emit(self.key_help)
        return move

    def retry(self) -> None:
        if self.state is TableState.FAILED:
            self._send(LiveRound.advance)

    def fall_back(self) -> None:
        if self.state is TableState.FAILED:
            self._preferences.fall_back()
            self._send(LiveRound.take_over)

    @Slot()
    def skip(self) -> None:
        """Show the rest of this deal at once."""
        self.steps.set_skipping(self.busy)

    # The worker's replies

    def _open_new(self, live: LiveRound) -> None:
        self._open(live, TableNotice.NEW_SHOE if live.has_new_shoe else None)

    def _open(self, live: LiveRound, notice: TableNotice | None) -> None:
        self._live, first = live, live.now(notice)
        self._send(LiveRound.advance)
        self.opened.emit()
        self.steps.enqueue(first)

    def _not_dealt(self, error: ExpectedError) -> None:
        if isinstance(error, RefusalError):
            self.outdated.emit()
        else:
            self._worker.failed.emit(error)

    def _send(self, work: Callable[[LiveRound], Iterable[Step]]) -> None:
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
        if self.busy and not self.steps.is_playing:
            self._waiting_sign.start()
        else:
            self._waiting_sign.stop()
        if was_busy and not self.busy:
            self.steps.set_skipping(False)
            self.announced.emit(self.failure or self.message)
        self.changed.emit()

    @Slot()
    def _show_waiting_sign(self) -> None:
        self.state = TableState.WAITING
        self.changed.emit()

    @Slot()
    def _keep_notice(self) -> None:
        if self.latest and self.latest.notice:
            self._notice = self.latest.notice

    def _notice_text(self) -> str:
        return {
            None: "",
            TableNotice.RESUMED: tr("Your round is as you left it."),
            TableNotice.NEW_SHOE: tr("New shoe."),
            TableNotice.SHOE_REPLACED: tr("The server no longer had this shoe, so here is a new one."),
            TableNotice.TAKEN_OVER: tr("The built-in dealer has taken over."),
        }[self._notice]
