"""The coach at the table. It grades on the advisor's thread, so play never waits for it."""

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.position import position_in
from blackjack_qt.play.coaching import MoveMade, Verdict, replay, verdict_on, verdicts_in
from blackjack_qt.storage.purses import Coaching, Player
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.table import Played, TableViewModel
from blackjack_qt.viewmodels.wording import coach
from blackjack_qt.viewmodels.worker import Worker


class CoachViewModel(QObject):
    changed = Signal()

    def __init__(self, table: TableViewModel, lobby: LobbyViewModel, advisor: Worker) -> None:
        super().__init__()
        self._table, self._lobby, self._advisor = table, lobby, advisor
        self._review: list[Verdict] = []
        self._played: Played | None = None
        self._remark: Verdict | None = None
        table.opened.connect(self._start_round)
        table.played.connect(self._grade)
        table.settled.connect(self._go_over_round)

    @property
    def offers_review(self) -> bool:
        step = self._table.latest
        coached = step and any(self._coaching(player) is not Coaching.OFF for player in step.players)
        return bool(step and coached and not step.table.practice)

    @property
    def message(self) -> str:
        if self._remark:
            return coach.verdict(self._remark)
        return coach.review(self._review) if self._table.finished else ""

    @property
    def is_correcting(self) -> bool:
        return self._remark is not None

    def dismiss(self) -> None:
        self._remark = None

    def _coaching(self, player: Player) -> Coaching:
        """As it is now. The yardstick, though, stays as it was when the round began."""
        return next((known.coaching for known in self._lobby.state.known if known == player), Coaching.OFF)

    @Slot()
    def _start_round(self) -> None:
        self._review, self._remark, self._played = [], None, None

    @Slot(object)
    def _grade(self, played: Played) -> None:
        self._remark, self._played = None, played
        if (position := position_in(played.step.scene)) is None:
            return
        player = played.step.players[position.hand.seat]

        def show(verdict: Verdict) -> None:
            if verdict.grade.mistake and played is self._played:
                self._remark = verdict
                self.changed.emit()

        if self._coaching(player) is Coaching.AT_ONCE:
            self._advisor.run(
                lambda: verdict_on(MoveMade(position, played.move, player, played.hinted)), show
            )

    @Slot()
    def _go_over_round(self) -> None:
        """From what was saved, since the round may have begun before a restart."""
        if not self.offers_review or (step := self._table.latest) is None:
            return

        def show(verdicts: list[Verdict]) -> None:
            if self._table.latest and self._table.latest.round_id == step.round_id:
                self._review = [each for each in verdicts if self._coaching(each.player) is not Coaching.OFF]
                self.changed.emit()

        self._advisor.run(lambda: verdicts_in(replay(step.round_id)), show)
