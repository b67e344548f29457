"""The seats as the bet page shows them: one for each computer player, and one to three for each person."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack_qt.game.bets import highest_bet
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.game.rules import Rules
from blackjack_qt.services.table.computers import computer_bet
from blackjack_qt.services.table.lobby import Lobby


class Spot(NamedTuple):
    """A seat before the deal."""

    seated: SeatedPlayer
    number: int
    """Which of its player's spots it is, from 1."""
    bet: int


def spots_at(lobby: Lobby, wanted: Callable[[SeatedPlayer], Sequence[int]]) -> list[Spot]:
    """Each person has the bets that they want, as far as their purse and the free seats go."""
    rules, spots = lobby.table.rules, []
    free_seats = rules.seats - len(lobby.everyone)
    for seated in lobby.everyone:
        if seated.player.is_computer:
            bets = [computer_bet(rules, seated.purse)]
        else:
            most = 1 if seated.sitting_out else min(rules.most_spots, 1 + free_seats)
            bets = _affordable(wanted(seated)[:most], rules, seated.purse)
        free_seats -= len(bets) - 1
        spots += [Spot(seated, number, bet) for number, bet in enumerate(bets, start=1)]
    return spots


def purse_after(purse: int | None, bets: Sequence[int]) -> int | None:
    return None if purse is None else purse - from_chips(sum(bets))


def _affordable(wanted: Sequence[int], rules: Rules, purse: int | None) -> list[int]:
    bets: list[int] = []
    for bet in wanted:
        highest = highest_bet(rules, purse_after(purse, bets))
        if not bets or highest >= rules.min_bet:
            bets.append(min(bet, highest))
    return bets
