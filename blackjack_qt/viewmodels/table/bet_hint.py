"""Advice on the bet in a match: a word on the lead in its last round, and a hint on request."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.profiles import Player
from blackjack_qt.services.table.chances import BetAdvice, advise_bet
from blackjack_qt.services.table.lobby import Lobby
from blackjack_qt.storage.queries.career import note_bet_hint
from blackjack_qt.storage.settings import Hints
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Option, Prompt
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.match_bets import Race, lead_word, why_bet
from blackjack_qt.wording.numbers import whole


class BetHintViewModel(QObject):
    """Advises the person whose turn it is to bet. A hint goes when the turn passes."""

    changed = Signal()

    def __init__(
        self, lobby: LobbyViewModel, bets: BetsViewModel, preferences: Preferences, advisor: Worker
    ) -> None:
        super().__init__()
        self._lobby, self._bets, self._preferences = lobby, bets, preferences
        self._asking = LatestJob(advisor, self)
        self._asked: tuple[Lobby, Player] | None = None
        self._advice: BetAdvice | None = None
        bets.changed.connect(self._follow_turn)

    @property
    def has_button(self) -> bool:
        return self._race is not None and self._preferences.settings.hints is not Hints.OFF

    @property
    def can_ask(self) -> bool:
        return self.has_button and self._asked is None and self._bets.turns.can_bet

    @property
    def hint(self) -> Prompt | None:
        if self._advice is None or (race := self._race) is None:
            return None
        bet, chance = self._advice
        take = Option("take_hint", tr("Bet {amount}").format(amount=whole(bet)), partial(self._take, bet))
        return Prompt("", why_bet(bet, chance, race, self._bets.rules), (take,))

    @property
    def last_round(self) -> Prompt:
        bets, race = self._bets, self._race
        if bets.turns.all_locked:
            return Prompt(tr("All bets are locked"), tr("Gather round, and deal to turn them over."), ())
        title = tr("Last round!")
        if bets.turns.must_lock:
            title = tr("{name}, bet in secret").format(name=bets.selected.player.name)
        return Prompt(title, lead_word(race, bets.rules) if race else "", ())

    def ask(self) -> None:
        if self.can_ask:
            self._asked = self._turn
            if self._lobby.table.venue:  # in its turn on the play worker, so that it is saved before the deal
                self._lobby.look_up(partial(note_bet_hint, self._lobby.table), lambda _nothing: None)
            self._asking.start(partial(advise_bet, *self._asked), self._show)
            self.changed.emit()

    @property
    def _turn(self) -> tuple[Lobby, Player]:
        return self._lobby.state, self._bets.selected.player

    @property
    def _race(self) -> Race | None:
        """There is no race outside a match, or for someone who plays alone."""
        if (match := self._bets.match) is None:
            return None
        chips = match.chips | {each.player: each.balance for each in self._lobby.state.everyone}
        own = chips.pop(self._bets.selected.player)
        best = max(chips, key=chips.__getitem__, default=None)
        return Race(own, best.name, chips[best]) if best else None

    def _show(self, advice: BetAdvice) -> None:
        self._advice = advice
        self.changed.emit()

    def _take(self, bet: int) -> None:
        self._forget()
        self._bets.drafts.bet_one_hand(bet)

    def _forget(self) -> None:
        self._asking.cancel()
        self._asked = self._advice = None

    @Slot()
    def _follow_turn(self) -> None:
        if self._asked and not (self._bets.match and self._bets.turns.can_bet and self._asked == self._turn):
            self._forget()
