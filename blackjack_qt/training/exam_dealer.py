"""The exam's dealer reorders the undealt cards between rounds, to bring up what is still to be asked."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_qt.counting.systems import Count
from blackjack_qt.game.cards import Card
from blackjack_qt.game.shoe import count_values
from blackjack_qt.training.exam_coverage import Coverage, IndexHand, Side, counts_from
from blackjack_qt.training.exams import FEWEST_ROUNDS, Stack, with_on_top

CARDS_A_HAND = 2.75
"""The average hand takes so many cards."""
STACKED_A_HAND = 5
ORDERS_TRIED = 24
COUNTS_AIMED_AT = 3
"""The dealer aims at one of the nearest few counts that ask a topic, so as not to linger at its edge."""
TRIES_A_TOPIC = 2.5
"""A topic takes about so many rounds to bring up, since nobody knows who will draw."""


class Seating(NamedTuple):
    """A seating gives the next round's number of seats, and the player's seat or None if they sit out."""

    seats: int
    player: int | None


class ExamDealer:
    """A dealer stacks one round. It meddles only as often as it must to finish in `FEWEST_ROUNDS`."""

    def __init__(self, coverage: Coverage, undealt: Sequence[Card], rng: Random) -> None:
        self._coverage, self._undealt, self._rng = coverage, undealt, rng
        self._rules, self._method = coverage.rules, coverage.counter.method
        self._count = self._method.system.count(self._rules.decks, count_values(undealt))

    def stack(self, seating: Seating, rounds_played: int) -> Stack:
        missing, hands = self._coverage.missing, seating.seats + 1
        plays = missing[Side.OFF_THE_CHART] + missing[Side.ON_THE_CHART]
        hurry = TRIES_A_TOPIC / max(1, FEWEST_ROUNDS - rounds_played)
        placed = self._index_hand(seating) if self._rng.random() < hurry * max(1, plays) else {}
        rest = with_on_top(self._undealt, list(placed.values()))[len(placed) :]
        size = min(STACKED_A_HAND * hands, len(rest))
        aim = self._aim() if self._rng.random() < hurry * missing.total() else None
        if aim is None:
            return Stack(self._order(rest, size, placed))
        orders = [self._order(rest, size, placed) for _ in range(ORDERS_TRIED)]
        used = round(CARDS_A_HAND * hands)
        return Stack(min(orders, key=lambda order: abs(self._count_after(order[:used]) - aim)))

    def _order(self, rest: Sequence[Card], size: int, placed: dict[int, Card]) -> tuple[Card, ...]:
        order = self._rng.sample(rest, size)
        for place in sorted(placed):
            order.insert(place, placed[place])
        return tuple(order)

    def _count_after(self, cards: Sequence[Card]) -> int:
        running = self._count.running + self._method.system.count_of(cards)
        return self._method.true_count(Count(running, self._count.unseen - len(cards)))

    def _aim(self) -> int:
        """Pick a true count at which the next round would ask something that is missing."""
        now, topic = self._count_after(()), self._rng.choice(list(self._coverage.missing.elements()))
        nearest = sorted(self._coverage.counts[topic], key=lambda count: (abs(count - now), count))
        return self._rng.choice(nearest[:COUNTS_AIMED_AT])

    def _index_hand(self, seating: Seating) -> dict[int, Card]:
        """Return the player's cards and the up card for an index play, by their places in the deal."""
        now = self._count_after(())
        hands = [hand for hand in self._coverage.hands if hand.question.true_count == now]
        weights = list(map(self._usefulness, hands))
        if seating.player is None or not any(weights):
            return {}
        ((openings, question),) = self._rng.choices(hands, weights)
        cards = self._find([*self._rng.sample(self._rng.choice(openings), 2), question.play.cell.up])
        a_pass = seating.seats + 1
        places = seating.player, seating.player + a_pass, seating.seats + a_pass * self._rules.hole_card
        return dict(zip(places, cards, strict=False))

    def _usefulness(self, hand: IndexHand) -> float:
        """Favour a play that asks much of what is missing, is near its index and has not been asked."""
        question, coverage = hand.question, self._coverage
        wanted = sum(side in coverage.missing for side in question.sides)
        staleness = counts_from(question.play, question.true_count) + coverage.asked[question.play]
        return wanted**4 / staleness

    def _find(self, values: Sequence[int]) -> list[Card]:
        """Return an undealt card of each value, or none at all if one is not left."""
        left, found = list(self._undealt), []
        for value in values:
            if not (cards := [card for card in left if card.value == value]):
                return []
            found.append(self._rng.choice(cards))
            left.remove(found[-1])
        return found
