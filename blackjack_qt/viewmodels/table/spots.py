"""The spots on the bet page, one to three for each person, and the felt that shows them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack_qt.game.bets import Wager, highest_bet
from blackjack_qt.game.money import from_chips, whole_chips
from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.side_bets import NO_STAKES, SideStakes
from blackjack_qt.services.table.computers import computer_wager
from blackjack_qt.services.table.lobby import Lobby
from blackjack_qt.viewmodels.support.player_colours import colour_numbers
from blackjack_qt.viewmodels.table.felt import (
    FeltState,
    HandState,
    SeatState,
    ShoeState,
    SideBetState,
    Texts,
    by_place,
)
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.rivals import shown_name
from blackjack_qt.wording.seats import seat_name, spot_note
from blackjack_qt.wording.tables import balance_text, running_profit


class Spot(NamedTuple):
    """A seat before the deal."""

    seated: SeatedPlayer
    number: int
    """A player's spots are numbered from 1."""
    bet: int
    side_stakes: SideStakes

    @property
    def wager(self) -> Wager:
        return Wager(self.bet, self.side_stakes)


def spots_at(lobby: Lobby, wanted: Callable[[SeatedPlayer], Sequence[Wager]]) -> list[Spot]:
    """Lay out the spots, with the bets that each person wants as far as their purse and the free seats go."""
    rules, computer_bets, spots = lobby.table.rules, lobby.computer_bets, []
    free_seats = rules.seats - len(lobby.everyone)
    for seated in lobby.everyone:
        if seated.player.is_computer:
            bets = [computer_wager(seated, computer_bets.get(seated.player, 0), rules)]
        else:
            most = 1 if seated.sitting_out else min(rules.most_spots, 1 + free_seats)
            bets = _affordable(wanted(seated)[:most], rules, seated.purse)
        free_seats -= len(bets) - 1
        spots += [Spot(seated, number, *wager) for number, wager in enumerate(bets, start=1)]
    return [spots[index] for index in by_place([spot.seated.player for spot in spots], lobby.match)]


def purse_after(purse: int | None, bets: Sequence[int]) -> int | None:
    return None if purse is None else purse - from_chips(sum(bets))


def _affordable(wanted: Sequence[Wager], rules: Rules, purse: int | None) -> list[Wager]:
    """The purse pays for all the bets first, and for side bets with what is left."""
    bets: list[int] = []
    for bet, _ in wanted:
        highest = highest_bet(rules, purse_after(purse, bets))
        if not bets or highest >= rules.min_bet:
            bets.append(min(bet, highest))
    wagers, left = [], purse_after(purse, bets)
    for bet, (_, stakes) in zip(bets, wanted, strict=False):
        spare = None if left is None else whole_chips(left)
        kept = stakes.within(bet, spare) if rules.side_bets else NO_STAKES
        wagers.append(Wager(bet, kept))
        left = purse_after(left, [kept.chips])
    return wagers


def betting_felt(lobby: Lobby, spots: Sequence[Spot], selected: int, shoe: ShoeState | None) -> FeltState:
    players = [spot.seated.player for spot in spots]
    seats = tuple(map(_seat_state, spots, colour_numbers(players)))
    felt = FeltState(lobby.table, seats, shoe, active=(selected, 0), betting=True)
    if lobby.match is None:
        return felt
    ranks = lobby.match.ranks_with({spot.seated.player: spot.seated.balance for spot in spots})
    turns = sorted(range(len(spots)), key=lambda seat: spots[seat].seated.seat)
    return felt.with_ranks(ranks.pop(player, None) for player in players).with_first(turns)


def _seat_state(spot: Spot, colour: int) -> SeatState:
    seated, bet, note = spot.seated, from_chips(spot.bet), Texts()
    if seated.sitting_out:
        bet, note = 0, (tr("Sitting out"), "–")
    elif spot.number > 1:
        note = spot_note(spot.number)
    elif seated.purse is None:
        note = running_profit(seated.balance)
    player = seated.player
    spoken = f"{seat_name(player, spot.number)}   {balance_text(seated)}"
    return SeatState(
        shown_name(player.name),
        colour,
        (HandState(bet=bet),),
        seated.purse,
        note,
        spoken,
        sitting_out=seated.sitting_out,
        is_computer=player.is_computer,
        face=player.look.face,
        side_bets=() if seated.sitting_out else SideBetState.placed(spot.side_stakes),
    )
