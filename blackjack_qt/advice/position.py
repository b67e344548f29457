"""A decision to advise on, and the advice. Values are in units of the hand's bet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from blackjack_qt.advice.rows import INSURANCE, Cell, cell_of
from blackjack_qt.game.cards import ACE, TEN, VALUES, Card, Rank, Suit
from blackjack_qt.game.hands import OPENING_CARDS, Hand
from blackjack_qt.game.moves import (
    INSURANCE_MOVES,
    SURRENDER_MOVES,
    Circumstances,
    Move,
    allows_surrender,
    asks_to_surrender,
    hand_moves,
)
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.round import Phase
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Counts, count_values, full_counts

BUST, BLACKJACK = 22, 23
"""These stand for the ways that the dealer can end, besides on a total."""
PLENTY = 8.0
"""No round can use this many spare bets."""
BLACKJACK_WITH = {ACE: TEN, TEN: ACE}
RANKS = tuple(Rank)


class Question(Enum):
    PLAY = auto()
    """Any move that the rules allow the hand, surrender included."""
    EARLY_SURRENDER = auto()
    """Only whether to surrender, before the dealer's check."""
    INSURANCE = auto()
    PLAY_ON = auto()
    """Any move but surrender, which has been declined already."""


QUESTION_IN = {Phase.SURRENDER: Question.EARLY_SURRENDER, Phase.INSURANCE: Question.INSURANCE}


def question_after_the_check(rules: Rules, up: int) -> Question:
    return Question.PLAY_ON if asks_to_surrender(rules, up) else Question.PLAY


@dataclass(frozen=True)
class Position:
    """A position is all that the best move depends on."""

    rules: Rules
    hand: Hand
    up: int
    unseen: Counts
    """The unseen cards include the dealer's hidden card."""
    hands: int = 1
    """How many hands the player holds on this seat."""
    spare_bets: float = PLENTY
    rival: int | None = None
    """The best total that an earlier hand stands on, which a chasing dealer also chases."""
    company: bool = False
    """Whether any other hand is live."""
    question: Question = Question.PLAY

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.question is Question.INSURANCE:
            return INSURANCE_MOVES
        if self.question is Question.EARLY_SURRENDER:
            return SURRENDER_MOVES
        may_surrender = self.question is Question.PLAY and allows_surrender(self.rules, self.up)
        circumstances = Circumstances(self.hands, self.spare_bets >= 1, may_surrender)
        return hand_moves(self.rules, self.hand, circumstances)

    @property
    def cell(self) -> Cell:
        if self.question is Question.INSURANCE:
            return INSURANCE
        return cell_of(self.hand, self.up, self.rules.charlie)

    @property
    def is_after_the_check(self) -> bool:
        """Whether the dealer is known to have no blackjack."""
        comes_first = self.rules.early_surrender and Move.SURRENDER in self.moves
        return self.rules.checks and not (self.question is Question.INSURANCE or comes_first)


@dataclass(frozen=True)
class Advice:
    values: Mapping[Move, float]
    estimates: frozenset[Move]
    """The moves whose values are not exact."""
    dealer: Mapping[int, float]
    """The chance of each ending if the player stands now."""

    @property
    def ranking(self) -> list[Move]:
        return sorted(self.values, key=lambda move: -self.values[move])

    @property
    def best(self) -> Move:
        return self.ranking[0]


def card_of(value: int) -> Card:
    return Card(RANKS[value - 1], Suit.SPADES)


def hand_of(values: Sequence[int], from_split: bool = False) -> Hand:
    return Hand(0, 0, tuple(map(card_of, values)), from_split)


def position_for(rules: Rules, cell: Cell, hand: Hand) -> Position:
    """Return the decision that a hand asks in a cell of the chart, from a full shoe."""
    question = Question.INSURANCE if cell == INSURANCE else Question.PLAY
    return Position(rules, hand, cell.up, full_counts(rules.decks), question=question)


def position_in(scene: Scene) -> Position | None:
    """Return the decision that a scene waits for, or None if there is none or the shoe is not counted."""
    if not scene.moves or scene.active is None or scene.unseen is None or scene.up_card is None:
        return None
    hand = scene.hands[scene.active]
    left = scene.chips_left[hand.seat]
    question = QUESTION_IN.get(scene.phase, question_after_the_check(scene.rules, scene.up_card.value))
    live = [index for index, each in enumerate(scene.hands) if each.live and not each.is_charlie(scene.rules)]
    played = [] if scene.phase in QUESTION_IN else [index for index in live if index < scene.active]
    return Position(
        scene.rules,
        hand,
        scene.up_card.value,
        scene.unseen,
        hands=sum(each.seat == hand.seat for each in scene.hands),
        spare_bets=PLENTY if left is None else min(PLENTY, left / hand.bet),
        rival=max((scene.hands[index].total.points for index in played), default=None),
        company=any(index != scene.active for index in live),
        question=question,
    )


def position_after(rules: Rules, hand: Hand, up: Card, seen: Sequence[Card]) -> Position:
    """Return the position in a full shoe less these cards. Raise RefusalError if it cannot happen."""
    gone = count_values([*hand.cards, up, *seen])
    for value, out, full in zip(VALUES, gone, full_counts(rules.decks), strict=True):
        if out > full:
            raise RefusalError(Reason.TOO_MANY_CARDS, card=card_of(value).rank.value, count=out, most=full)
    unseen = tuple(full - out for full, out in zip(full_counts(rules.decks), gone, strict=True))
    return checked(Position(rules, hand, up.value, unseen))


def checked(position: Position) -> Position:
    """Refuse a typed position that no round can reach, or that leaves nothing to decide."""
    hand, unseen = position.hand, position.unseen
    if len(hand.cards) < OPENING_CARDS:
        raise RefusalError(Reason.HAND_TOO_SHORT)
    if hand.total.bust:
        raise RefusalError(Reason.HAND_BUST, total=hand.total.points)
    if (charlie := position.rules.charlie) and len(hand.cards) >= charlie:
        raise RefusalError(Reason.HAND_CHARLIE, cards=charlie)
    if not position.moves:
        raise RefusalError(Reason.HAND_BLACKJACK if hand.blackjack else Reason.HAND_STANDS)
    if not sum(unseen):
        raise RefusalError(Reason.NOTHING_UNSEEN)
    partner = BLACKJACK_WITH.get(position.up)
    is_insuring = position.question is Question.INSURANCE and position.rules.checks
    if (position.is_after_the_check or is_insuring) and partner and unseen[partner - 1] == sum(unseen):
        raise RefusalError(Reason.CERTAIN_BLACKJACK)
    return position
