"""An exam is a list of entries: the cards that are dealt, and the player's bets, moves and counts."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_qt.counting.ramps import Bet, Ramp
from blackjack_qt.game.cards import DECK, Card
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Shoe

FEWEST_ROUNDS = 40
MOST_ROUNDS = 100
"""An exam ends here even if a bet or an index lies at a count that the shoe does not reach."""
FEWEST_CHECKS_A_SHOE = 2
LEAVE = Bet(-1)
"""In place of a bet, this leaves for a fresh shoe, once the others have played the round."""


class Check(NamedTuple):
    """The player gives this count when asked between rounds."""

    running: float
    unseen: int
    """The estimate of the decks left is kept in cards."""


class Stack(NamedTuple):
    """These undealt cards are moved to the top of the shoe, in this order."""

    cards: tuple[Card, ...]


Entry = Stack | Bet | Move | Check
"""Stacks and computer players' moves are entries too, so that a saved exam never depends on a strategy."""


class ExamScore(NamedTuple):
    """A finished exam had this share of right answers."""

    share: float
    passed: bool


def bet_due(ramp: Ramp, true_count: int) -> Bet:
    """Return the ramp's bet, or `LEAVE`."""
    return LEAVE if ramp.leaves(true_count) else ramp.whole_bet(true_count)


def shuffled_shoe(rules: Rules, rng: Random) -> tuple[Card, ...]:
    return tuple(rng.sample(DECK * rules.decks, len(DECK) * rules.decks))


def with_on_top(cards: Sequence[Card], top: Sequence[Card]) -> list[Card]:
    """Move some of these cards to the top, and leave the rest in their order."""
    if Counter(top) - Counter(cards):
        raise ValueError("The shoe does not hold these cards")
    rest = list(cards)
    for card in top:
        rest.remove(card)
    return [*top, *rest]


def cut_card(rules: Rules) -> int:
    return Shoe(rules.decks).until_shuffle(rules.penetration)


def check_marks(rules: Rules, rng: Random) -> list[int]:
    """List the cards before the cut card after whose round the count is asked for: about one a deck."""
    checks, cut = max(FEWEST_CHECKS_A_SHOE, rules.decks), cut_card(rules)
    return [round(cut * (mark + rng.uniform(-0.4, 0.2)) / checks) for mark in range(1, checks)]
