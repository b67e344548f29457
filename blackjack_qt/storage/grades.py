"""What the coach adds to a finished round: each decision's grade, the edge, and the cards that were due."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from peewee import SQL

from blackjack_qt.game.rules import Rules
from blackjack_qt.storage.drills import unlearn
from blackjack_qt.storage.models import DealtRow, DecisionRow, RoundRow, ScoreRow
from blackjack_qt.storage.rounds import DELETED, SavedRound, load_round
from blackjack_qt.storage.tables import write_rules
from blackjack_qt.storage.transactions import reading, writing

RECENT_ROUNDS = 200


class Decision(NamedTuple):
    """One graded move, as it is saved."""

    number: int
    """That of its input."""
    seat: int
    section: str
    row: int
    up: int
    move: str
    best: str
    """The move itself, unless it was a mistake."""
    cost: float
    hinted: bool
    close_call: bool = False

    @property
    def mistake(self) -> bool:
        return self.move != self.best


def first_ungraded(after: int) -> int | None:
    with reading():
        waiting = RoundRow.select(RoundRow.id).where(SQL("edge IS NULL"), RoundRow.played_at.is_null(False))
        row = waiting.where(RoundRow.id > after).order_by(RoundRow.id).first()
    return row.id if row else None


def known_edge(saved: SavedRound, rules: Rules) -> float | None:
    """From a recent round with the same rules, which spares working out a chart at every launch."""
    with reading():
        recent = RoundRow.select().where(RoundRow.id.between(saved.id - RECENT_ROUNDS, saved.id))
        row = recent.where(RoundRow.rules == write_rules(rules), RoundRow.edge.is_null(False)).first()
    return row.edge if row else None


def save_grades(
    saved: SavedRound,
    decisions: Sequence[Decision],
    edge: float,
    dealt: tuple[Sequence[float], Sequence[float]],
) -> None:
    """Does nothing if the round has been graded, deleted or replaced since it was read."""
    with writing():
        row = RoundRow.get_or_none(RoundRow.id == saved.id)
        if row is None or row.hour is None or row.edge is not None or load_round(row) != saved:
            return
        RoundRow.update(edge=edge).where(RoundRow.id == saved.id).execute()
        _add_cards(saved.table.records_id, row.hour, *dealt)
        for player, seats in saved.seats_by_player:
            if player != DELETED and not player.is_computer:
                _save_player(saved, seats, [each for each in decisions if each.seat in seats], edge)


def _save_player(saved: SavedRound, seats: range, decisions: Sequence[Decision], edge: float) -> None:
    player = saved.players[seats.start].id
    where = {"round": saved.id, "player": player, "table": saved.table.records_id}
    DecisionRow.insert_many([{**where, **each._asdict()} for each in decisions]).execute()
    unaided = [each for each in decisions if not each.hinted]
    for missed in (each for each in decisions if each.mistake):
        unlearn(player, saved.table.records_id, missed.section, missed.row, missed.up)
    score = ScoreRow.update(
        decisions=sum(not each.close_call for each in unaided),
        mistakes=sum(each.mistake for each in unaided),
        hinted=len(decisions) - len(unaided),
        cost=sum(each.cost for each in decisions),
        edge=edge * sum(saved.opening.seats[seat].bet for seat in seats),
    )
    score.where(ScoreRow.player == player, ScoreRow.round == saved.id).execute()


def _add_cards(table: int, hour: int, seen: Sequence[float], expected: Sequence[float]) -> None:
    before = DealtRow.get_or_none(DealtRow.hour == hour, DealtRow.table == table)
    if before:
        seen = list(map(sum, zip(seen, json.loads(before.seen), strict=True)))
        expected = list(map(sum, zip(expected, json.loads(before.expected), strict=True)))
    DealtRow.replace(hour=hour, table=table, seen=json.dumps(seen), expected=json.dumps(expected)).execute()
