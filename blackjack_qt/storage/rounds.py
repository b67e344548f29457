"""Each round: its opening state, its inputs one by one, and its result."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from blackjack_qt.game.cards import Card, write_cards
from blackjack_qt.game.hands import total_of
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Input, Round, Seat
from blackjack_qt.game.settlement import Result
from blackjack_qt.storage.models import (
    HandRow,
    InputRow,
    PurseRow,
    RoundRow,
    SeatRow,
    now,
    reading,
    unfinished_row,
    writing,
)
from blackjack_qt.storage.purses import Player, purse_of
from blackjack_qt.storage.shoes import SavedShoe, save_shoe
from blackjack_qt.storage.tables import Table, read_rules, table_of, write_rules

DELETED = Player(0, "?")


@dataclass(frozen=True)
class SavedRound:
    id: int
    table: Table
    players: tuple[Player, ...]
    opening: Round
    inputs: tuple[Input, ...] = ()


def begin_round(table: Table, players: Sequence[Player], opening: Round, shoe: SavedShoe) -> SavedRound:
    with writing():
        rules = write_rules(opening.rules)
        row = RoundRow.create(table=table.id, rules=rules, shoe=shoe.id, shoe_gone=len(shoe.cards.gone))
        for place, (player, seat) in enumerate(zip(players, opening.seats, strict=True)):
            SeatRow.create(round=row.id, seat=place, player=player.id, bet=seat.bet, purse=seat.purse)
            PurseRow.update(last_bet=whole_chips(seat.bet)).where(purse_of(player.id, table.id)).execute()
    return SavedRound(row.id, table, tuple(players), opening)


def save_input(saved: SavedRound, given: Input, after: Round, shoe: SavedShoe) -> None:
    """Save an input with the shoe as it leaves it. The last one commits with the result and the purses."""
    with writing():
        InputRow.create(
            round=saved.id,
            number=len(saved.inputs),
            card=given.code if isinstance(given, Card) else None,
            move=given if isinstance(given, Move) else None,
            shoe=shoe.id,
            shoe_gone=len(shoe.cards.gone),
        )
        if isinstance(given, Card):
            save_shoe(shoe)
        if after.result:
            _settle(saved, after, after.result)


def unfinished_round() -> SavedRound | None:
    with reading():
        return load_round(row) if (row := unfinished_row()) else None


def load_round(row: RoundRow) -> SavedRound:
    seat_rows = list(SeatRow.select().where(SeatRow.round == row.id).order_by(SeatRow.seat))
    players = tuple(
        Player(seat.player.id, seat.player.name) if seat.player else DELETED for seat in seat_rows
    )
    seats = [Seat(player.name, seat.bet, seat.purse) for player, seat in zip(players, seat_rows, strict=True)]
    steps = InputRow.select().where(InputRow.round == row.id).order_by(InputRow.number)
    inputs = tuple(Card.from_code(step.card) if step.card else Move(str(step.move)) for step in steps)
    return SavedRound(row.id, table_of(row.table), players, Round.open(read_rules(row.rules), seats), inputs)


def _settle(saved: SavedRound, end: Round, result: Result) -> None:
    for seat, player in enumerate(saved.players):
        paid = PurseRow.update(balance=PurseRow.balance + result.profit(seat))
        paid.where(purse_of(player.id, saved.table.id)).execute()
    if saved.table.practice:
        RoundRow.delete_by_id(saved.id)
        return
    _save_hands(saved, end, result)
    for seat, insurance in enumerate(result.insurance):
        settled = SeatRow.update(insurance=insurance, profit=result.profit(seat))
        settled.where(SeatRow.round == saved.id, SeatRow.seat == seat).execute()
    dealer = {"dealer_cards": write_cards(end.dealer), "dealer_total": total_of(end.dealer).points}
    RoundRow.update(played_at=now(), **dealer).where(RoundRow.id == saved.id).execute()


def _save_hands(saved: SavedRound, end: Round, result: Result) -> None:
    by_seat = groupby(zip(end.hands, result.hands, strict=True), key=lambda pair: pair[0].seat)
    rows = [
        {
            "round": saved.id,
            "seat": seat,
            "number": number,
            "cards": write_cards(hand.cards),
            "total": hand.total.points,
            "bet": hand.bet,
            "outcome": settled.outcome,
            "profit": settled.profit,
        }
        for seat, hands in by_seat
        for number, (hand, settled) in enumerate(hands, start=1)
    ]
    HandRow.insert_many(rows).execute()
