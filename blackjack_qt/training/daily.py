"""Today's ten are close decisions at the Casino rules, chosen by the date alone.

The hands are listed, and ordered by SHA-256, so that neither Python's generator nor a machine's rounding
can change a day. Editing a list would change every day's ten, under the answers that are already saved.
"""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from blackjack_qt.advice.position import Position, position_after
from blackjack_qt.advice.rows import Values
from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO
from blackjack_qt.training.grading import SAMPLE_BET, grade_move

# Two cards against an up card. In each, the best move for these very cards is also the chart's.
HARD = (
    "53v5 62v6 54v2 72v3 63v4 63v7 82v9 73vT 83vA 83v9 74vT 84v2 75v3 93v4 93v5 84v6 85v2 76v3 T3v4 "
    "85vT 95vA 86v2 T4v9 95vT 96vA T5v9 96vT 97vA 97v7 T6v8 97v9 T6vT 98vA 98v9 "
)
SOFT = (
    "A2v3 A2v4 A2v5 A2v6 A3v3 A3v4 A3v5 A3v6 A4v2 A4v3 A4v4 A4v5 A4v6 A5v2 A5v3 A5v4 A5v5 A6v2 A6v3 "
    "A6v4 A6v7 A7vA A7v2 A7v3 A7v4 A7v8 A7vT A8v4 A8v5 A8v6 "
)
PAIRS = (
    "22v2 22v3 22v8 33v2 33v3 33v8 44v4 44v5 44v6 55v9 55vT 66v2 66v7 77vA 77v8 77v9 77vT 88vT 99vA "
    "99v2 99v7 "
)
MIX = ((HARD, 4), (SOFT, 3), (PAIRS, 3))
HANDS_A_DAY = sum(count for _, count in MIX)
FULL_SCORE = SAMPLE_BET
TENS = ("10", "J", "Q", "K")


class DailyHand(NamedTuple):
    cards: tuple[Card, ...]
    up: Card

    @property
    def position(self) -> Position:
        return position_after(CASINO, Hand(0, 0, self.cards), self.up, seen=())


class Answer(NamedTuple):
    """Only a player's first try at a hand is kept."""

    move: Move
    cost: int
    """The cost is in tenths of a chip, on a bet of 100. The best move and a close call cost nothing."""


def hands_of(day: date) -> list[DailyHand]:
    chosen = [code for codes, count in MIX for code in _shuffled(codes.split(), f"{day} choice")[:count]]
    return [dealt(code, day) for code in _shuffled(chosen, f"{day} order")]


def dealt(code: str, day: date) -> DailyHand:
    """Give suits to a listed hand."""
    ten, suits = _shuffled(TENS, f"{day} {code}")[0], _shuffled("SHDC", f"{day} {code}")
    ranks = [rank.replace("T", ten) for rank in code.replace("v", "")]
    *cards, up = read_cards(" ".join(rank + suit for rank, suit in zip(ranks, suits, strict=False)))
    return DailyHand(tuple(cards), up)


def answer_with(move: Move, values: Values) -> Answer:
    return Answer(move, round(grade_move(move, values, SAMPLE_BET).cost))


def score_of(answers: Sequence[Answer]) -> int:
    """Return 100 chips less what the answers cost, in tenths of a chip."""
    return max(0, FULL_SCORE - sum(answer.cost for answer in answers))


def _shuffled(items: Sequence[str], seed: str) -> list[str]:
    return sorted(items, key=lambda item: sha256(f"{seed} {item}".encode()).digest())
