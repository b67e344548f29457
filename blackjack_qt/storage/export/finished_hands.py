"""Every hand that a person has finished, oldest first, in one pass that holds a round at a time."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple

from peewee import JOIN, ModelSelect

from blackjack_qt.counting.systems import HI_LO, Count
from blackjack_qt.game.bets import read_side_stakes
from blackjack_qt.game.cards import DECK, Card
from blackjack_qt.game.move_owners import move_owners
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Round, Seat
from blackjack_qt.storage.errors import StorageError
from blackjack_qt.storage.queries.purses import IS_PERSON
from blackjack_qt.storage.queries.tables import read_rules
from blackjack_qt.storage.schema.models import (
    SAME_SEAT,
    DecisionRow,
    HandRow,
    InputRow,
    PlayerRow,
    RoundRow,
    SeatRow,
    ShoeRow,
    TableRow,
)
from blackjack_qt.storage.transactions import database, reading

HI_LO_TAGS = {card.code: HI_LO.tag(card) for card in DECK}
RECENT_TABLES = 8
"""The rules and the running counts are cached for so many tables."""
NONSENSE = (ValueError, LookupError, StorageError)
"""A damaged value raises one of these, and must not keep anyone from the rest of their hands."""


class StoredHand(NamedTuple):
    """A hand with its seat, round and shoe. Money is in tenths of a chip."""

    round: int
    played_at: str
    table: str
    player: str
    number: int
    cards: str
    total: int
    dealer_cards: str
    dealer_total: int
    bet: int
    outcome: str
    profit: int
    is_person: bool
    seat: int
    spot: int
    opening_bet: int
    purse: int | None
    insurance: int
    bet_cost: float
    is_graded: bool
    rules: str
    shoe: int
    shoe_gone: int
    decks: int
    shoe_cards: str
    side_stakes: str
    side_profit: int


class StoredInput(NamedTuple):
    """A card, or a move with the cost that the coach gave it."""

    round: int
    card: str | None
    move: str | None
    cost: float | None


class FinishedHand(NamedTuple):
    """A hand, and what can be worked out about it."""

    stored: StoredHand
    insurance: int
    side_bets: int
    """The profits of a spot's insurance and side bets go with its first hand."""
    bet_count: Count | None
    """This is the Hi-Lo count as the bets were placed."""
    moves: Sequence[str]
    mistakes_cost: float | None
    """The first hand of a spot also bears a wrong bet's cost. It is None until the round is graded."""


def count_hands() -> int:
    with reading():
        return int(HandRow.select().join(SeatRow, on=SAME_SEAT).join(PlayerRow).where(IS_PERSON).count())


def finished_hands() -> Generator[FinishedHand, None, None]:
    """Yield the hands from one transaction, which a failure of the output does not pass through."""
    with reading():
        hands = groupby(map(StoredHand._make, database.execute(_all_hands())), attrgetter("round"))
        inputs = groupby(map(StoredInput._make, database.execute(_all_inputs())), attrgetter("round"))
        reached, its_inputs = 0, iter(list[StoredInput]())
        for round_id, its_hands in hands:
            while reached < round_id and (following := next(inputs, None)):
                reached, its_inputs = following
            yield from _finished(list(its_hands), list(its_inputs) if reached == round_id else [])


def _all_hands() -> "ModelSelect[HandRow]":
    """Select every hand, even a computer's or an erased player's, whose moves come between the others'."""
    columns = (
        *(HandRow.round, RoundRow.played_at, TableRow.name, PlayerRow.name, HandRow.number, HandRow.cards),
        *(HandRow.total, RoundRow.dealer_cards, RoundRow.dealer_total, HandRow.bet, HandRow.outcome),
        *(HandRow.profit, IS_PERSON, SeatRow.seat, SeatRow.spot, SeatRow.bet, SeatRow.purse),
        *(SeatRow.insurance, SeatRow.bet_cost, RoundRow.edge.is_null(False), RoundRow.rules),
        *(RoundRow.shoe, RoundRow.shoe_gone, ShoeRow.decks, ShoeRow.cards),
        *(SeatRow.side_stakes, SeatRow.side_profit),
    )
    return (
        HandRow.select(*columns)
        .join(SeatRow, on=SAME_SEAT)
        .join(PlayerRow, JOIN.LEFT_OUTER)
        .join_from(HandRow, RoundRow)
        .join_from(RoundRow, TableRow)
        .join_from(RoundRow, ShoeRow)
        .order_by(HandRow.round, HandRow.seat, HandRow.number)
    )


def _all_inputs() -> "ModelSelect[InputRow]":
    same_move = (DecisionRow.round == InputRow.round) & (DecisionRow.number == InputRow.number)
    return (
        InputRow.select(InputRow.round, InputRow.card, InputRow.move, DecisionRow.cost)
        .join(DecisionRow, JOIN.LEFT_OUTER, on=same_move)
        .order_by(InputRow.round, InputRow.number)
    )


def _finished(hands: list[StoredHand], inputs: list[StoredInput]) -> Iterator[FinishedHand]:
    count, moves = _opening_count(hands[0]), _moves_by_hand(hands, inputs)
    for place, hand in enumerate(hands):
        if not hand.is_person:
            continue
        own = moves[place] if moves else []
        beside, cost = (0, 0), sum(each.cost or 0.0 for each in own)
        if place == 0 or hands[place - 1].seat != hand.seat:
            beside, cost = (hand.insurance, hand.side_profit), cost + hand.bet_cost
        made = [str(each.move) for each in own]
        yield FinishedHand(hand, *beside, count, made, cost if hand.is_graded and moves else None)


def _opening_count(hand: StoredHand) -> Count | None:
    """Count every card drawn before a round, since the hidden card is always turned in the end."""
    with suppress(*NONSENSE):
        running = _running_counts(hand.shoe_cards)[hand.shoe_gone]
        return Count(running, hand.decks * len(DECK) - hand.shoe_gone)
    return None


@lru_cache(RECENT_TABLES)
def _running_counts(shoe_cards: str) -> list[float]:
    return list(accumulate((HI_LO_TAGS[code] for code in shoe_cards.split()), initial=0))


_rules_of = lru_cache(RECENT_TABLES)(read_rules)


def _moves_by_hand(hands: list[StoredHand], inputs: list[StoredInput]) -> list[list[StoredInput]] | None:
    with suppress(*NONSENSE):
        moves: list[list[StoredInput]] = [[] for _ in hands]
        for owner, move in zip(_owners(hands, inputs), (each for each in inputs if each.move), strict=True):
            moves[owner].append(move)
        return moves
    return None


def _owners(hands: list[StoredHand], inputs: list[StoredInput]) -> list[int]:
    rules = _rules_of(hands[0].rules)
    given = [Card.from_code(each.card) if each.card else Move(str(each.move)) for each in inputs]
    if len(hands) == 1:
        return [0 for each in given if isinstance(each, Move)]
    spots = {hand.seat: hand for hand in hands}.values()
    seats = [
        Seat("", each.opening_bet, each.purse, each.spot, read_side_stakes(each.side_stakes))
        for each in spots
    ]
    return move_owners(Round.open(rules, seats), given)
