"""A counter's bets, offered in place of the chips. Nothing here knows the count, so none is given away."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.counting.method import Method
from blackjack_qt.counting.ramps import Bet, BetLimits
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.queries.methods import method_of
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.wording.counter import bet_name


class RampBetsViewModel(QObject):
    """The amounts of the selected player's ramp, which are followed only while the page is open."""

    changed = Signal()

    def __init__(
        self,
        lobby: LobbyViewModel,
        bets: BetsViewModel,
        workers: Workers,
        prepare_coach: Callable[[Rules, Method], object],
    ) -> None:
        super().__init__()
        self._lobby, self._bets = lobby, bets
        self._reading = LatestJob(workers.storage, self)
        self._charts, self._prepare_coach = workers.charts, prepare_coach
        self._followed: tuple[Table, list[Player]] | None = None
        self._methods: Mapping[Player, Method] = {}
        self._prepared: set[tuple[Rules, CountingSystem]] = set()
        lobby.changed.connect(self._follow_seats)

    @property
    def is_offered(self) -> bool:
        return self._bets.selected.player in self._bets.counters

    @property
    def options(self) -> dict[Bet, str]:
        """The ramp's bets rise in order, fitted to a table with nobody to watch or too few free seats."""
        if (method := self._methods.get(self._bets.selected.player)) is None:
            return {}
        can_sit_out = self._others_play and self._lobby.state.allows_sitting_out
        rules = self._bets.rules
        limits = BetLimits(
            0 if can_sit_out else rules.min_bet, rules.max_bet, self._bets.drafts.most_hands, rules.min_bet
        )
        return {bet: bet_name(bet) for bet in map(limits.fit, method.ramp.whole_bets())}

    def can_choose(self, bet: Bet) -> bool:
        seated = self._bets.selected
        if not bet.chips:
            return not seated.sitting_out
        if self._sets_hands:
            return seated.purse is None or from_chips(bet.total) <= seated.purse
        return bet.chips <= self._bets.drafts.highest

    def choose(self, bet: Bet) -> None:
        """Make this bet, or sit out. A bet brings back a player who was sitting out."""
        if not bet.chips:
            self._bets.watch()
            return
        if self._sets_hands:
            self._bets.drafts.set_hands(bet.each)
        else:
            self._bets.drafts.set_bet(bet.chips)
        if self._bets.selected.sitting_out:
            self._bets.sit_in()

    def open(self) -> None:
        """Read the counters' ramps, once the planner has finished any saving."""
        self.close()
        self._followed = table, counters = self._lobby.table, self._bets.counters
        if counters:
            read = partial(_methods_of, counters, table)
            self._reading.start(read, partial(self._show, table.rules))

    def close(self) -> None:
        self._followed, self._methods = None, {}
        self._reading.cancel()

    @property
    def _sets_hands(self) -> bool:
        """A ramp with several hands opens and closes spots. Any other bets on the selected spot."""
        method = self._methods.get(self._bets.selected.player)
        return method is not None and bool(method.ramp.hands)

    @property
    def _others_play(self) -> bool:
        others = (each for each in self._lobby.state.everyone if each != self._bets.selected)
        return any(not each.sitting_out for each in others)

    @Slot()
    def _follow_seats(self) -> None:
        if self._followed not in (None, (self._lobby.table, self._bets.counters)):
            self.open()
            self.changed.emit()

    def _show(self, rules: Rules, methods: Mapping[Player, Method]) -> None:
        """Show the ramps, and work out the coach's indices while the player bets: that takes seconds."""
        self._methods = methods
        self.changed.emit()
        for method in methods.values():
            if (rules, method.system) not in self._prepared:
                self._prepared.add((rules, method.system))
                self._charts.run(partial(self._prepare_coach, rules, method))


def _methods_of(players: Sequence[Player], table: Table) -> dict[Player, Method]:
    return {player: method_of(player.id, table) for player in players}
