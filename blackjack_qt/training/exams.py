"""The exam deals a shoe, takes the player's answers, and now and then asks for the count."""

from itertools import accumulate
from random import Random
from typing import NamedTuple

from blackjack_qt.counting.systems import (
    Count,
    CountingSystem,
)
from blackjack_qt.game.cards import DECK, Card, write_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Shoe

SHOES_TO_PICK_FROM = 40
HIGH_COUNT = 3
"""A level-one count is high from here."""
FEWEST_CHECKS = 3


class Bet(NamedTuple):
    """The player bets so many whole chips. A bet of 0 sits the round out."""

    chips: int


class Check(NamedTuple):
    """The player gives this count when asked between rounds."""

    running: int
    unseen: int
    """The estimate of the decks left is kept in cards."""


Entry = Bet | Move | Check
"""Computer players' moves are entries too, so that a saved exam never depends on the chart."""


class ExamScore(NamedTuple):
    """A finished exam had this share of right answers."""

    share: float
    passed: bool


def exam_shoe(rules: Rules, rng: Random, high_counts_in: CountingSystem | None = None) -> tuple[Card, ...]:
    """Shuffle a shoe. Given a system, pick from many the one that stays longest at its high counts."""

    def shuffled() -> tuple[Card, ...]:
        return tuple(rng.sample(DECK * rules.decks, len(DECK) * rules.decks))

    if high_counts_in is None:
        return shuffled()
    shoes = [shuffled() for _ in range(SHOES_TO_PICK_FROM)]
    return max(shoes, key=lambda cards: cards_at_high_counts(cards, rules, high_counts_in))


def cards_at_high_counts(cards: tuple[Card, ...], rules: Rules, system: CountingSystem) -> int:
    first, tags = system.starting_count(rules.decks), map(system.tag, cards[: cut_card(rules)])
    counts = (Count(first + total, len(cards) - seen) for seen, total in enumerate(accumulate(tags), start=1))
    high = HIGH_COUNT * max(system.tags)
    return sum(system.betting_count(count) >= high for count in counts)


def cut_card(rules: Rules) -> int:
    return Shoe(rules.decks).until_shuffle(rules.penetration)


def check_marks(cards: tuple[Card, ...], rules: Rules) -> list[int]:
    """List the cards after whose round the count is asked for: about one a deck, and the cut card."""
    rng, checks, cut = Random(write_cards(cards)), max(FEWEST_CHECKS, rules.decks), cut_card(rules)
    return [*(round(cut * (mark + rng.uniform(-0.4, 0.2)) / checks) for mark in range(1, checks)), cut]
