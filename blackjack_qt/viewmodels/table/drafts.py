"""The chips that each person has put out before the deal, and the changes that Undo takes back."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.bets import Wager, check_bet, highest_bet, needs_top_up, within_limits
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.side_bets import NO_STAKES, SideBet, SideStakes
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chips import match_chips, table_chips
from blackjack_qt.viewmodels.table.spots import Spot, purse_after
from blackjack_qt.viewmodels.table.turns import BettingTurns, PlayerKey, SpotKey
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.side_bets import side_bet_note

FIRST_BET = 10


class Change(NamedTuple):
    """Undo needs the circle that was changed, and the spot's draft from before."""

    circle: SideBet | None
    before: Wager
    other_spots: list[Wager] | None = None
    """A change to all of a player's spots belongs to the first, and keeps the others' drafts too."""


class Drafts(QObject):
    """Each person has a draft for each of their spots. The felt shows as much of it as is allowed."""

    edited = Signal()

    def __init__(self, lobby: LobbyViewModel, turns: BettingTurns) -> None:
        super().__init__()
        self._lobby, self._turns = lobby, turns
        self._wanted: dict[PlayerKey, list[Wager]] = {}
        self._earlier: dict[SpotKey, list[Change]] = {}
        self._circle: tuple[SpotKey, SideBet | None] | None = None

    @property
    def has_circles(self) -> bool:
        """Whether the selected spot has a circle open for each side bet."""
        return self._rules.side_bets and self._turns.can_bet

    @property
    def circle(self) -> SideBet | None:
        """The chips go to this side bet or, if it is None, to the bet itself."""
        if self._circle and self._circle[0] == self._spot_key and self.has_circles:
            return self._circle[1]
        return None

    @property
    def is_edited(self) -> bool:
        return bool(self._earlier.get(self._spot_key)) and not self._turns.all_locked

    @property
    def amount(self) -> int:
        """The amount is the selected side bet's stake, or else the spot's main bet, in whole chips."""
        return self._spot.side_stakes.on(self.circle) if self.circle else self._spot.bet

    @property
    def highest(self) -> int:
        """The selected circle takes at most so many chips."""
        if self.circle is None:
            return highest_bet(self._rules, self._purse_for_spot)
        staked = [bet + stakes.chips for bet, stakes in self._wagers]
        spare = purse_after(self._turns.selected.purse, staked)
        return self._spot.bet if spare is None else min(self._spot.bet, self.amount + whole_chips(spare))

    @property
    def can_raise(self) -> bool:
        return self._turns.can_bet and self.amount < self.highest

    @property
    def can_lower(self) -> bool:
        return self._turns.can_bet and self.amount > 0

    @property
    def limit_note(self) -> str:
        """This note says why no more chips can be added, once the player has raised their bet that far."""
        if self.circle:
            return side_bet_note(self.circle, self.amount, self.highest, self._spot.bet)
        if self.is_edited and self._spot.bet == self._rules.max_bet:
            return tr("{amount} is the largest bet at this table.").format(amount=whole(self._spot.bet))
        return ""

    @property
    def chip_values(self) -> list[int]:
        match = self._lobby.state.match
        return match_chips(self._rules) if match and match.stakes_rise else table_chips(self._rules)

    @property
    def most_hands(self) -> int:
        """The table has room for the selected player to have so many spots."""
        if (venue := self._lobby.table.venue) and not venue.offers_more_hands:
            return 1
        free = self._rules.seats - len(self._turns.spots)
        return min(self._rules.most_spots, free + len(self._wagers))

    @property
    def can_add_spot(self) -> bool:
        left = purse_after(self._turns.selected.purse, [wager.bet for wager in self._wagers])
        has_room = len(self._wagers) < self.most_hands
        return has_room and self._turns.can_bet and not needs_top_up(self._rules, left)

    @property
    def can_remove_spot(self) -> bool:
        return len(self._wagers) > 1 and not self._turns.all_locked

    def wanted_by(self, seated: SeatedPlayer) -> list[Wager]:
        usual = [Wager(max(self._rules.min_bet, bet or FIRST_BET), side) for bet, side in last_wagers(seated)]
        return (self._wanted | self._turns.locked).get(self._turns.key_of(seated), usual)

    def open_with(self, bets: Sequence[int], side_stakes: SideStakes) -> None:
        self.start_again()
        for place, seated in enumerate(self._lobby.state.seated_players):
            first, *others = [Wager(bets[place])] if place < len(bets) else self.wanted_by(seated)
            if place < len(bets) or side_stakes:
                self._wanted[self._turns.key_of(seated)] = [Wager(first.bet, side_stakes), *others]

    def start_again(self) -> None:
        self._wanted, self._earlier, self._circle = {}, {}, None

    def want(self, wagers: list[Wager]) -> None:
        """Replace the selected player's drafts, which show when the spots are next laid out."""
        self._wanted[self._turns.key_of(self._turns.selected)] = wagers

    def drop_circle(self) -> None:
        self._circle = None

    def select_circle(self, circle: SideBet | None) -> None:
        self._circle = self._spot_key, circle
        self.edited.emit()

    def set_bet(self, bet: int) -> None:
        """Change the selected spot's own bet, whichever of its circles is selected."""
        self._circle = None
        self._set_amount(bet)

    def can_add(self, chip: int) -> bool:
        return self.can_raise if self._is_begun else self._turns.can_bet and chip <= self.highest

    def add(self, chip: int) -> None:
        """Add a chip to the selected circle. The first chip replaces what lay there."""
        self._set_amount(self.amount + chip if self._is_begun else chip)

    def step_up(self) -> None:
        """Raise the amount to the next multiple of the table's smallest bet."""
        self._set_amount((self.amount // self._rules.min_bet + 1) * self._rules.min_bet)

    def step_down(self) -> None:
        self._set_amount((self.amount - 1) // self._rules.min_bet * self._rules.min_bet)

    def double(self) -> None:
        self._set_amount(2 * self.amount)

    def clear(self) -> None:
        self._set_amount(0)

    def undo(self) -> None:
        if not self.is_edited:  # the button stays on show while the deal is being saved
            return
        circle, before, other_spots = self._earlier[self._spot_key].pop()
        self._circle = self._spot_key, circle
        if other_spots is None:
            self._draft(before)
        else:
            self._draft_spots([before, *other_spots])

    def add_spot(self) -> None:
        """Give the selected player another spot, which starts with the selected spot's bet."""
        if self.can_add_spot:
            spot, wagers = self._spot, self._wagers
            self.want([*wagers, Wager(max(spot.bet, self._rules.min_bet))])
            self._turns.pass_to(self._turns.seat + len(wagers) - spot.number + 1)
            self.select_circle(None)

    def remove_spot(self) -> None:
        if self.can_remove_spot:
            number, wagers = self._spot.number, self._wagers
            del wagers[number - 1]
            self.want(wagers)
            self._forget_changes()
            self._turns.chosen = self._turns.seat - 1 if number > 1 else self._turns.seat
            self.select_circle(None)

    def set_hands(self, bets: Sequence[int]) -> None:
        """Give the selected player a spot for each of these bets. Those that stay keep their side bets."""
        before = self.wanted_by(self._turns.selected)
        stakes = chain((each.side_stakes for each in before), repeat(NO_STAKES))
        self._turns.chosen, self._circle = self._turns.seat - self._spot.number + 1, None
        self._earlier.setdefault(self._spot_key, []).append(Change(None, before[0], before[1:]))
        self._draft_spots(list(map(Wager, bets, stakes)))

    def bet_one_hand(self, bet: int) -> None:
        """Stake this bet and nothing else: no other hand, and no side bet."""
        while self.can_remove_spot:
            self.remove_spot()
        self.set_bet(bet)
        self._draft(Wager(self._spot.bet))

    def type_bet(self, typed: str) -> None:
        bet = read_whole_number(typed) or 0
        if not (self._lobby.state.match and bet > 0):
            check_bet(bet, self._rules, self._purse_for_spot)
        self.set_bet(bet)

    def type_side_bet(self, typed: str) -> None:
        """A typed 0 takes the side bet back."""
        stake = read_whole_number(typed)
        if stake is None or not 0 <= stake <= self._spot.bet:
            raise RefusalError(Reason.SIDE_BET_RANGE, most=self._spot.bet)
        if stake > self.highest:
            raise RefusalError(Reason.SIDE_BETS_BEYOND_PURSE)
        self._set_amount(stake)

    @property
    def _rules(self) -> Rules:
        return self._lobby.table.rules

    @property
    def _spot(self) -> Spot:
        return self._turns.spot

    @property
    def _wagers(self) -> list[Wager]:
        return self._turns.wagers_of(self._turns.selected)

    @property
    def _spot_key(self) -> SpotKey:
        return self._turns.key_at(self._turns.seat)

    @property
    def _is_begun(self) -> bool:
        """Whether the selected circle has been changed in this round."""
        return any(change.circle == self.circle for change in self._earlier.get(self._spot_key, ()))

    @property
    def _purse_for_spot(self) -> int | None:
        """A spot may stake what the player's other spots leave, each keeping at least the smallest bet."""
        others = [max(bet, self._rules.min_bet) for bet, _ in self._wagers]
        del others[self._spot.number - 1]
        return purse_after(self._turns.selected.purse, others)

    def _set_amount(self, amount: int) -> None:
        """Change the selected circle. A match moves any bet into its limits.

        The draft keeps side bets that a lower bet cuts down, so that they return as it is built up again.
        """
        circle, stakes = self.circle, self.wanted_by(self._turns.selected)[self._spot.number - 1].side_stakes
        self._earlier.setdefault(self._spot_key, []).append(Change(circle, Wager(self._spot.bet, stakes)))
        if self._lobby.state.match and amount > 0 and not circle:
            amount = within_limits(amount, self._rules)
        amount = max(0, min(amount, self.highest))
        if circle:
            self._draft(Wager(self._spot.bet, self._spot.side_stakes.staking(circle, amount)))
        else:
            self._draft(Wager(amount, stakes if amount else NO_STAKES))

    def _draft(self, wager: Wager) -> None:
        wagers = self._wagers
        bet = min(wager.bet, highest_bet(self._rules, self._purse_for_spot))
        wagers[self._spot.number - 1] = wager._replace(bet=bet)
        self.want(wagers)
        self.edited.emit()

    def _draft_spots(self, wagers: list[Wager]) -> None:
        """Replace all the spots of the player whose first is selected. Only that one keeps its changes."""
        self.want(wagers)
        self._forget_changes(but=self._spot_key)
        self.edited.emit()

    def _forget_changes(self, but: SpotKey | None = None) -> None:
        """Undo can no longer reach the selected player's earlier changes."""
        player = self._turns.key_of(self._turns.selected)
        self._earlier = {key: old for key, old in self._earlier.items() if key[0] != player or key == but}


def last_wagers(seated: SeatedPlayer) -> list[Wager]:
    stakes = chain(seated.side_stakes, repeat(NO_STAKES))
    return list(map(Wager, (seated.last_bet or 0, *seated.other_bets), stakes))
