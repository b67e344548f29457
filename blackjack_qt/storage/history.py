"""Finished rounds, newest first, a page at a time."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.models import (
    HandRow,
    InputRow,
    PlayerRow,
    RoundRow,
    ScoreRow,
    SeatRow,
    ShoeRow,
    TableRow,
)
from blackjack_qt.storage.rounds import SavedRound, load_round
from blackjack_qt.storage.shoes import shoe_of
from blackjack_qt.storage.tables import table_of
from blackjack_qt.storage.transactions import database, reading

PAGE = 20
Hands = defaultdict[tuple[int, int], list[tuple[Card, ...]]]
"""By round and player."""


class HistoryFilter(NamedTuple):
    """Which rounds to list."""

    player: int | None = None
    mistakes_only: bool = False
    before: int | None = None


class PlayerResult(NamedTuple):
    """How one player's round ended."""

    name: str
    profit: int
    hands: tuple[tuple[Card, ...], ...]


class HistoryEntry(NamedTuple):
    """One finished round in the list."""

    id: int
    played_at: datetime
    table: Table
    results: tuple[PlayerResult, ...]
    dealer: tuple[Card, ...]
    mistakes: int


class RoundRecord(NamedTuple):
    """A round, and the shoe as it opened and after each input."""

    saved: SavedRound
    shoes: tuple[Shoe, ...]


def page(wanted: HistoryFilter) -> tuple[list[HistoryEntry], bool]:
    """Also says whether there are older ones."""
    ids = ScoreRow.select(ScoreRow.round.alias("number")).distinct().order_by(ScoreRow.round.desc())
    if wanted.player is not None:
        ids = ids.where(ScoreRow.player == wanted.player)
    if wanted.mistakes_only:
        ids = ids.where(ScoreRow.mistakes > 0)
    if wanted.before is not None:
        ids = ids.where(ScoreRow.round < wanted.before)
    with reading():
        numbers = list(ids.limit(PAGE + 1).scalars())
        rows = RoundRow.select(RoundRow, TableRow).join(TableRow).where(RoundRow.id.in_(numbers[:PAGE]))
        scores = (
            ScoreRow.select(ScoreRow, PlayerRow).join(PlayerRow).where(ScoreRow.round.in_(numbers[:PAGE]))
        )
        mine = [score for score in scores.order_by(PlayerRow.key) if wanted.player in (None, score.player.id)]
        hands = _hands(numbers[:PAGE])
        return [_entry(row, mine, hands) for row in rows.order_by(RoundRow.id.desc())], len(numbers) > PAGE


def record_of(round_id: int) -> RoundRecord | None:
    with reading():
        row = RoundRow.get_or_none(RoundRow.id == round_id)
        if row is None:
            return None
        inputs = InputRow.select(InputRow.shoe, InputRow.shoe_gone).where(InputRow.round == round_id)
        marks = [(row.shoe.id, row.shoe_gone), *inputs.order_by(InputRow.number).tuples()]
        whole = {
            each.id: shoe_of(each).cards for each in ShoeRow.select().where(ShoeRow.id.in_(list(dict(marks))))
        }
        shoes = tuple(Shoe(whole[shoe].decks, whole[shoe].gone[:gone]) for shoe, gone in marks)
        return RoundRecord(load_round(row), shoes)


def _hands(rounds: list[int]) -> Hands:
    same_seat = (HandRow.round == SeatRow.round) & (HandRow.seat == SeatRow.seat)
    rows = HandRow.select(HandRow.round, SeatRow.player, HandRow.cards).join(SeatRow, on=same_seat)
    rows = rows.where(HandRow.round.in_(rounds)).order_by(HandRow.round, HandRow.seat, HandRow.number)
    found: Hands = defaultdict(list)
    with stored_values():
        for round_id, player, cards in database.execute(rows):
            found[round_id, player].append(read_cards(cards))
    return found


def _entry(row: RoundRow, scores: list[ScoreRow], hands: Hands) -> HistoryEntry:
    mine = [score for score in scores if score.round_id == row.id]
    with stored_values():
        dealer = read_cards(row.dealer_cards or "")
    return HistoryEntry(
        row.id,
        datetime.fromisoformat(str(row.played_at)),
        table_of(row.table),
        tuple(
            PlayerResult(each.player.name, each.profit, tuple(hands[row.id, each.player.id])) for each in mine
        ),
        dealer,
        sum(score.mistakes for score in mine),
    )
