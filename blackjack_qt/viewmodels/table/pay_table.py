"""A side bet's pay table, with its odds for the next round."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.side_bets import SideBetOdds, side_bet_odds
from blackjack_qt.dealing.source import CardSource
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.side_bets import PayLine, SideBet
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.shoe_supply import cards_for_next_round
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, percent, tone_of, whole
from blackjack_qt.wording.side_bets import chance_text, cost_text


class PayTableViewModel(QObject):
    """The odds of one side bet. They are asked for between rounds, when every card dealt has been seen."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, storage: Worker) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._loading = LatestJob(storage, self)
        self._odds: SideBetOdds | None = None
        self._unseen = 0

    def open(self, bet: SideBet) -> None:
        self._odds = None
        self._loading.start(partial(_work_out, bet, self._lobby.table, self._preferences.source), self._show)

    def close(self) -> None:
        self._loading.cancel()

    def chance(self, line: PayLine) -> str:
        return chance_text(self._odds.chances[line]) if self._odds else "…"

    @property
    def cost(self) -> tuple[str, Tone]:
        if self._odds is None:
            return tr("Working out the edge…"), Tone.MUTED
        return cost_text(self._odds.player_edge), tone_of(self._odds.player_edge)

    @property
    def basis(self) -> str:
        if self._odds is None:
            return ""
        text = tr("From the {count} cards left, it wins {share} of the time. Only the best line is paid.")
        return text.format(count=whole(self._unseen), share=percent(self._odds.win_chance, 1))

    def _show(self, found: tuple[SideBetOdds, int]) -> None:
        self._odds, self._unseen = found
        self.changed.emit()


def _work_out(bet: SideBet, table: Table, source: CardSource) -> tuple[SideBetOdds, int]:
    shoe = cards_for_next_round(table, source)
    unseen = Counter(DECK * shoe.decks) - Counter(shoe.gone)
    return side_bet_odds(bet, unseen), unseen.total()
