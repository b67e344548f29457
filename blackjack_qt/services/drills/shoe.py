"""A shoe dealt as at a table, for someone to count, with checks on the way."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.rules import CASINO, Rules
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.services.table.computers import computer_move
from blackjack_qt.training.exams import shuffled_shoe
from blackjack_qt.training.recounts import Recount

MOST_SEATS = 3
LEAST_PENETRATION = 50
"""A table that shuffles sooner is dealt as deep as the Casino table."""
CARDS_A_CHECK = range(20, 37)
"""A check comes at the end of the round in which so many more have been shown."""


class ShownCard(NamedTuple):
    card: Card
    scene: Scene


Rounds = list[list[ShownCard]]
"""The rounds from one check to the next, each as its cards in the order shown."""


def deal_shoe(rules: Rules, rng: Random) -> list[Rounds]:
    """Play a shoe by the chart, in one part for each check. This is slow until the chart is cached."""
    cards = shuffled_shoe(rules, rng)
    penetration = rules.penetration if rules.penetration >= LEAST_PENETRATION else CASINO.penetration
    until_cut = Shoe(rules.decks).until_shuffle(penetration)
    parts: list[Rounds] = []
    shown = check_at = 0
    while shown < until_cut and (dealt := _deal_round(rules, iter(cards[shown:]))):
        if shown >= check_at:
            parts.append([])
            check_at = shown + min(rng.choice(CARDS_A_CHECK), until_cut // 2)
        parts[-1].append(dealt)
        shown += len(dealt)
    return parts


def _deal_round(rules: Rules, cards: Iterator[Card]) -> list[ShownCard]:
    """Play one round and return its cards, or nothing if the cards run out."""
    seats = [Seat("", from_chips(rules.min_bet), None)] * min(MOST_SEATS, rules.seats)
    round_, dealt = Round.open(rules, seats), list[ShownCard]()
    while round_.need is not Need.NOTHING:
        given = computer_move(scene_of(round_, Shoe(rules.decks))) if round_.moves else next(cards, None)
        if given is None:
            return []
        before, round_ = round_, round_.apply(given)
        for scene in scenes_between(before, round_, None):
            new = _face_up(scene) - Counter(shown_card.card for shown_card in dealt)
            dealt += [ShownCard(card, scene) for card in new.elements()]
    return dealt


def _face_up(scene: Scene) -> Counter[Card]:
    return Counter([*filter(None, scene.dealer), *(card for hand in scene.hands for card in hand.cards)])


class ShoeDrill:
    """After each check the count goes on from the right one, so an error counts once."""

    def __init__(self, parts: list[Rounds], system: CountingSystem, decks: int, at_once: int) -> None:
        self._starting_count = system.starting_count(decks)
        self._parts, self._system, self._at_once = parts, system, at_once
        self.checks: list[Recount] = []
        self.newest: list[ShownCard] = []
        """These are the cards that the last turn showed."""
        self._shown = 0
        self._coming = self._turns()

    @property
    def length(self) -> int:
        """The number of checks in the shoe."""
        return len(self._parts)

    @property
    def progress(self) -> float:
        return self._shown / sum(len(dealt) for part in self._parts for dealt in part)

    @property
    def checked_count(self) -> float:
        return self.checks[-1].count if self.checks else self._starting_count

    def turn(self) -> bool:
        """Show the next card or two, or return False if a check is due instead."""
        self.newest = next(self._coming, [])
        self._shown += len(self.newest)
        return bool(self.newest)

    def check(self, guess: float) -> None:
        cards = tuple(shown_card.card for dealt in self._parts[len(self.checks)] for shown_card in dealt)
        self.checks.append(Recount(self._system, self.checked_count, cards, guess))

    def _turns(self) -> Iterator[list[ShownCard]]:
        """A turn never runs on into the next round, which would sweep a card away unseen."""
        for part in self._parts:
            for dealt in part:
                yield from (dealt[at : at + self._at_once] for at in range(0, len(dealt), self._at_once))
            yield []
