"""What is said about a match while its round is played: the chances of winning, and the rivals' remarks."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import Phase
from blackjack_qt.game.scenes import Scene
from blackjack_qt.services.table.chances import chances_in, prepare
from blackjack_qt.services.table.driver import Step
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.table.felt import by_place
from blackjack_qt.viewmodels.table.round_felt import has_chances
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent
from blackjack_qt.wording.rivals import remark_at, shown_name

ONE_PERCENT = 0.01


class Remark(NamedTuple):
    """A rival's words, and its place on the felt."""

    place: int
    words: str


class CommentaryViewModel(QObject):
    """Follows the steps that have been shown, so that it never gives a card away. Play never waits for it."""

    changed = Signal()
    estimated = Signal()
    announced = Signal(str)

    def __init__(self, table: TableViewModel, lobby: LobbyViewModel, worker: Worker) -> None:
        super().__init__()
        self._lobby = lobby
        self._steps, self._worker, self._estimate = table.steps, worker, LatestJob(worker, self)
        self._step: Step | None = None
        self._remarked_on: Step | None = None
        """A remark on the deal stays up until a person has made a move."""
        self._chances: dict[Player, float] = {}
        table.played.connect(self._drop_remark)
        table.changed.connect(self._follow_table)
        lobby.changed.connect(self._prepare)
        self._prepare()

    @property
    def chances(self) -> dict[int, float]:
        """Each player's chance of winning the match is given by the place of their first spot."""
        players = self._players
        return {players.index(each): chance for each, chance in self._chances.items() if each in players}

    @property
    def remark(self) -> Remark | None:
        said = remark_at(self._remarked_on) if self._remarked_on else None
        return Remark(self._players.index(said[0]), said[1]) if said else None

    @property
    def spoken_chances(self) -> str:
        if not self._chances or self._steps.shown is None or self._steps.shown.scene.result:
            return ""
        each = (f"{shown_name(player.name)} {chance_text(its)}" for player, its in self._chances.items())
        return tr("Chances of winning: {chances}").format(chances=", ".join(each))

    @property
    def _players(self) -> list[Player]:
        step = self._step
        return [step.players[seat] for seat in by_place(step.players, step.match)] if step else []

    @Slot()
    def _prepare(self) -> None:
        """Start the slow work while people bet, so that no chance, hint or rival's bet has to wait for it."""
        state = self._lobby.state
        if state.match and not state.match.is_over and len(state.everyone) > 1:
            self._worker.run(partial(prepare, state.table, len(state.everyone)))

    @Slot()
    def _follow_table(self) -> None:
        """The opening step is taken up early, so that its chances are ready when the bets are turned."""
        step, said = self._steps.shown or self._steps.latest, self.remark
        if step is self._step:
            return
        self._step = step
        if step is None or step.scene.active is None:
            self._remarked_on = step
        if step is None:
            self._estimate.cancel()
            self._chances = {}
        elif has_chances(step) and (_is_news(step.scene) or not (self._chances or self._estimate.is_running)):
            self._estimate.start(partial(chances_in, step), self._show_chances)
        self.changed.emit()
        if (remark := self.remark) and remark != said:
            self.announced.emit(f"{shown_name(self._players[remark.place].name)}: {remark.words}")

    @Slot()
    def _drop_remark(self) -> None:
        self._remarked_on = None
        self.changed.emit()

    def _show_chances(self, chances: dict[Player, float]) -> None:
        self._chances = chances
        self.changed.emit()
        self.estimated.emit()


def chance_text(chance: float) -> str:
    """An estimate for play by the chart never rules anyone out, and never promises a win."""
    if chance < ONE_PERCENT:
        return f"<{percent(ONE_PERCENT, 0)}"
    return f">{percent(1 - ONE_PERCENT, 0)}" if chance > 1 - ONE_PERCENT else percent(chance, 0)


def _is_news(scene: Scene) -> bool:
    """The chances move at each decision, and stand still once the dealer has turned a second card."""
    return bool(scene.moves) or (scene.phase is Phase.DEALER and sum(map(bool, scene.dealer)) == 1)
