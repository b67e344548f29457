"""The table in play. It releases one step at a time, so that nothing runs ahead of the cards."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from blackjack_qt.dealing.failures import DealingError
from blackjack_qt.dealing.source import Cards, Source
from blackjack_qt.game.moves import Move, table_moves
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.play.hosting import HostedRound, News, Step
from blackjack_qt.storage.failures import StorageError, Trouble
from blackjack_qt.storage.purses import Player
from blackjack_qt.storage.tables import Table
from blackjack_qt.viewmodels import felt
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.odds import OddsModel
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.wording import numbers
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.viewmodels.wording.problems import Problem, explain
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.viewmodels.worker import Worker

WAITING_SIGN_MS = 300
MOVE_KEYS = {
    Move.HIT: "YH",
    Move.STAND: "NS",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.INSURE: "I",
    Move.DECLINE: "X",
}


class Played(NamedTuple):
    step: Step
    move: Move
    hinted: bool


class TableViewModel(QObject):
    opened = Signal()
    """A round has come to the table."""
    step_released = Signal(object)
    """A `FeltView` to show. The next comes only after `step_shown()`."""
    changed = Signal()
    announced = Signal(str)
    played = Signal(object)
    """A move has been made: a `Played`."""
    outdated = Signal()
    """The bets were for seats or purses that had changed by the time they were dealt."""
    settled = Signal()
    """The result has been saved; it may not have been shown yet."""

    def __init__(self, worker: Worker, cards: Cards, preferences: Preferences) -> None:
        super().__init__()
        self.odds = OddsModel(self)
        self._worker, self._cards, self._preferences = worker, cards, preferences
        self._waiting_sign = QTimer(self, singleShot=True, interval=WAITING_SIGN_MS)
        self._waiting_sign.timeout.connect(self._show_waiting_sign)
        self._queue: deque[Step] = deque()
        self.reset()

    def reset(self) -> None:
        self._hosted: HostedRound | None = None
        self._queue.clear()
        self._views: deque[felt.FeltView] = deque(maxlen=2)
        self._moving: Step | None = None
        self.shown: Step | None = None
        self._problem: Problem | None = None
        self._news: News | None = None
        self._working = self._hurrying = self._waiting = self._key_help = False
        self._waiting_sign.stop()

    # What the view reads

    @property
    def latest(self) -> Step | None:
        return self._moving or self.shown

    @property
    def view(self) -> felt.FeltView | None:
        """The last one released, worded afresh in case the language has changed."""
        return self._view_of(self.latest) if self.latest and self._views else None

    @property
    def tempo(self) -> float:
        return 0.0 if self._hurrying else self._preferences.tempo

    @property
    def busy(self) -> bool:
        return self._working or self._moving is not None

    @property
    def dealing(self) -> bool:
        """Whether it is the dealer's turn rather than a player's."""
        return self.latest is not None and self.latest.scene.active is None

    @property
    def table_moves(self) -> tuple[Move, ...]:
        return table_moves(self.latest.scene.rules) if self.latest else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.shown.scene.moves if self.shown and not self.busy and not self._problem else ()

    @property
    def finished(self) -> bool:
        return bool(self.shown and self.shown.scene.result) and not self.busy

    @property
    def in_round(self) -> bool:
        return self.latest is not None and not self.finished

    @property
    def failure(self) -> str:
        return explain(self._problem) if self._problem and not self.busy else ""

    @property
    def can_fall_back(self) -> bool:
        return isinstance(self._problem, DealingError)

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
        return " · ".join(keys) if self._key_help else ""

    @property
    def message(self) -> str:
        if self._waiting:
            return tr("Waiting for the card server…")
        asking = felt.prompt(self.shown.scene) if self.shown and not self._problem else ""
        return " ".join(filter(None, [self._news_text(), asking]))

    # What the player does

    def deal(self, table: Table, bets: Mapping[Player, int]) -> None:
        self.reset()
        source = self._preferences.source
        self._working = True
        self._worker.run(lambda: self._begin(table, bets, source), self._open, self._not_dealt)

    def resume(self, hosted: HostedRound) -> None:
        self.reset()
        self._open((hosted, hosted.now(News.RESUMED)))

    def play(self, move: Move, hinted: bool = False) -> None:
        if self.shown and move in self.moves:
            self._news, self._key_help = None, False
            self.played.emit(Played(self.shown, move, hinted))
            self._request(lambda hosted: hosted.play(move, hinted))

    def move_for_key(self, key: str) -> Move | None:
        """Any key that is not a move shows which keys are."""
        move = next((move for move in self.table_moves if key in tuple(MOVE_KEYS[move])), None)
        if self.in_round and move not in (self.table_moves if self.busy else self.moves):
            self._key_help = True
            self.changed.emit()
            self.announced.emit(self.key_help)
        return move

    def retry(self) -> None:
        if self.failure:
            self._request(HostedRound.advance)

    def fall_back(self) -> None:
        if self.failure:
            self._preferences.fall_back()
            self._request(HostedRound.take_over)

    def hurry(self) -> None:
        """Show the rest of this deal at once."""
        self._hurrying = self.busy

    @Slot()
    def step_shown(self) -> None:
        if self._moving is None:
            return
        self.shown, self._moving = self._moving, None
        self._news = self.shown.news or self._news
        self.odds.show(self.shown.scene)
        self.announced.emit(felt.announcement(self._views))
        self._release()

    # The worker's side, and its replies

    def _begin(self, table: Table, bets: Mapping[Player, int], source: Source) -> tuple[HostedRound, Step]:
        hosted = HostedRound.begin(table, bets, source, self._cards)
        return hosted, hosted.now(News.NEW_SHOE if hosted.has_new_shoe else None)

    def _open(self, begun: tuple[HostedRound, Step]) -> None:
        self._hosted, first = begun
        self.odds.show(first.scene)
        self._moving = first
        self._request(HostedRound.advance)
        self.opened.emit()
        self._hand_to_view(first)

    def _not_dealt(self, problem: Problem) -> None:
        if isinstance(problem, RefusalError):
            self.outdated.emit()
        else:
            self._worker.failed.emit(problem)

    def _request(self, job: Callable[[HostedRound], Iterable[Step]]) -> None:
        hosted = self._hosted
        assert hosted is not None

        def steps() -> Iterator[Step | None]:
            yield from job(hosted)
            yield None

        self._problem, self._working = None, True
        self._worker.stream(steps, self._receive, self._fail)
        self._release()

    def _receive(self, step: Step | None) -> None:
        """None ends a request."""
        self._waiting = False
        if step is None:
            self._working = False
        else:
            self._queue.append(step)
            if step.scene.result:
                self.settled.emit()
        self._release()

    def _fail(self, problem: Problem) -> None:
        if isinstance(problem, StorageError) and problem.trouble is Trouble.DAMAGED:
            self._worker.failed.emit(problem)
            return
        self._problem = problem
        self._receive(None)

    def _release(self) -> None:
        if self._moving:
            return
        self._waiting_sign.stop()
        if self._queue:
            self._moving = self._queue.popleft()
            self._hand_to_view(self._moving)
            self.changed.emit()  # after, since a page that rebuilds itself finishes the step at once
            return
        if self._working:
            self._waiting_sign.start()
        else:
            self._hurrying, self._key_help = False, self._key_help and not self.finished
            self.announced.emit(self.failure or self.message)
        self.changed.emit()

    def _hand_to_view(self, step: Step) -> None:
        self._views.append(self._view_of(step))
        self.step_released.emit(self._views[-1])

    @Slot()
    def _show_waiting_sign(self) -> None:
        self._waiting = True
        self.changed.emit()

    @staticmethod
    def _view_of(step: Step) -> felt.FeltView:
        return felt.felt_view(step.scene, step.round_id, step.news in (News.NEW_SHOE, News.SHOE_REPLACED))

    def _news_text(self) -> str:
        return {
            None: "",
            News.RESUMED: tr("Your round is as you left it."),
            News.NEW_SHOE: tr("New shoe."),
            News.SHOE_REPLACED: tr("The server no longer had this shoe, so here is a new one."),
            News.TAKEN_OVER: tr("The built-in dealer has taken over."),
        }[self._news]
