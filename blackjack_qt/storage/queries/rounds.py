"""Each round: its opening state, its inputs one by one, and its result."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from blackjack_qt.counting.method import Method
from blackjack_qt.game.bets import read_side_stakes
from blackjack_qt.game.cards import Card, write_cards
from blackjack_qt.game.hands import total_of
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, Yardstick
from blackjack_qt.game.round import Input, Round, Seat, seats_sharing
from blackjack_qt.game.settlement import Outcome, Result
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.career import award_stars
from blackjack_qt.storage.queries.matches import count_round
from blackjack_qt.storage.queries.methods import method_of, read_method, write_method
from blackjack_qt.storage.queries.purses import player_of, purse_of, top_up_computers
from blackjack_qt.storage.queries.shoes import SavedShoe, save_shoe
from blackjack_qt.storage.queries.tables import read_rules, table_of, write_rules
from blackjack_qt.storage.schema.models import (
    HandRow,
    InputRow,
    PurseRow,
    RoundRow,
    ScoreRow,
    SeatRow,
    hour_of,
    now,
    unfinished_row,
)
from blackjack_qt.storage.transactions import reading, writing

DELETED = Player(0, "?")


@dataclass(frozen=True)
class SavedRound:
    """A round's opening state and its inputs so far."""

    id: int
    table: Table
    players: tuple[Player, ...]
    """The players are listed by seat, so one with several spots is there several times."""
    opening: Round
    inputs: tuple[Input, ...] = ()
    hinted: frozenset[int] = frozenset()
    """The inputs with these numbers were moves made with a hint on show."""
    methods: Mapping[Player, Method] = field(default_factory=dict)
    """Only those whose yardstick was their count have a method."""

    @property
    def seats_by_player(self) -> list[tuple[Player, range]]:
        shared = dict.fromkeys(seats_sharing(self.opening.seats, seat) for seat in range(len(self.players)))
        return [(self.players[seats.start], seats) for seats in shared]


def begin_round(table: Table, players: Sequence[Player], opening: Round, shoe: SavedShoe) -> SavedRound:
    with writing():
        counters = (player for player in players if player.yardstick is Yardstick.COUNT)
        methods = {player: method_of(player.id, table) for player in counters}
        rules = write_rules(opening.rules)
        row = RoundRow.create(table=table.id, rules=rules, shoe=shoe.id, shoe_gone=len(shoe.cards.gone))
        for place, (player, seat) in enumerate(zip(players, opening.seats, strict=True)):
            SeatRow.create(
                round=row.id,
                seat=place,
                player=player.id,
                yardstick=player.yardstick,
                bet=seat.bet,
                purse=seat.purse,
                spot=seat.spot,
                side_stakes=str(seat.side_stakes),
                method=write_method(methods[player]) if player in methods else None,
            )
        saved = SavedRound(row.id, table, tuple(players), opening, methods=methods)
        for player, seats in saved.seats_by_player:
            _remember_bets(table, player, [opening.seats[place] for place in seats])
    return saved


def _remember_bets(table: Table, player: Player, spots: Sequence[Seat]) -> None:
    first, *others = (whole_chips(spot.bet) for spot in spots)
    side_stakes = ";".join(str(spot.side_stakes) for spot in spots)
    bets = {"last_bet": first, "other_bets": " ".join(map(str, others)), "side_stakes": side_stakes}
    PurseRow.update(**bets).where(purse_of(player.id, table.id)).execute()


def save_input(saved: SavedRound, given: Input, after: Round, shoe: SavedShoe, hinted: bool = False) -> None:
    """Save an input with the shoe as it leaves it. The last one commits with the result and the purses."""
    with writing():
        InputRow.create(
            round=saved.id,
            number=len(saved.inputs),
            card=given.code if isinstance(given, Card) else None,
            move=given if isinstance(given, Move) else None,
            hinted=hinted,
            shoe=shoe.id,
            shoe_gone=len(shoe.cards.gone),
        )
        if isinstance(given, Card):
            save_shoe(shoe)
        if after.result:
            _settle(saved, after, after.result)


def has_anyone_bet() -> bool:
    with reading():
        return bool(PurseRow.select().where(PurseRow.last_bet.is_null(False)).exists())


