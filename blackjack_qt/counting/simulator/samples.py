"""Rounds for a whole table at once. Its seats face one dealer, so their results are far from independent."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.simulator.rounds import CONTEXTS, Hands, Rounds, look_up
from blackjack_qt.counting.simulator.shoes import PackedCount, Shoes, shuffled
from blackjack_qt.counting.simulator.states import CARDS, ONE_DECK, UNIT, Numbers, rule_tables
from blackjack_qt.counting.simulator.strategy import NO_TURN, Strategy
from blackjack_qt.counting.systems import HI_LO
from blackjack_qt.game.cards import VALUES, Card
from blackjack_qt.game.hands import OPENING_CARDS, Hand
from blackjack_qt.game.round import Phase
from blackjack_qt.game.rules import HOUSE_SETTINGS, Rules, ignoring
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.settlement import INSURANCE_PAYS

ROUNDS = 20_000
SEED = 1
"""The seed is fixed, so that the same question always gets the same answer."""
CARDS_TO_FINISH = 32
"""A round that needs more reads on into the cards of the next, which are just as random."""
BEST_SINGLE_PROFIT = 1.5
CARD_OF_VALUE = [next(place for place, card in enumerate(CARDS) if card.value == value) for value in VALUES]

Amounts = NDArray[np.floating]


def sampled_rounds(rules: Rules, seats: int) -> Amounts:
    """Return each seat's profit on a bet of 1, in many rounds that are played by the chart from new shoes."""
    return _sampled_rounds(ignoring(rules, HOUSE_SETTINGS), seats)


def sampled_endings(scene: Scene) -> Amounts:
    """Return a row for each seat, with its profit in each of many ways in which the round may end."""
    if scene.result:
        return np.array([[scene.result.profit(seat)] for seat in range(len(scene.seats))], float)
    if scene.phase is not Phase.DEAL and scene.up_card and scene.unseen:
        return _played_on(scene)
    rows = zip(scene.seats, scene.chips_left, sampled_rounds(scene.rules, len(scene.seats)), strict=True)
    return np.rint(
        [seat.bet * (undoubled(won) if (left or 0) < seat.bet else won) for seat, left, won in rows]
    )


def _played_on(scene: Scene) -> Amounts:
    assert scene.unseen
    rules = ignoring(scene.rules, HOUSE_SETTINGS)
    unseen = np.repeat(np.array(CARD_OF_VALUE, np.uint8), scene.unseen)
    if len(unseen) < CARDS_TO_FINISH:  # the round may well end in another shoe
        unseen = np.append(unseen, ONE_DECK.astype(np.uint8))
    rows = np.random.default_rng(SEED).choice(unseen, (ROUNDS, CARDS_TO_FINISH))
    return RoundsUnderWay(scene, rules, Shoes(rules, _count(rules.decks), rows)).finish()


def undoubled(profits: Amounts) -> Amounts:
    """Return about what these rounds pay on a bet of 1 to a player with no chips left to double or split."""
    return np.where(abs(profits) > BEST_SINGLE_PROFIT, np.sign(profits), profits)


class RoundsUnderWay(Rounds):
    """Every round starts from the same scene, and each of the scene's hands is played like a seat."""

    def __init__(self, scene: Scene, rules: Rules, shoes: Shoes) -> None:
        self._scene, self._tables, self._rules, self._shoes = scene, rule_tables(rules), rules, shoes
        self._dealer = np.zeros(len(shoes), np.intp)
        for card in (*scene.dealer, *[None] * (OPENING_CARDS - len(scene.dealer))):
            self._dealer = look_up(self._tables.dealer.after_card, self._dealer, self._dealt(card))

    def finish(self) -> Amounts:
        scene = self._scene
        has_blackjack = self._tables.is_blackjack.take(self._dealer)
        played = [self._play_on(hand, has_blackjack) for hand in scene.hands]
        self._draw_for_dealer([hands for each in played for hands in each])
        insurance_pays = np.where(has_blackjack, INSURANCE_PAYS, -1)
        profits: Amounts = np.outer(scene.insurance, insurance_pays).astype(float)
        for hand, hands in zip(scene.hands, played, strict=True):
            won, chips_left = self._hand_profits(hands) / UNIT, scene.chips_left[hand.seat]
            is_short = not hand.doubled and chips_left is not None and chips_left < hand.bet
            profits[hand.seat] += np.rint(scene.seats[hand.seat].bet * (undoubled(won) if is_short else won))
        is_ruled_out = has_blackjack & (self._rules.checks and scene.phase is Phase.PLAYERS)
        return profits if is_ruled_out.all() else profits[:, ~is_ruled_out]

    def _play_on(self, hand: Hand, has_blackjack: NDArray[np.bool_]) -> list[Hands]:
        assert self._scene.up_card
        player = self._tables.player
        states = np.full(len(self._shoes), player.number(hand))
        if hand.needs_card:
            states = look_up(player.after_card, states, self._shoes.deal())
        is_over = hand.stood | (has_blackjack & self._rules.checks)
        contexts = np.where(is_over, NO_TURN, CONTEXTS[CARD_OF_VALUE[self._scene.up_card.value - 1]])
        return self._play_seat(_chart_play(self._rules), states, contexts)

    def _dealt(self, card: Card | None) -> Numbers:
        return np.full(len(self._shoes), CARD_OF_VALUE[card.value - 1]) if card else self._shoes.deal()


@lru_cache(maxsize=8)
def _sampled_rounds(rules: Rules, seats: int) -> Amounts:
    shoes = Shoes(rules, _count(rules.decks), shuffled(rules.decks, ROUNDS, np.random.default_rng(SEED)))
    rounds = Rounds(rule_tables(rules), [_chart_play(rules)] * seats, shoes)
    return np.array(rounds.play_for_all()) / UNIT


@lru_cache(maxsize=2)
def _chart_play(rules: Rules) -> Strategy:
    return Strategy(rule_tables(rules), Indices(), _count(rules.decks).counts)


@lru_cache(maxsize=2)
def _count(decks: int) -> PackedCount:
    """The chart ignores the count, but simulated shoes always keep one."""
    return PackedCount(decks, HI_LO)
