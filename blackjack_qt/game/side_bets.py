"""The side bets: what each pays for, a spot's stakes on them, and their results."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from blackjack_qt.game.cards import RED_SUITS, Card, Rank
from blackjack_qt.game.money import from_chips

_RANKS = [*Rank, Rank.ACE]
STRAIGHTS = {frozenset(_RANKS[low : low + 3]) for low in range(len(_RANKS) - 2)}


class SideBet(StrEnum):
    """A side bet, by the name under which it is typed and saved."""

    PERFECT_PAIRS = "perfect_pairs"
    TWENTY_ONE_PLUS_THREE = "21+3"


class PayLine(NamedTuple):
    """One line of a pay table. It pays so much to 1 for cards that pass all its tests."""

    name: str
    pays: int
    tests: tuple[Callable[[Sequence[Card]], bool], ...]


class PayTable(NamedTuple):
    """A side bet's lines, best first, and how many cards it takes: a spot's two, then the up card."""

    cards: int
    lines: tuple[PayLine, ...]

    def best_line(self, cards: Sequence[Card]) -> PayLine | None:
        return next((line for line in self.lines if all(test(cards) for test in line.tests)), None)


def _one_rank(cards: Sequence[Card]) -> bool:
    return len({card.rank for card in cards}) == 1


def _one_suit(cards: Sequence[Card]) -> bool:
    return len({card.suit for card in cards}) == 1


def _one_colour(cards: Sequence[Card]) -> bool:
    return len({card.suit in RED_SUITS for card in cards}) == 1


def _straight(cards: Sequence[Card]) -> bool:
    return frozenset(card.rank for card in cards) in STRAIGHTS


PAY_TABLES = {
    SideBet.PERFECT_PAIRS: PayTable(
        cards=2,
        lines=(
            PayLine("perfect_pair", 25, (_one_rank, _one_suit)),
            PayLine("coloured_pair", 12, (_one_rank, _one_colour)),
            PayLine("mixed_pair", 6, (_one_rank,)),
        ),
    ),
    SideBet.TWENTY_ONE_PLUS_THREE: PayTable(
        cards=3,
        lines=(
            PayLine("suited_three_of_a_kind", 100, (_one_rank, _one_suit)),
            PayLine("straight_flush", 40, (_straight, _one_suit)),
            PayLine("three_of_a_kind", 30, (_one_rank,)),
            PayLine("straight", 10, (_straight,)),
            PayLine("flush", 5, (_one_suit,)),
        ),
    ),
}


@dataclass(frozen=True)
class SideStakes:
    """A spot's stakes on the side bets, in whole chips. It is false when there are none.

    >>> stakes = SideStakes.of({SideBet.PERFECT_PAIRS: 5}).staking(SideBet("21+3"), 20)
    >>> print(stakes, stakes.chips, stakes.within(bet=10, spare=12))
    perfect_pairs=5,21+3=20 25 perfect_pairs=5,21+3=7
    """

    placed: tuple[tuple[SideBet, int], ...] = ()

    @classmethod
    def of(cls, chips: Mapping[SideBet, int]) -> "SideStakes":
        return cls(tuple((bet, chips[bet]) for bet in SideBet if chips.get(bet, 0) > 0))

    def __iter__(self) -> Iterator[tuple[SideBet, int]]:
        return iter(self.placed)

    def __bool__(self) -> bool:
        return bool(self.placed)

    def __str__(self) -> str:
        return ",".join(f"{bet}={chips}" for bet, chips in self)

    def on(self, bet: SideBet) -> int:
        return dict(self.placed).get(bet, 0)

    def staking(self, bet: SideBet, chips: int) -> "SideStakes":
        """Return these stakes with one of them changed. A stake of 0 is taken back."""
        return self.of(dict(self.placed) | {bet: chips})

    @property
    def chips(self) -> int:
        return sum(chips for _, chips in self)

    def within(self, bet: int, spare: int | None = None) -> "SideStakes":
        """Cut each stake down to the spot's bet, and their sum down to what the purse can spare."""
        kept: dict[SideBet, int] = {}
        for side_bet, chips in self:
            left = chips if spare is None else max(0, spare - sum(kept.values()))
            kept[side_bet] = min(chips, bet, left)
        return self.of(kept)


NO_STAKES = SideStakes()


class SideResult(NamedTuple):
    """How one side bet ended. Money is in tenths of a chip."""

    bet: SideBet
    stake: int
    cards: tuple[Card, ...]
    line: PayLine | None
    """A bet that lost has no line."""

    @property
    def profit(self) -> int:
        if self.line is None:
            return -self.stake
        return self.stake * self.line.pays


def settle_side_bets(stakes: SideStakes, cards: Sequence[Card]) -> tuple[SideResult, ...]:
    """Decide a spot's side bets from its first two cards, followed by the dealer's up card."""
    return tuple(_settle(bet, chips, tuple(cards[: PAY_TABLES[bet].cards])) for bet, chips in stakes)


def _settle(bet: SideBet, chips: int, cards: tuple[Card, ...]) -> SideResult:
    return SideResult(bet, from_chips(chips), cards, PAY_TABLES[bet].best_line(cards))
