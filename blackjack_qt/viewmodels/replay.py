"""A finished round played again, a decision at a time, with the odds and advice as they stood."""

from collections import deque

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.scenes import Scene
from blackjack_qt.play import coaching
from blackjack_qt.play.coaching import Moment
from blackjack_qt.viewmodels import felt
from blackjack_qt.viewmodels.history import round_name
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.odds import OddsModel
from blackjack_qt.viewmodels.wording import advice, coach
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.viewmodels.worker import Worker


class ReplayViewModel(QObject):
    changed = Signal()
    step_released = Signal(object)

    def __init__(self, advisor: Worker) -> None:
        super().__init__()
        self.odds = OddsModel(self)
        self._advisor = advisor
        self._round_id = self._place = 0
        self._jumps = 0
        """The felt starts afresh when the round's id changes, so each jump gets a new one."""
        self._moments: list[Moment] = []
        self._coming: deque[Scene] = deque()

    @property
    def title(self) -> str:
        return round_name(self._round_id)

    @property
    def view(self) -> felt.FeltView | None:
        if not self._moments:
            return None
        return felt.felt_view(self._coming[0] if self._coming else self._moment.scenes[-1], self._jumps)

    @property
    def moving(self) -> bool:
        return bool(self._coming)

    @property
    def has_previous(self) -> bool:
        return self._place > 0

    @property
    def has_next(self) -> bool:
        return self._place < len(self._moments) - 1

    @property
    def next_mistake(self) -> int | None:
        return next((place for place in self._mistakes() if place > self._place), None)

    @property
    def is_mistake(self) -> bool:
        return self._place in self._mistakes()

    @property
    def message(self) -> str:
        if not self._moments or self.moving:
            return ""
        if verdict := self._moment.verdict:
            return coach.verdict(verdict)
        return coach.review(coaching.verdicts_in(self._moments))

    @property
    def worths(self) -> str:
        """The exact advice as it stood, the best move first."""
        if not self._moments or self.moving or not (verdict := self._moment.verdict):
            return ""
        bet, found = verdict.grade.bet, verdict.hint.advice
        values = "   ".join(
            f"{move_name(move)}\u00a0{advice.worth(found, move, bet)}" for move in found.ranking
        )
        return tr("For this shoe: {values}").format(values=values)

    def open(self, round_id: int, at_first_mistake: bool) -> None:
        self._round_id, self._moments, self._place = round_id, [], 0
        self._coming.clear()

        def show(moments: list[Moment]) -> None:
            if moments and round_id == self._round_id:
                self._moments = moments
                self.jump_to(next(iter(self._mistakes()), 0) if at_first_mistake else 0)

        self._advisor.run(lambda: coaching.replay(round_id), show)

    def jump_to(self, place: int) -> None:
        self._jumps += 1
        self._go(place, self._moments[place].scenes[-1:])

    def previous(self) -> None:
        self.jump_to(self._place - 1)

    def next(self) -> None:
        if self.moving:
            self.jump_to(self._place + 1)
        else:
            self._go(self._place + 1, self._moments[self._place + 1].scenes)

    @Slot()
    def step_shown(self) -> None:
        if self._coming:
            self.odds.show(self._coming.popleft())
            self._release()

    @property
    def _moment(self) -> Moment:
        return self._moments[self._place]

    def _mistakes(self) -> list[int]:
        return [
            place
            for place, moment in enumerate(self._moments)
            if moment.verdict and moment.verdict.grade.mistake
        ]

    def _go(self, place: int, scenes: tuple[Scene, ...]) -> None:
        self._place, self._coming = place, deque(scenes)
        self._release()

    def _release(self) -> None:
        if self._coming:
            self.step_released.emit(self.view)
        self.changed.emit()
