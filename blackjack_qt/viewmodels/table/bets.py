"""The bets being placed, seat by seat. They are whole chips."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.bets import Wager, check_bet, highest_bet, needs_top_up, sensible_bet, within_limits
from blackjack_qt.game.matches import Match
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.profiles import Player, SeatedPlayer, Yardstick
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.side_bets import NO_STAKES, SideBet, SideStakes
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chips import match_chips, table_chips
from blackjack_qt.viewmodels.support.navigation import NumberQuestion
from blackjack_qt.viewmodels.table.felt import FeltState, ShoeState
from blackjack_qt.viewmodels.table.spots import Spot, betting_felt, purse_after, spots_at
from blackjack_qt.viewmodels.table.turns import BettingTurns, PlayerKey, SpotKey
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.seats import seat_name
from blackjack_qt.wording.side_bets import side_bet_name, side_bet_note, side_bet_range
from blackjack_qt.wording.tables import bet_range

FIRST_BET = 10


class Change(NamedTuple):
    """Undo needs the circle that was changed, and the spot's draft from before."""

    circle: SideBet | None
    before: Wager
    other_spots: list[Wager] | None = None
    """A change to all of a player's spots belongs to the first, and keeps the others' drafts too."""


class BetsViewModel(QObject):
    """Each spot's bet and side bets, and the circle that the chips go to."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = lobby
        self._drafts: dict[PlayerKey, list[Wager]] = {}
        """Each person has a draft for each of their spots. The felt shows as much of it as is allowed."""
        self._earlier: dict[SpotKey, list[Change]] = {}
        self._circle: tuple[SpotKey, SideBet | None] | None = None
        self._table_id = lobby.table.id
        self.error_text = ""
        self.turns = BettingTurns(lobby)
        self._lay_out()
        lobby.changed.connect(self._update)

    @property
    def spots(self) -> list[Spot]:
        """There is a spot for every seat on the felt."""
        return self.turns.spots

    @property
    def rules(self) -> Rules:
        return self._lobby.table.rules

    @property
    def match(self) -> Match | None:
        return self._lobby.state.match

    @property
    def seated_players(self) -> tuple[SeatedPlayer, ...]:
        return self._lobby.state.seated_players

    @property
    def counters(self) -> list[Player]:
        """Counters are the seated players who are graded by their own count, and so bet by a ramp."""
        if not self._lobby.table.policy.counts_cards:
            return []
        return [each.player for each in self.seated_players if each.player.yardstick is Yardstick.COUNT]

    @property
    def spot(self) -> Spot:
        return self.spots[self.turns.seat]

    @property
    def selected(self) -> SeatedPlayer:
        return self.spot.seated

    @property
    def side_bets(self) -> tuple[SideBet, ...]:
        """The selected spot has a circle open for each of these."""
        return tuple(SideBet) if self.rules.side_bets and self.can_bet else ()

    @property
    def circle(self) -> SideBet | None:
        """The chips go to this side bet or, if it is None, to the bet itself."""
        if self._circle and self._circle[0] == self._spot_key and self.side_bets:
            return self._circle[1]
        return None

    @property
    def is_edited(self) -> bool:
        return bool(self._earlier.get(self._spot_key)) and not self.turns.all_locked

    @property
    def is_watching(self) -> bool:
        """Whether only computer players would be dealt in."""
        return bool(self._lobby.state.computers) and all(each.sitting_out for each in self.seated_players)

    @property
    def can_watch(self) -> bool:
        return self._lobby.state.allows_sitting_out and len(self.seated_players) == 1 and not self.is_watching

    @property
    def most_hands(self) -> int:
        """The table has room for the selected player to have so many spots."""
        if (venue := self._lobby.table.venue) and not venue.offers_more_hands:
            return 1
        free = self.rules.seats - len(self.spots)
        return min(self.rules.most_spots, free + len(self.bets_of(self.selected)))

    @property
    def can_add_spot(self) -> bool:
        bets = self.bets_of(self.selected)
        has_room = len(bets) < self.most_hands
        return (
            has_room and self.can_bet and not needs_top_up(self.rules, purse_after(self.selected.purse, bets))
        )

    @property
    def can_remove_spot(self) -> bool:
        return len(self.bets_of(self.selected)) > 1 and not self.turns.all_locked

    def felt(self, shoe: ShoeState | None) -> FeltState:
        """The felt is never given a secret bet, and so can neither show nor speak it."""
        felt = betting_felt(self._lobby.state, self.spots, self.turns.seat, shoe)
        seats = tuple(
            each.with_secret_bet(self.turns.is_locked(seat)) if self.turns.is_hidden(seat) else each
            for seat, each in enumerate(felt.seats)
        )
        active = None if self.turns.all_locked else felt.active
        return replace(felt, seats=seats, active=active, has_circles=bool(self.side_bets), circle=self.circle)

    @property
    def bet(self) -> int:
        return self.spot.bet

    @property
    def amount(self) -> int:
        """So many chips lie in the selected circle."""
        return self.spot.side_stakes.on(self.circle) if self.circle else self.bet

    @property
    def highest(self) -> int:
        """The selected circle takes at most so many chips."""
        if self.circle is None:
            return highest_bet(self.rules, self._purse_for_spot)
        staked = [bet + stakes.chips for bet, stakes in self._wagers_of(self.selected)]
        spare = purse_after(self.selected.purse, staked)
        return self.bet if spare is None else min(self.bet, self.amount + whole_chips(spare))

    @property
    def can_bet(self) -> bool:
        return not (self.selected.sitting_out or self.is_broke(self.selected) or self.turns.all_locked)

    @property
    def can_raise(self) -> bool:
        return self.can_bet and self.amount < self.highest

    @property
    def limit_note(self) -> str:
        """This note says why no more chips can be added, once the player has raised their bet that far."""
        if self.circle:
            return side_bet_note(self.circle, self.amount, self.highest, self.bet)
        if self.is_edited and self.bet == self.rules.max_bet:
            return tr("{amount} is the largest bet at this table.").format(amount=whole(self.bet))
        return ""

    @property
    def can_lower(self) -> bool:
        return self.can_bet and self.amount > 0

    @property
    def needs_top_up(self) -> bool:
        return not self.selected.sitting_out and self.is_broke(self.selected)

    @property
    def chip_values(self) -> list[int]:
        return match_chips(self.rules) if self.match and self.match.stakes_rise else table_chips(self.rules)

    def is_broke(self, seated: SeatedPlayer) -> bool:
        return needs_top_up(self.rules, seated.purse)

    def bets_of(self, seated: SeatedPlayer) -> list[int]:
        return [spot.bet for spot in self.spots if spot.seated == seated]

    def open_with(self, bets: Sequence[int], side_stakes: SideStakes = NO_STAKES) -> None:
        """Start people with these bets, in the order of their seats, and everyone with these side bets."""
        self._drafts, self.turns.locked = {}, {}
        for place, seated in enumerate(self.seated_players):
            first, *others = [Wager(bets[place])] if place < len(bets) else self._wanted_by(seated)
            if place < len(bets) or side_stakes:
                self._drafts[self.turns.key_of(seated)] = [Wager(first.bet, side_stakes), *others]
        self._lay_out()

    def add_spot(self) -> None:
        """Give the selected player another spot, which starts with the selected spot's bet."""
        if self.can_add_spot:
            spot, wagers = self.spot, self._wagers_of(self.selected)
            self._drafts[self.turns.key_of(spot.seated)] = [*wagers, Wager(max(spot.bet, self.rules.min_bet))]
            self._pass_to(self.turns.seat + len(wagers) - spot.number + 1)

    def remove_spot(self) -> None:
        if self.can_remove_spot:
            spot, seat, wagers = self.spot, self.turns.seat, self._wagers_of(self.selected)
            del wagers[spot.number - 1]
            key = self.turns.key_of(spot.seated)
            self._drafts[key] = wagers
            self._earlier = {each: old for each, old in self._earlier.items() if each[0] != key}
            self.turns.chosen, self._circle = seat - 1 if spot.number > 1 else seat, None
            self._update()

    def select(self, seat: int) -> None:
        if not self.turns.is_locked(seat):
            self._pass_to(seat)

    def select_circle(self, circle: SideBet | None) -> None:
        self._circle = self._spot_key, circle
        self._update()

    def watch(self) -> None:
        self.turns.chosen = self.turns.seat
        self._lobby.sit_out(self.selected.player, True)

    def move_on(self) -> None:
        self.select(self.turns.following)

    def lock(self) -> None:
        """Hide the selected person's bets for good and pass the turn, or say why they will not do."""
        if self._are_sound(
            [seat for seat in self.turns.open_seats if self.spots[seat].seated == self.selected]
        ):
            if self.can_bet:
                self.turns.locked[self.turns.key_of(self.selected)] = self._wagers_of(self.selected)
            self.turns.chosen = None
            self._update()

    def set_bet(self, bet: int) -> None:
        """Change the selected spot's own bet, whichever of its circles is selected."""
        self._circle = None
        self._set_amount(bet)

    def set_hands(self, bets: Sequence[int]) -> None:
        """Give the selected player a spot for each of these bets. Those that stay keep their side bets."""
        before = self._wanted_by(self.selected)
        stakes = chain((each.side_stakes for each in before), repeat(NO_STAKES))
        self.turns.chosen, self._circle = self.turns.seat - self.spot.number + 1, None
        self._earlier.setdefault(self._spot_key, []).append(Change(None, before[0], before[1:]))
        self._draft_spots(list(map(Wager, bets, stakes)))

    def bet_one_hand(self, bet: int) -> None:
        """Stake this bet and nothing else: no other hand, and no side bet."""
        while self.can_remove_spot:
            self.remove_spot()
        self.set_bet(bet)
        self._draft(Wager(self.bet))

    def can_add(self, chip: int) -> bool:
        return self.can_raise if self._is_begun else self.can_bet and chip <= self.highest

    def add(self, chip: int) -> None:
        """Add a chip to the selected circle. The first chip replaces what lay there."""
        self._set_amount(self.amount + chip if self._is_begun else chip)

    def step_up(self) -> None:
        """Raise the amount to the next multiple of the table's smallest bet."""
        self._set_amount((self.amount // self.rules.min_bet + 1) * self.rules.min_bet)

    def step_down(self) -> None:
        self._set_amount((self.amount - 1) // self.rules.min_bet * self.rules.min_bet)

    def double(self) -> None:
        self._set_amount(2 * self.amount)

    def clear(self) -> None:
        self._set_amount(0)

    def undo(self) -> None:
        circle, before, other_spots = self._earlier[self._spot_key].pop()
        self._circle = self._spot_key, circle
        if other_spots is None:
            self._draft(before)
        else:
            self._draft_spots([before, *other_spots])

    def top_up(self) -> None:
        self._drafts[self.turns.key_of(self.selected)] = [Wager(sensible_bet(self.rules))]
        self._lobby.top_up(self.selected.player)

    def sit_in(self) -> None:
        self._lobby.sit_out(self.selected.player, False)

    def question(self) -> NumberQuestion:
        name = seat_name(self.selected.player, self.spot.number)
        if self.circle:
            title, hint = f"{name} · {side_bet_name(self.circle)}", side_bet_range(self.highest)
            return NumberQuestion(title, hint, self.amount, self._type_side_bet)
        title = tr("{name}'s bet").format(name=name)
        return NumberQuestion(title, bet_range(self.rules), self.bet, self._type_bet)

    def take_bets(self) -> dict[Player, list[Wager]] | None:
        """Return the bets to deal. If one will not do, select its seat, say why, and return None."""
        spots = self.spots
        playing = [seat for seat in self.turns.own_seats if not spots[seat].seated.sitting_out]
        if not playing and not self.is_watching:
            self.error_text = explain(RefusalError(Reason.NOBODY_PLAYS))
            self.changed.emit()
            return None
        if self.turns.must_lock or not self._are_sound(playing):
            return None
        bets = {spots[seat].seated.player: self._wagers_of(spots[seat].seated) for seat in playing}
        if not self.turns.is_secret:  # no round follows, and the felt must stay until the bets are turned
            self._drafts, self._earlier, self._circle = {}, {}, None
            self.turns.start_again()
            self._lay_out()
        return bets

    def can_repeat(self) -> bool:
        """Say whether the bets on show are everyone's last ones."""
        playing = [seated for seated in self.seated_players if not seated.sitting_out]
        are_same = all(self._wagers_of(seated) == _last_wagers(seated) for seated in playing)
        return self.is_watching or (bool(playing) and are_same)

    @property
    def _spot_key(self) -> SpotKey:
        return self.turns.key_at(self.turns.seat)

    @property
    def _is_begun(self) -> bool:
        """Whether the selected circle has been changed in this round."""
        return any(change.circle == self.circle for change in self._earlier.get(self._spot_key, ()))

    @property
    def _purse_for_spot(self) -> int | None:
        """A spot may stake what the player's other spots leave, each keeping at least the smallest bet."""
        others = [max(bet, self.rules.min_bet) for bet in self.bets_of(self.selected)]
        del others[self.spot.number - 1]
        return purse_after(self.selected.purse, others)

    def _wagers_of(self, seated: SeatedPlayer) -> list[Wager]:
        return [spot.wager for spot in self.spots if spot.seated == seated]

    def _wanted_by(self, seated: SeatedPlayer) -> list[Wager]:
        usual = [Wager(max(self.rules.min_bet, bet or FIRST_BET), side) for bet, side in _last_wagers(seated)]
        return (self._drafts | self.turns.locked).get(self.turns.key_of(seated), usual)

    def _pass_to(self, seat: int) -> None:
        self.turns.pass_to(seat)
        self._circle = None
        self._update()

    def _set_amount(self, amount: int) -> None:
        """Change the selected circle. A match moves any bet into its limits.

        The draft keeps side bets that a lower bet cuts down, so that they return as it is built up again.
        """
        circle, stakes = self.circle, self._wanted_by(self.selected)[self.spot.number - 1].side_stakes
        self._earlier.setdefault(self._spot_key, []).append(Change(circle, Wager(self.bet, stakes)))
        if self.match and amount > 0 and not circle:
            amount = within_limits(amount, self.rules)
        amount = max(0, min(amount, self.highest))
        if circle:
            self._draft(Wager(self.bet, self.spot.side_stakes.staking(circle, amount)))
        else:
            self._draft(Wager(amount, stakes if amount else NO_STAKES))

    def _draft(self, wager: Wager) -> None:
        wagers = self._wagers_of(self.selected)
        wagers[self.spot.number - 1] = wager._replace(
            bet=min(wager.bet, highest_bet(self.rules, self._purse_for_spot))
        )
        self._drafts[self.turns.key_of(self.selected)] = wagers
        self._update()

    def _draft_spots(self, wagers: list[Wager]) -> None:
        """Replace all the spots of the player whose first is selected. Only that one keeps its changes."""
        key, first = self.turns.key_of(self.selected), self._spot_key
        self._drafts[key] = wagers
        self._earlier = {each: old for each, old in self._earlier.items() if each[0] != key or each == first}
        self._update()

    def _type_bet(self, typed: str) -> None:
        bet = read_whole_number(typed) or 0
        if not (self.match and bet > 0):
            check_bet(bet, self.rules, self._purse_for_spot)
        self.set_bet(bet)
        if self.turns.next_seat is not None and not self.turns.is_secret:
            self.move_on()

    def _type_side_bet(self, typed: str) -> None:
        """A typed 0 takes the side bet back."""
        stake = read_whole_number(typed)
        if stake is None or not 0 <= stake <= self.bet:
            raise RefusalError(Reason.SIDE_BET_RANGE, most=self.bet)
        if stake > self.highest:
            raise RefusalError(Reason.SIDE_BETS_BEYOND_PURSE)
        self._set_amount(stake)

    def _are_sound(self, seats: Sequence[int]) -> bool:
        """Check these seats' bets. The first that will not do is unlocked and selected, with the reason."""
        for seat in seats:
            if fault := self._fault(self.spots[seat]):
                self.turns.locked.pop(self.turns.key_of(self.spots[seat].seated), None)
                self.turns.chosen, self._circle, self.error_text = seat, None, fault
                self.changed.emit()
                return False
        return True

    def _fault(self, spot: Spot) -> str:
        seated = spot.seated
        if self.is_broke(seated):
            return tr("{name} is out of chips. Top up to play on.").format(name=seated.player.name)
        try:
            check_bet(spot.bet, self.rules, seated.purse)
        except RefusalError as refusal:
            return f"{seat_name(seated.player, spot.number)} · {explain(refusal)}"
        return ""

    def _lay_out(self) -> None:
        self.turns.spots = spots_at(self._lobby.state, self._wanted_by)

    @Slot()
    def _update(self) -> None:
        if self._table_id != self._lobby.table.id:
            self._table_id, self.turns.chosen = self._lobby.table.id, None
        self._lay_out()
        self.error_text = ""
        self.changed.emit()


def _last_wagers(seated: SeatedPlayer) -> list[Wager]:
    stakes = chain(seated.side_stakes, repeat(NO_STAKES))
    return list(map(Wager, (seated.last_bet or 0, *seated.other_bets), stakes))
