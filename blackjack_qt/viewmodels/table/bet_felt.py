"""What the felt shows before the deal."""

from collections.abc import Sequence

from blackjack_qt.game.money import from_chips
from blackjack_qt.services.table.lobby import Lobby
from blackjack_qt.viewmodels.support.player_colours import colour_numbers
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, SeatState, ShoeState, Texts
from blackjack_qt.viewmodels.table.spots import Spot
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.seats import seat_name, spot_note
from blackjack_qt.wording.tables import balance_text, running_profit


def betting_felt(lobby: Lobby, spots: Sequence[Spot], selected: int, shoe: ShoeState | None) -> FeltState:
    players = [spot.seated.player for spot in spots]
    seats = tuple(map(_seat_state, spots, colour_numbers(players)))
    if night := lobby.night:
        ranks = night.ranks_with({spot.seated.player: spot.seated.balance for spot in spots})
        seats = tuple(
            seat.with_rank(ranks.pop(each, None)) for seat, each in zip(seats, players, strict=True)
        )
    return FeltState(lobby.table, seats, shoe, active=(selected, 0), betting=True)


def _seat_state(spot: Spot, colour: int) -> SeatState:
    seated, bet, note = spot.seated, from_chips(spot.bet), Texts()
    if seated.is_out:
        bet, note = 0, (tr("Out"), "–")
    elif seated.sitting_out:
        bet, note = 0, (tr("Sitting out"), "–")
    elif spot.number > 1:
        note = spot_note(spot.number)
    elif seated.purse is None:
        note = running_profit(seated.balance)
    player = seated.player
    spoken = f"{seat_name(player, spot.number)}   {balance_text(seated)}"
    return SeatState(
        player.name,
        colour,
        (HandState(bet=bet),),
        seated.purse,
        note,
        spoken,
        sitting_out=seated.sitting_out,
        is_computer=player.is_computer,
    )
