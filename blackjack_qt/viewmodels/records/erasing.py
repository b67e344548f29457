"""A player's data is theirs: resetting statistics and deleting a player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal, Slot

from blackjack_qt.game.profiles import Player
from blackjack_qt.services.table import nights
from blackjack_qt.storage.queries import erasing
from blackjack_qt.storage.queries.erasing import OnProgress, Stage
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, Prompt
from blackjack_qt.viewmodels.support.recovery import StorageRecovery
from blackjack_qt.wording.language import tr


class ErasingViewModel(QObject):
    """Asks before erasing, shows how far it has come, and says when it is done."""

    started = Signal()
    _progressed = Signal(object, object)

    def __init__(self, recovery: StorageRecovery, lobby: LobbyViewModel, navigator: Navigator) -> None:
        super().__init__()
        self._recovery, self._lobby, self._navigator = recovery, lobby, navigator
        self._progressed.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)

    def ask_to_reset(self, players: list[Player]) -> None:
        name = players[0].name if len(players) == 1 else tr("Everyone")
        text = tr("{name}: rounds, grades and running profits are erased. Chips and drills are kept.")
        job = partial(erasing.reset_statistics, self._recovery.data_dir, players)
        reset = Option("erase", tr("Reset"), partial(self._erase, job, tr("Statistics reset"), name))
        self._confirm(tr("Reset statistics?"), text.format(name=name), reset)

    def ask_to_delete(self, player: Player) -> None:
        self._lobby.look_up(partial(nights.is_last_person, player), partial(self._confirm_deletion, player))

    def _confirm_deletion(self, player: Player, ends_night: bool) -> None:
        text = tr("{name} is erased, with their chips and statistics. Shared rounds stay, without the name.")
        if ends_night:
            text += " " + tr("The game night under way ends, since no other person is in it.")
        job = partial(erasing.delete_player, self._recovery.data_dir, player)
        delete = Option("erase", tr("Delete"), partial(self._erase, job, tr("Player deleted"), player.name))
        self._confirm(tr("Delete this player?"), text.format(name=player.name), delete)

    def _confirm(self, title: str, text: str, erase: Option) -> None:
        self._navigator.confirm(title, text + " " + tr("A backup is made first."), erase)

    def _erase(self, job: Callable[[OnProgress], None], done_title: str, name: str) -> None:
        text = tr("{name}: what was erased now remains only in the backups.").format(name=name)
        done = Prompt(done_title, text, (Option("continue", tr("Continue"), self._navigator.back),))
        self.started.emit()
        self._recovery.reopen(partial(job, self._progressed.emit), then=partial(self._navigator.ask, done))

    @Slot(object, object)
    def _show_progress(self, stage: Stage, share: float | None) -> None:
        texts = {
            Stage.BACKING_UP: tr("Making a backup…"),
            Stage.ERASING: tr("Erasing…"),
            Stage.COMPACTING: tr("Giving the space back…"),
        }
        self._navigator.show_progress(texts[stage], share)
