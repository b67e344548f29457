"""Are the chances right, and is the Fox clever? `python -m tests.benchmarks.matches`.

Matches of the Fox against four other rivals are played by the game's own rounds, from shuffled shoes. The
chances are asked for as the plates ask for them, and are then set against who won.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from datetime import UTC, datetime
from functools import partial
from math import sqrt
from random import Random
from statistics import median

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.matches import Match, Standing, lifeline, match_rules
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player, PlayerKind, SeatedPlayer
from blackjack_qt.game.rivals import RIVAL_NAMES, Rival
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.rules import CASINO
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import MATCH, Table
from blackjack_qt.services.table.chances import chances_in, prepare, rival_bets
from blackjack_qt.services.table.computers import computer_move, computer_wager
from blackjack_qt.services.table.driver import Step
from blackjack_qt.services.table.lobby import Lobby

ROUNDS = 10
STARTED = datetime(2000, 1, 1, tzinfo=UTC)
WIDEST_GAP = 3.5
PLAYERS = [Player(place, RIVAL_NAMES[rival], kind=PlayerKind.COMPUTER) for place, rival in enumerate(Rival)]
FOX = PLAYERS[list(Rival).index(Rival.FOX)]


def steps_of(match, players, seats, shoe, cards):
    """Play a round by the chart. Yield its opening, each decision and its result, with the shoe."""
    round_ = Round.open(match.table.rules, seats)
    yield Step(match.table, 0, players, scene_of(round_, shoe), match=match), shoe
    while round_.need is not Need.NOTHING:
        if round_.need is Need.CARD:
            card = cards[len(shoe.gone)]
            round_, shoe = round_.apply(card), shoe.without(card)
            continue
        step = Step(match.table, 0, players, scene_of(round_, shoe), match=match)
        yield step, shoe
        round_ = round_.apply(computer_move(step.scene, match.table))
    yield Step(match.table, 0, players, scene_of(round_, shoe), match=match), shoe


def play_match(number, players, random, bets_in, venue=None):
    """Play a match at Casino or at a venue. Return the steps of its last round, and everyone's chips."""
    rules, rounds = (venue.rules, venue.rounds) if venue else (CASINO, ROUNDS)
    stacks, shoe = dict.fromkeys(players, (from_chips(rules.purse),)), None
    for played in range(rounds):
        if not shoe or not shoe.until_shuffle(rules.penetration):
            shoe, cards = Shoe(rules.decks), random.sample(DECK * rules.decks, len(DECK) * rules.decks)
        table = Table(0, "casino", match_rules(rules, played, rounds), policy=MATCH, venue=venue)
        standings = tuple(Standing(player, 1, 0, theirs) for player, theirs in stacks.items())
        match = Match(number, table, rounds, played, STARTED, False, standings)
        chips = {player: theirs[-1] + lifeline(theirs[-1], table.rules) for player, theirs in stacks.items()}
        seated = [SeatedPlayer(player, theirs, theirs, None, False) for player, theirs in chips.items()]
        people = tuple(each for each in seated if not each.player.is_computer)
        rivals = tuple(each for each in seated if each.player.is_computer)
        bets = bets_in(Lobby(table, people, (), (), False, rivals, match, shoe=shoe, match=match))
        wagers = {each.player: computer_wager(each, bets[each.player], table.rules) for each in seated}
        seats = [
            Seat(player.name, from_chips(bet), chips[player], 1, side_stakes)
            for player, (bet, side_stakes) in wagers.items()
        ]
        steps, shoes = zip(*steps_of(match, players, seats, shoe, cards), strict=True)
        shoe, result = shoes[-1], steps[-1].scene.result
        for seat, player in enumerate(players):
            stacks[player] += (chips[player] + result.profit(seat),)
    return steps, {player: theirs[-1] for player, theirs in stacks.items()}


def is_calibrated(title, forecasts):
    """Print how often players won, beside the chance that they were given to the nearest tenth."""
    bands, gaps = defaultdict(list), []
    for chance, won in forecasts:
        bands[round(10 * chance)].append((chance, won))
    print(f"\n{title}\n players  given    won")
    for _, band in sorted(bands.items()):
        given, won = (sum(each) for each in zip(*band, strict=True))
        gaps.append(abs(won - given) / sqrt(1 + sum(chance * (1 - chance) for chance, _ in band)))
        print(f"{len(band):8} {given / len(band):6.1%} {won / len(band):6.1%}")
    return max(gaps) < WIDEST_GAP


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options, times = parser.parse_args(), defaultdict(list)
    random, wins, entered, forecasts = Random(options.seed), Counter(), Counter(), defaultdict(list)

    def timed(name, work, *arguments):
        start = time.process_time()
        answer = work(*arguments)
        times[name].append(1000 * (time.process_time() - start))
        return answer

    timed("preparing a table", prepare, Table(0, "casino", CASINO), 5)
    for number in range(options.matches):
        players = [FOX, *random.sample([each for each in PLAYERS if each != FOX], 4)]
        random.shuffle(players)
        steps, _ = play_match(number, tuple(players), random, partial(timed, "the rivals' bets", rival_bets))
        won = chances_in(steps[-1])
        wins.update(won)
        entered.update(players)
        for name, step in (("chances at the bets", steps[0]), ("chances in play", random.choice(steps[1:]))):
            forecasts[name] += [(chance, won[each]) for each, chance in timed(name, chances_in, step).items()]
    for player, matches in entered.items():
        share = wins[player] / matches
        print(f"{player.name:12} won {share:.1%} ± {sqrt(share * (1 - share) / matches):.1%} of {matches}")
    calibrated = [is_calibrated(name, found) for name, found in forecasts.items()]
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.0f} ms of processor time, longest {max(taken):.0f} ms")
    return not (all(calibrated) and wins[FOX] >= options.matches / 4)


if __name__ == "__main__":
    sys.exit(main())
