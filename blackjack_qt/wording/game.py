"""The names of cards, moves, totals and outcomes."""

from collections.abc import Iterable

from blackjack_qt.game.cards import ACE, Card, Rank, Suit
from blackjack_qt.game.hands import Total
from blackjack_qt.game.moves import Move
from blackjack_qt.game.settlement import Outcome
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole

MOVE_KEYS = {
    Move.HIT: "YH",
    Move.STAND: "NS",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.INSURE: "I",
    Move.DECLINE: "X",
}


def card_name(card: Card | None) -> str:
    if card is None:
        return tr("hidden card")
    ranks = {Rank.ACE: tr("ace"), Rank.JACK: tr("jack"), Rank.QUEEN: tr("queen"), Rank.KING: tr("king")}
    suits = {
        Suit.SPADES: tr("spades"),
        Suit.HEARTS: tr("hearts"),
        Suit.DIAMONDS: tr("diamonds"),
        Suit.CLUBS: tr("clubs"),
    }
    return tr("{rank} of {suit}").format(rank=ranks.get(card.rank, card.rank), suit=suits[card.suit])


def value_sign(value: int) -> str:
    return Rank.ACE.value if value == ACE else str(value)


def move_name(move: Move) -> str:
    return {
        Move.HIT: tr("Hit"),
        Move.STAND: tr("Stand"),
        Move.DOUBLE: tr("Double"),
        Move.SPLIT: tr("Split"),
        Move.SURRENDER: tr("Surrender"),
        Move.INSURE: tr("Insure"),
        Move.DECLINE: tr("Decline"),
    }[move]


def total_name(total: Total) -> str:
    if total.bust:
        return tr("Bust {total}").format(total=total.points)
    return tr("Soft {total}").format(total=total.points) if total.soft else str(total.points)


def outcome_name(outcome: Outcome) -> str:
    return {
        Outcome.BLACKJACK: tr("Blackjack"),
        Outcome.WIN: tr("Win", "outcome"),
        Outcome.PUSH: tr("Push", "outcome"),
        Outcome.LOSE: tr("Lose", "outcome"),
        Outcome.BUST: tr("Bust", "outcome"),
        Outcome.SURRENDER: tr("Surrender", "outcome"),
    }[outcome]


def round_name(number: int) -> str:
    return tr("Round {number}").format(number=whole(number))


def move_for_key(letter: str, moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if letter and letter in MOVE_KEYS[move]), None)
