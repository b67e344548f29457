"""Finished rounds, newest first, a page at a time."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from blackjack_qt.counting.systems import Count, CountingSystem
from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.game.settlement import Outcome
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.methods import read_method
from blackjack_qt.storage.queries.rounds import SavedRound, load_round
from blackjack_qt.storage.queries.shoes import shoe_of
from blackjack_qt.storage.queries.tables import read_rules, table_of
from blackjack_qt.storage.schema.models import (
    SAME_SEAT,
    HandRow,
    InputRow,
    PlayerRow,
    RoundRow,
    ScoreRow,
    SeatRow,
    ShoeRow,
    TableRow,
)
from blackjack_qt.storage.transactions import database, reading

PAGE = 20


class HistoryFilter(NamedTuple):
    player: int | None = None
    mistakes_only: bool = False
    before: int | None = None
    system: CountingSystem | None = None
    """The count is given in this system for rounds in which nobody listed was graded by their own."""


class BetCount(NamedTuple):
    """What a counter knew as the bets were placed."""

    system: CountingSystem
    before_deal: Count


class HandSummary(NamedTuple):
    """One of a player's hands, and what else its seat bet on."""

    cards: tuple[Card, ...]
    outcome: Outcome
    seat: int
    is_insured: bool
    side_profit: int | None


Hands = defaultdict[tuple[int, int], list[HandSummary]]
"""The hands are keyed by round and player."""


class PlayerResult(NamedTuple):
    """How one player's round ended."""

    name: str
    profit: int
    hands: tuple[tuple[Card, ...], ...]
    outcomes: tuple[Outcome, ...]
    is_insured: bool = False
    side_profit: int | None = None
    """This is None for a player who had no side bets."""
    charlie: int | None = None
    """This is the number of cards that made a Charlie under that round's rules."""


class HistoryEntry(NamedTuple):
    id: int
    played_at: datetime
    table: Table
    results: tuple[PlayerResult, ...]
    dealer: tuple[Card, ...]
    mistakes: int
    bet_count: BetCount | None


class RoundRecord(NamedTuple):
    """A round, and the shoe as it opened and after each input."""

    saved: SavedRound
    shoes: tuple[Shoe, ...]


def page(wanted: HistoryFilter) -> tuple[list[HistoryEntry], bool]:
    """Return a page of rounds, and whether there are older ones."""
    ids = ScoreRow.select(ScoreRow.round.alias("number")).distinct().order_by(ScoreRow.round.desc())
    if wanted.player is not None:
        ids = ids.where(ScoreRow.player == wanted.player)
    if wanted.mistakes_only:
        ids = ids.where(ScoreRow.mistakes > 0)
    if wanted.before is not None:
        ids = ids.where(ScoreRow.round < wanted.before)
    with reading():
        numbers = list(ids.limit(PAGE + 1).scalars())
        listed = numbers[:PAGE]
        rows = RoundRow.select(RoundRow, TableRow, ShoeRow).join(TableRow).join_from(RoundRow, ShoeRow)
        rows = rows.where(RoundRow.id.in_(listed)).order_by(RoundRow.id.desc())
        scores = ScoreRow.select(ScoreRow, PlayerRow).join(PlayerRow).where(ScoreRow.round.in_(listed))
        mine = [score for score in scores.order_by(PlayerRow.key) if wanted.player in (None, score.player.id)]
        hands, systems = _hands(listed), _systems(listed, wanted.player)
        entries = [_entry(row, mine, hands, systems.get(row.id, wanted.system)) for row in rows]
        return entries, len(numbers) > PAGE


def record_of(round_id: int) -> RoundRecord | None:
    with reading():
        row = RoundRow.get_or_none(RoundRow.id == round_id)
        if row is None:
            return None
        inputs = InputRow.select(InputRow.shoe, InputRow.shoe_gone).where(InputRow.round == round_id)
        marks = [(row.shoe.id, row.shoe_gone), *inputs.order_by(InputRow.number).tuples()]
        used = ShoeRow.select().where(ShoeRow.id.in_(list(dict(marks))))
        whole = {each.id: shoe_of(each).cards for each in used}
        shoes = tuple(Shoe(whole[shoe].decks, whole[shoe].gone[:gone]) for shoe, gone in marks)
        return RoundRecord(load_round(row), shoes)


def _hands(rounds: list[int]) -> Hands:
    of_seat = (SeatRow.seat, SeatRow.player, SeatRow.insurance, SeatRow.side_stakes, SeatRow.side_profit)
    rows = HandRow.select(HandRow.round, *of_seat, HandRow.cards, HandRow.outcome)
    rows = rows.join(SeatRow, on=SAME_SEAT).where(HandRow.round.in_(rounds))
    rows = rows.order_by(HandRow.round, HandRow.seat, HandRow.number)
    found: Hands = defaultdict(list)
    with stored_values():
        for round_id, seat, player, insurance, stakes, side_profit, cards, outcome in database.execute(rows):
            beside = (seat, bool(insurance), side_profit if stakes else None)
            found[round_id, player].append(HandSummary(read_cards(cards), Outcome(outcome), *beside))
    return found


def _systems(rounds: list[int], player: int | None) -> dict[int, CountingSystem]:
    """Return the counting system of each round's first counter."""
    whose = SeatRow.player.is_null(False) if player is None else SeatRow.player == player
    seats = SeatRow.select(SeatRow.round, SeatRow.method).order_by(SeatRow.seat.desc())
    seats = seats.where(SeatRow.round.in_(rounds), SeatRow.method.is_null(False), whose)
    with stored_values():
        return {round_id: read_method(method).system for round_id, method in database.execute(seats)}


def _bet_count(row: RoundRow, system: CountingSystem) -> BetCount:
    shoe = shoe_of(row.shoe).cards
    return BetCount(system, system.count(shoe.decks, Shoe(shoe.decks, shoe.gone[: row.shoe_gone]).undealt))


def _entry(
    row: RoundRow, scores: list[ScoreRow], hands: Hands, system: CountingSystem | None
) -> HistoryEntry:
    mine = [score for score in scores if score.round_id == row.id]
    with stored_values():
        dealer = read_cards(row.dealer_cards or "")
    return HistoryEntry(
        row.id,
        datetime.fromisoformat(str(row.played_at)),
        table_of(row.table),
        tuple(_result(each, hands[row.id, each.player.id], read_rules(row.rules).charlie) for each in mine),
        dealer,
        sum(score.mistakes for score in mine),
        _bet_count(row, system) if system else None,
    )


def _result(score: ScoreRow, hands: Sequence[HandSummary], charlie: int | None) -> PlayerResult:
    cards, outcomes = tuple(hand.cards for hand in hands), tuple(hand.outcome for hand in hands)
    is_insured = any(hand.is_insured for hand in hands)
    by_seat = {hand.seat: hand.side_profit for hand in hands if hand.side_profit is not None}
    side_profit = sum(by_seat.values()) if by_seat else None
    return PlayerResult(score.player.name, score.profit, cards, outcomes, is_insured, side_profit, charlie)