def unfinished_round() -> SavedRound | None:
    with reading():
        return load_round(row) if (row := unfinished_row()) else None


def load_round(row: RoundRow) -> SavedRound:
    seat_rows = list(SeatRow.select().where(SeatRow.round == row.id).order_by(SeatRow.seat))
    steps = list(InputRow.select().where(InputRow.round == row.id).order_by(InputRow.number))
    with stored_values():
        players = tuple(map(_player_in, seat_rows))
        pairs = list(zip(players, seat_rows, strict=True))
        seats = [
            Seat(each.name, seat.bet, seat.purse, seat.spot, read_side_stakes(seat.side_stakes))
            for each, seat in pairs
        ]
        inputs = tuple(Card.from_code(step.card) if step.card else Move(str(step.move)) for step in steps)
        opening = Round.open(read_rules(row.rules), seats)
        methods = {each: read_method(seat.method) for each, seat in pairs if seat.method and each != DELETED}
    hinted = frozenset(step.number for step in steps if step.hinted)
    return SavedRound(row.id, table_of(row.table), players, opening, inputs, hinted, methods)


def _player_in(seat: SeatRow) -> Player:
    """Return a seat's player, with the yardstick that they had in that round."""
    return replace(player_of(seat.player) if seat.player else DELETED, yardstick=Yardstick(seat.yardstick))


def _settle(saved: SavedRound, end: Round, result: Result) -> None:
    for seat, player in enumerate(saved.players):
        paid = PurseRow.update(balance=PurseRow.balance + result.profit(seat))
        paid.where(purse_of(player.id, saved.table.id)).execute()
    if any(player.is_computer for player in saved.players):
        top_up_computers(saved.table)
    if not saved.table.policy.keeps_records:
        RoundRow.delete_by_id(saved.id)
        return
    _save_hands(saved, end, result)
    for seat, (insurance, side_profit) in enumerate(zip(result.insurance, result.side_bets, strict=True)):
        settled = SeatRow.update(insurance=insurance, side_profit=side_profit, profit=result.profit(seat))
        settled.where(SeatRow.round == saved.id, SeatRow.seat == seat).execute()
    for player, seats in saved.seats_by_player:
        if not player.is_computer:
            _save_score(saved, seats, result)
    dealer = {"dealer_cards": write_cards(end.dealer), "dealer_total": total_of(end.dealer).points}
    finished = RoundRow.update(played_at=now(), hour=hour_of(time.time()), **dealer)
    finished.where(RoundRow.id == saved.id).execute()
    if saved.table.policy.is_match:
        count_round(saved.table, saved.id)
        award_stars(saved.table)


def _save_hands(saved: SavedRound, end: Round, result: Result) -> None:
    """Save the finished hands, numbered through all of a player's spots."""
    pairs = zip(end.hands, result.hands, strict=True)
    by_player = groupby(pairs, key=lambda pair: seats_sharing(end.seats, pair[0].seat))
    rows = [
        {
            "round": saved.id,
            "seat": hand.seat,
            "number": number,
            "cards": write_cards(hand.cards),
            "total": hand.total.points,
            "bet": hand.bet,
            "outcome": settled.outcome,
            "profit": settled.profit,
        }
        for _, hands in by_player
        for number, (hand, settled) in enumerate(hands, start=1)
    ]
    HandRow.insert_many(rows).execute()


def _save_score(saved: SavedRound, seats: range, result: Result) -> None:
    outcomes = Counter(hand.outcome for hand in result.hands if hand.seat in seats)
    purse, profit = saved.opening.seats[seats.start].purse, result.profit_of(seats)
    ScoreRow.create(
        player=saved.players[seats.start].id,
        round=saved.id,
        table=saved.table.records_id,
        profit=profit,
        purse=None if purse is None or saved.table.policy.is_match else purse + profit,
        wins=outcomes[Outcome.WIN] + outcomes[Outcome.BLACKJACK],
        losses=outcomes[Outcome.LOSE] + outcomes[Outcome.BUST] + outcomes[Outcome.SURRENDER],
        pushes=outcomes[Outcome.PUSH],
        blackjacks=outcomes[Outcome.BLACKJACK],
    )
