"""The slow, obvious way to value a move: play the real game with every card that could come.

It shares nothing with the advisor. The hidden card is dealt where the game deals it, and the player must
make one choice for all the worlds that look alike.
"""

from collections import defaultdict
from typing import NamedTuple

from blackjack_qt.game.cards import VALUES, Card, Rank, Suit
from blackjack_qt.game.round import Need, Round
from blackjack_qt.game.shoe import Counts, less

CARDS = {value: Card(rank, Suit.SPADES) for value, rank in zip(VALUES, Rank, strict=False)}


class RanOutError(Exception):
    """The round needs a card that the shoe does not have."""


class World(NamedTuple):
    chance: float
    round_: Round
    shoe: Counts


def dealt(world):
    """Every world that the next card leads to."""
    if not any(world.shoe):
        raise RanOutError
    for value, count in zip(VALUES, world.shoe, strict=True):
        if count:
            chance = world.chance * count / sum(world.shoe)
            yield World(chance, world.round_.apply(CARDS[value]), less(world.shoe, [value]))


def at_rest(worlds):
    """Deals until each world waits for a decision or is over."""
    for world in worlds:
        yield from at_rest(dealt(world)) if world.round_.need is Need.CARD else [world]


def best_profit(worlds):
    """The last seat's, in opening bets, summed over the worlds by their chances."""
    profit, alike = 0, defaultdict(list)
    for world in at_rest(worlds):
        round_ = world.round_
        if round_.result:
            profit += world.chance * round_.result.profit(len(round_.seats) - 1) / round_.seats[-1].bet
        else:
            alike[round_.hands, round_.insurance, round_.asked_to_surrender, round_.up_card].append(world)
    for group in alike.values():
        profit += max(profit_after(group, move) for move in group[0].round_.moves)
    return profit


def profit_after(worlds, move):
    return best_profit([world._replace(round_=world.round_.apply(move)) for world in worlds])


def value_of(worlds, move):
    return profit_after(worlds, move) / sum(world.chance for world in worlds)


def worlds_at(opened, before, after, unseen):
    """One for each hidden card that leaves a decision to make. `before` and `after` are the other inputs."""
    worlds = []
    for hidden, count in zip(VALUES, unseen, strict=True):
        round_ = opened.replay([*before, CARDS[hidden]])
        for given in after:
            round_ = round_.apply(given) if round_.result is None else round_
        if count and round_.moves:
            worlds.append(World(count / sum(unseen), round_, less(unseen, [hidden])))
    return worlds
