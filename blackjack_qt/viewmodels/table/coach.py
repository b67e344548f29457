"""The coach at the table. It grades on the advisor's thread, so play never waits for it."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.position import position_in
from blackjack_qt.game.profiles import Coaching, Player
from blackjack_qt.services.coach.coaching import (
    MoveVerdict,
    ReplayStop,
    bets_in,
    replay,
    verdict_on,
    verdicts_in,
)
from blackjack_qt.services.coach.counters import BetVerdict, bet_verdicts, worst_bet
from blackjack_qt.services.table.driver import Step
from blackjack_qt.training.grading import Decision, Mark
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.table.table import PlayedMove, TableViewModel
from blackjack_qt.wording import coach


class CoachViewModel(QObject):
    """The coach's remark on the last move, and its review of the round."""

    changed = Signal()
    review_requested = Signal(object)
    """This carries the id of the round to replay."""

    def __init__(self, table: TableViewModel, lobby: LobbyViewModel, advisor: Worker) -> None:
        super().__init__()
        self._table, self._lobby = table, lobby
        self._grading, self._reviewing = LatestJob(advisor, self), LatestJob(advisor, self)
        self._review: list[MoveVerdict] = []
        self._bets: list[BetVerdict] = []
        self._remark: MoveVerdict | BetVerdict | None = None
        table.opened.connect(self._start_round)
        table.played.connect(self._grade)
        table.settled.connect(self._go_over_round)

    @property
    def offers_review(self) -> bool:
        step = self._table.latest
        coached = step and any(map(self._is_coached, step.players))
        return bool(step and coached and step.table.policy.keeps_records)

    @property
    def message(self) -> str:
        if self._table.finished and not self.is_correcting:
            return coach.review(self._review, self._bets)
        if isinstance(self._remark, BetVerdict):
            return coach.bet_verdict(self._remark)
        return coach.verdict(self._remark) if self._remark else ""

    @property
    def is_correcting(self) -> bool:
        return self._remark is not None and self._remark.grade.mistake

    def dismiss(self) -> None:
        self._grading.cancel()
        self._remark = None

    def _is_coached(self, player: Player) -> bool:
        return self._coaching(player) is not Coaching.OFF

    def _coaching(self, player: Player) -> Coaching:
        """Return the player's coaching as it is set now, which may have changed since the round began."""
        return next((known.coaching for known in self._lobby.state.known if known == player), Coaching.OFF)

    @Slot(object)
    def _start_round(self, first: Step) -> None:
        self._reviewing.cancel()
        self._review, self._bets = [], []
        self.dismiss()
        told = {each: how for each, how in first.methods.items() if self._coaching(each) is Coaching.AT_ONCE}
        if told and not first.scene.dealer and not any(hand.cards for hand in first.scene.hands):
            self._grading.start(partial(bet_verdicts, first.scene, first.players, told), self._show_bets)

    def _show_bets(self, bets: list[BetVerdict]) -> None:
        self._remark = worst_bet(bets)
        self.changed.emit()

    @Slot(object)
    def _grade(self, played: PlayedMove) -> None:
        self.dismiss()
        if (position := position_in(played.step.scene)) is None:
            return
        player = played.step.players[position.hand.seat]
        made = Decision(position, played.move, player, played.hinted, method=played.step.methods.get(player))
        if self._coaching(player) is Coaching.AT_ONCE:
            self._grading.start(partial(verdict_on, made), self._show_remark)

    def _show_remark(self, verdict: MoveVerdict) -> None:
        is_notable = verdict.grade.mark is not Mark.RIGHT or verdict.grade.by_index
        if verdict.grade.mistake or (is_notable and not verdict.hinted):
            self._remark = verdict
            self.changed.emit()

    @Slot()
    def _go_over_round(self) -> None:
        """Review the round from what was saved, since it may have begun before a restart."""
        if self.offers_review and (step := self._table.latest):
            self._reviewing.start(partial(replay, step.round_id), self._show_review)

    def _show_review(self, stops: list[ReplayStop]) -> None:
        self._review = [each for each in verdicts_in(stops) if self._is_coached(each.player)]
        self._bets = [each for each in bets_in(stops) if self._is_coached(each.player)]
        self.changed.emit()

    def request_review(self) -> None:
        if step := self._table.shown:
            self.review_requested.emit(step.round_id)
