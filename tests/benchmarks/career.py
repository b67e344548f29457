"""How often does a chart player win each venue? `python -m tests.benchmarks.career`.

The player bets a twentieth of their chips, and what the hint suggests in the last round. With `--hints`
they take the hint in every round. The matches are played by the game's own rounds and rivals, from shuffled
shoes.
"""

import argparse
import sys
from functools import partial
from math import sqrt
from random import Random

from blackjack_qt.game.bets import within_limits
from blackjack_qt.game.matches import is_winner
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.venues import VENUES
from blackjack_qt.services.table.chances import advise_bet, rival_bets
from tests.benchmarks.matches import PLAYERS, play_match

PERSON = Player(len(PLAYERS), "Ana")
SHARE_BET = 20
TARGETS = {1: 1 / 2, len(VENUES): 1 / 5}
TOLERANCE = 0.1


def bets_in(lobby, always_hinted):
    (seated,) = lobby.seated_players
    if always_hinted or lobby.match.is_last_round:
        return rival_bets(lobby) | {PERSON: advise_bet(lobby, PERSON).bet}
    bet = within_limits(whole_chips(seated.purse) // SHARE_BET, lobby.table.rules, seated.purse)
    return rival_bets(lobby) | {PERSON: bet}


def rates_at(venue, options):
    """Return the share of matches won, and the share finished ahead of the host."""
    rivals = {player.rival: player for player in PLAYERS}
    players, random = (PERSON, *(rivals[rival] for rival in venue.rivals)), Random(options.seed)
    betting, wins, ahead = partial(bets_in, always_hinted=options.hints), 0, 0
    for number in range(options.matches):
        _, chips = play_match(number, players, random, betting, venue)
        wins += is_winner(chips[PERSON], list(chips.values()))
        ahead += chips[PERSON] > chips[rivals[venue.host]]
    return wins / options.matches, ahead / options.matches


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hints", action="store_true")
    options, won = parser.parse_args(), {}
    for venue in VENUES:
        share, ahead = rates_at(venue, options)
        won[venue.number], error = share, sqrt(share * (1 - share) / options.matches)
        print(
            f"venue {venue.number}: won {share:.1%} ± {error:.1%}, ahead of the host {ahead:.1%}", flush=True
        )
    return any(abs(won[number] - target) > TOLERANCE for number, target in TARGETS.items())


if __name__ == "__main__":
    sys.exit(main())
