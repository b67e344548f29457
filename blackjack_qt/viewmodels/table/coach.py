"""The coach at the table. It grades on the advisor's thread, so play never waits for it."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.grading import Mark
from blackjack_qt.advice.position import position_in
from blackjack_qt.game.profiles import Coaching, Player
from blackjack_qt.play.coaching import MoveMade, Verdict, replay, verdict_on, verdicts_in
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.table.table import PlayedMove, TableViewModel
from blackjack_qt.viewmodels.wording import coach


class CoachViewModel(QObject):
    """The coach's remark on the last move, and its review of the round."""

    changed = Signal()
    review_requested = Signal(object)
    """The id of the round to replay."""

    def __init__(self, table: TableViewModel, lobby: LobbyViewModel, advisor: Worker) -> None:
        super().__init__()
        self._table, self._lobby = table, lobby
        self._grading, self._reviewing = LatestJob(advisor, self), LatestJob(advisor, self)
        self._review: list[Verdict] = []
        self._remark: Verdict | None = None
        table.opened.connect(self._start_round)
        table.played.connect(self._grade)
        table.settled.connect(self._go_over_round)

    @property
    def offers_review(self) -> bool:
        step = self._table.latest
        coached = step and any(self._coaching(player) is not Coaching.OFF for player in step.players)
        return bool(step and coached and step.table.policy.keeps_records)

    @property
    def message(self) -> str:
        if self._table.finished and not self.is_correcting:
            return coach.review(self._review)
        return coach.verdict(self._remark) if self._remark else ""

    @property
    def is_correcting(self) -> bool:
        return self._remark is not None and self._remark.grade.mistake

    def dismiss(self) -> None:
        self._grading.cancel()
        self._remark = None

    def _coaching(self, player: Player) -> Coaching:
        """As it is now. The yardstick, though, stays as it was when the round began."""
        return next((known.coaching for known in self._lobby.state.known if known == player), Coaching.OFF)

    @Slot()
    def _start_round(self) -> None:
        self._reviewing.cancel()
        self._review = []
        self.dismiss()

    @Slot(object)
    def _grade(self, played: PlayedMove) -> None:
        self.dismiss()
        if (position := position_in(played.step.scene)) is None:
            return
        made = MoveMade(position, played.move, played.step.players[position.hand.seat], played.hinted)
        if self._coaching(made.player) is Coaching.AT_ONCE:
            self._grading.start(partial(verdict_on, made), self._show_remark)

    def _show_remark(self, verdict: Verdict) -> None:
        if verdict.grade.mistake or (verdict.grade.mark is not Mark.RIGHT and not verdict.hinted):
            self._remark = verdict
            self.changed.emit()

    @Slot()
    def _go_over_round(self) -> None:
        """From what was saved, since the round may have begun before a restart."""
        if self.offers_review and (step := self._table.latest):
            self._reviewing.start(lambda: verdicts_in(replay(step.round_id)), self._show_review)

    def _show_review(self, verdicts: list[Verdict]) -> None:
        self._review = [each for each in verdicts if self._coaching(each.player) is not Coaching.OFF]
        self.changed.emit()

    def request_review(self) -> None:
        if step := self._table.shown:
            self.review_requested.emit(step.round_id)
