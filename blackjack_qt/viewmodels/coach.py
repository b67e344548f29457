"""The coach at the table. It grades on the advisor's thread, so play never waits for it."""

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.grading import Grade
from blackjack_qt.advice.position import position_in
from blackjack_qt.play.coaching import judge
from blackjack_qt.play.hints import hint_for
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
        self._grades: list[Grade] = []
        self._remark: tuple[Player, Grade] | None = None
        table.opened.connect(self._start_round)
        table.played.connect(self._grade)

    @property
    def offers_review(self) -> bool:
        step = self._table.latest
        coached = step and any(self._coaching(player) is not Coaching.OFF for player in step.players)
        return bool(step and coached and not step.table.practice)

    @property
    def message(self) -> str:
        if self._remark:
            player, grade = self._remark
            return coach.verdict(player.name, grade, player.yardstick)
        return coach.review(self._grades) if self._table.finished else ""

    def dismiss(self) -> None:
        self._remark = None

    def _coaching(self, player: Player) -> Coaching:
        """As it is now. The yardstick, though, stays as it was when the round began."""
        return next((known.coaching for known in self._lobby.state.known if known == player), Coaching.OFF)

    @Slot()
    def _start_round(self) -> None:
        self._grades, self._remark = [], None

    @Slot(object)
    def _grade(self, played: Played) -> None:
        self._remark, grades = None, self._grades
        if (position := position_in(played.step.scene)) is None:
            return
        player = played.step.players[position.hand.seat]

        def show(grade: Grade) -> None:
            grades.append(grade)
            if grade.mistake and grades is self._grades and self._coaching(player) is Coaching.AT_ONCE:
                self._remark = player, grade
            self.changed.emit()

        if self._coaching(player) is not Coaching.OFF:
            self._advisor.run(
                lambda: judge(hint_for(position), played.move, player.yardstick, played.hinted), show
            )
