"""Each player's chance of winning a match, and the bet that gives the best one.

The imports of the simulator are local, so that NumPy loads on a worker's thread.
"""

from typing import NamedTuple

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.driver import Step
from blackjack_qt.services.table.lobby import Lobby

MOST_ROUNDS_FORESEEN = 30


class BetAdvice(NamedTuple):
    """A bet in whole chips, and the chance of winning the match that it gives."""

    bet: int
    chance: float


def prepare(table: Table, seats: int) -> None:
    """Do the slow part of the work, which is the same for every later question at this table."""
    from blackjack_qt.counting.simulator.samples import sampled_rounds

    sampled_rounds(table.rules, max(1, seats))


def advise_bet(lobby: Lobby, player: Player) -> BetAdvice:
    """Choose a player's bet in the coming round of a match, knowing everyone's chips but nobody's bet."""
    from blackjack_qt.counting.simulator.matches import Opponent, best_bet

    match = lobby.match
    assert match
    everyone = {each: Opponent(chips, plays=False) for each, chips in match.chips.items()}
    for each in lobby.everyone:
        everyone[each.player] = Opponent(each.balance, each.player.rival, not each.sitting_out)
    own = everyone.pop(player)
    later = range(match.played + 1, match.rounds)[-MOST_ROUNDS_FORESEEN:]
    rounds = [lobby.table.rules, *map(match.rules_in, later)]
    return BetAdvice(*best_bet(own.chips, list(everyone.values()), rounds))


def rival_bets(lobby: Lobby) -> dict[Player, int]:
    """Return every rival's bet in the coming round of a match."""
    if not lobby.match or lobby.match.is_over:
        return {}
    by_habit = lobby.computer_bets
    planning = (each.player for each in lobby.computers if each.player not in by_habit)
    return by_habit | {player: advise_bet(lobby, player).bet for player in planning}


def chances_in(step: Step) -> dict[Player, float]:
    """Return everyone's chance of ending this round in the lead, from the cards shown. They add up to 1."""
    import numpy as np

    from blackjack_qt.counting.simulator.matches import winning_shares
    from blackjack_qt.counting.simulator.samples import sampled_endings

    chips = step.match.chips if step.match else {}
    chips |= {player: seat.purse or 0 for player, seat in zip(step.players, step.scene.seats, strict=True)}
    profits = sampled_endings(step.scene)
    if step.scene.side_results and not step.scene.result:
        profits = profits + [[sum(each.profit for each in spot)] for spot in step.scene.side_results]
    stacks = {player: np.full(len(profits[0]), float(theirs)) for player, theirs in chips.items()}
    for player, theirs in zip(step.players, profits, strict=True):
        stacks[player] += theirs
    return dict(zip(stacks, winning_shares(np.array(list(stacks.values()))), strict=True))
