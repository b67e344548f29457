"""All that lies on the felt, in words and figures, ready to be drawn."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from blackjack_qt.game.cards import Card
from blackjack_qt.game.faces import Look
from blackjack_qt.game.matches import Match
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.settlement import HandResult, Outcome
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.side_bets import PayLine, SideBet, SideResult, SideStakes
from blackjack_qt.game.tables import Table
from blackjack_qt.wording.numbers import Tone, tone_of
from blackjack_qt.wording.seats import secret_bet
from blackjack_qt.wording.side_bets import win_name, wins_text

Texts = tuple[str, ...]
"""These texts say the same thing ever more briefly, for ever less room."""


@dataclass(frozen=True)
class HandState:
    """A hand as the felt shows it. Money is in tenths of a chip."""

    cards: tuple[Card | None, ...] = ()
    badge: Texts = ()
    tone: Tone = Tone.PLAIN
    spoken: str = ""
    bet: int = 0
    doubled: bool = False
    bust: bool = False
    result: HandResult | None = None
    is_out: bool = False
    """A hand is out once it has bust or surrendered."""
    blackjack: bool = False
    secret: Texts = ()
    """These words stand in for a secret bet, whose amount is left out."""
    is_locked: bool = False
    charlie: str = ""
    """A hand that has made a Charlie is cheered with these words."""

    @property
    def is_paid_blackjack(self) -> bool:
        return self.result is not None and self.result.outcome is Outcome.BLACKJACK


@dataclass(frozen=True)
class InsuranceState:
    """An insurance bet on the felt."""

    stake: int
    words: Texts
    """The last of these texts has no amount in it."""
    profit: int = 0
    """The profit is 0 until the bet is settled."""


class SideBetState(NamedTuple):
    """A side bet on the felt. Money is in tenths of a chip."""

    bet: SideBet
    stake: int
    result: SideResult | None = None

    @classmethod
    def placed(cls, stakes: SideStakes) -> tuple["SideBetState", ...]:
        return tuple(cls(bet, from_chips(chips)) for bet, chips in stakes)

    @property
    def profit(self) -> int:
        return self.result.profit if self.result else 0


class SideWin(NamedTuple):
    """A side bet that has won, and the seat that it lies at."""

    seat: int
    line: PayLine
    result: SideResult


@dataclass(frozen=True)
class SeatState:
    """A seat as the felt shows it."""

    name: str
    colour: int
    hands: tuple[HandState, ...]
    purse: int | None
    note: Texts = ()
    """The name plate shows this note in place of the purse."""
    spoken: str = ""
    insurance: InsuranceState | None = None
    sitting_out: bool = False
    rank: int | None = None
    """A player has a rank only in a match."""
    is_computer: bool = False
    face: str = ""
    side_bets: tuple[SideBetState, ...] = ()

    @property
    def look(self) -> Look:
        return Look(self.face, self.colour)

    def with_secret_bet(self, is_locked: bool) -> "SeatState":
        hand = HandState(secret=secret_bet(is_locked), is_locked=is_locked)
        return replace(self, hands=(hand,), side_bets=())

    def with_bets_of(self, other: "SeatState") -> "SeatState":
        return replace(self, hands=other.hands, side_bets=other.side_bets)


class ShoeState(NamedTuple):
    """How far a shoe has been dealt, in cards."""

    size: int
    dealt: int
    cut_at: int | None
    """There is no cut card where every round has a new shoe."""

    @classmethod
    def of(cls, rules: Rules, undealt: int | None) -> "ShoeState":
        """A shoe that is not counted always looks full."""
        full = Shoe(rules.decks)
        dealt = 0 if undealt is None else full.size - undealt
        return cls(full.size, dealt, full.until_shuffle(rules.penetration) or None)

    @property
    def is_cut(self) -> bool:
        return self.cut_at is not None and self.dealt >= self.cut_at


class Ending(NamedTuple):
    """How a round ended."""

    headline: str
    why: str
    tone: Tone
    outcome: Outcome | None
    """This is the outcome to celebrate or to mourn, or None for a table of mixed fortunes."""
    dealer_profit: Texts
    spoken: str


@dataclass(frozen=True)
class FeltState:
    """One moment at the table, before the deal or during a round."""

    table: Table
    seats: tuple[SeatState, ...]
    shoe: ShoeState | None
    """The shoe is None until it has been read."""
    dealer: HandState = field(default_factory=HandState)
    active: tuple[int, int] | None = None
    """The seat whose turn it is, and which of its hands."""
    betting: bool = False
    ending: Ending | None = None
    is_thinking: bool = False
    """Whether a computer player is about to move."""
    first: int | None = None
    """This seat plays first, in a match in which people take turns to."""
    has_chances: bool = False
    """Whether this is the round that decides a match."""
    payments: tuple["FeltState", ...] = ()
    """The round that decides a match is paid one player at a time. These states lead up to this one."""
    has_circles: bool = False
    """Whether the active seat's side bets can be changed."""
    circle: SideBet | None = None
    """The chips go to this side bet or, if it is None, to the bet itself."""

    @property
    def side_wins(self) -> list[SideWin]:
        """These side bets have won, and the best comes last."""
        wins = [
            SideWin(number, each.result.line, each.result)
            for number, seat in enumerate(self.seats)
            for each in seat.side_bets
            if each.result and each.result.line
        ]
        return sorted(wins, key=lambda win: win.line.pays)

    @property
    def has_side_results(self) -> bool:
        return any(each.result for seat in self.seats for each in seat.side_bets)

    def with_side_results(self, wins: Collection[SideWin] | None) -> "FeltState":
        """Return the felt with the losses and only these wins decided or, for None, with nothing decided."""

        def shown(seat: int, each: SideBetState) -> SideBetState:
            is_won = any((win.seat, win.result) == (seat, each.result) for win in wins or ())
            return each if is_won or (wins is not None and each.profit < 0) else each._replace(result=None)

        seats = (
            replace(seat, side_bets=tuple(shown(number, each) for each in seat.side_bets))
            for number, seat in enumerate(self.seats)
        )
        return replace(self, seats=tuple(seats))

    def side_win_words(self, wins: Sequence[SideWin]) -> tuple[str, str]:
        """Return a headline for the best of these wins, and a line that says what they pay."""
        names = [self.seats[win.seat].name if len(self.seats) > 1 else "" for win in wins]
        whose = f"{names[-1]} · " if len(set(names)) > 1 else ""
        named = [(name, win.line, win.result) for name, win in zip(names, wins, strict=True)]
        return whose + win_name(wins[-1].line), wins_text(named[::-1])

    @property
    def is_paid(self) -> bool:
        """Whether the dealer has settled with anyone."""
        return any(hand.result for hand in self.hands)

    def with_first(self, order_of_play: Sequence[int]) -> "FeltState":
        """Mark the first of these seats that plays, if there is any doubt about who it is."""
        playing = (seat for seat in order_of_play if not self.seats[seat].sitting_out)
        return replace(self, first=next(playing, None)) if self.is_shared else self

    def with_ranks(self, ranks: Iterable[int | None]) -> "FeltState":
        seats = (replace(seat, rank=rank) for seat, rank in zip(self.seats, ranks, strict=True))
        return replace(self, seats=tuple(seats))

    @property
    def is_shared(self) -> bool:
        """Whether several people play, and so pass the tablet round."""
        return len({seat.colour for seat in self.seats if not seat.is_computer}) > 1

    @property
    def insurance(self) -> tuple[Texts, Tone]:
        """What became of insurance is said once, since it is the same for all who took it."""
        taken = next((seat.insurance for seat in self.seats if seat.insurance), None)
        if taken and len(self.seats) == 1:
            return taken.words, tone_of(taken.profit)
        return (taken.words[-1:], tone_of(taken.profit)) if taken and taken.profit else ((), Tone.PLAIN)

    @property
    def hands(self) -> list[HandState]:
        return [self.dealer, *(hand for seat in self.seats for hand in seat.hands)]

    @property
    def cards(self) -> list[Card | None]:
        return [card for hand in self.hands for card in hand.cards]

    @property
    def active_seat(self) -> SeatState | None:
        return self.seats[self.active[0]] if self.active else None


def by_place(players: Sequence[Player], match: Match | None) -> list[int]:
    """Given the players in the order of play, return their indices from the left of the table to the right.

    In a match the first turn goes round the people, who keep the places in which they first sat.
    """
    people = [each for each in match.entrants if not each.is_computer] if match else []
    places = {player: place for place, player in enumerate(people)}
    return sorted(range(len(players)), key=lambda index: places.get(players[index], len(places)))
