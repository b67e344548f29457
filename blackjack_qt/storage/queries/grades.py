"""What the coach adds to a finished round: each decision's grade, the edge, and the cards that were due."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peewee import SQL

from blackjack_qt.game.rules import Rules
from blackjack_qt.storage.queries.career import award_stars
from blackjack_qt.storage.queries.drills import unlearn
from blackjack_qt.storage.queries.index_skills import unlearn_index
from blackjack_qt.storage.queries.methods import IndexSetKey
from blackjack_qt.storage.queries.rounds import DELETED, SavedRound, load_round
from blackjack_qt.storage.queries.tables import write_rules
from blackjack_qt.storage.schema.models import DealtRow, DecisionRow, RoundRow, ScoreRow, SeatRow
from blackjack_qt.storage.transactions import reading, writing
from blackjack_qt.training.grading import BetGrade, Decision, MoveGrade

RECENT_ROUNDS = 200


class RoundGrades(NamedTuple):
    """All that the coach found in a round."""

    moves: Sequence[tuple[Decision, MoveGrade]]
    bets: Mapping[int, BetGrade]
    """Only counters' bets are graded. The key is the seat."""
    edge: float
    """This is the table's edge on a bet of 1."""
    side_edges: Sequence[float] = ()
    """Each seat's side bets were expected to make this profit."""


def first_ungraded(after: int) -> int | None:
    with reading():
        waiting = RoundRow.select(RoundRow.id).where(SQL("edge IS NULL"), RoundRow.played_at.is_null(False))
        row = waiting.where(RoundRow.id > after).order_by(RoundRow.id).first()
    return row.id if row else None


def known_edge(saved: SavedRound, rules: Rules) -> float | None:
    """Return the edge of a recent round with the same rules, which spares working out a chart at launch."""
    with reading():
        recent = RoundRow.select().where(RoundRow.id.between(saved.id - RECENT_ROUNDS, saved.id))
        row = recent.where(RoundRow.rules == write_rules(rules), RoundRow.edge.is_null(False)).first()
    return row.edge if row else None


def save_grades(
    saved: SavedRound, found: RoundGrades, dealt: tuple[Sequence[float], Sequence[float]]
) -> None:
    """Save a round's grades, unless it has been graded, deleted or replaced since it was read."""
    with writing():
        row = RoundRow.get_or_none(RoundRow.id == saved.id)
        if row is None or row.hour is None or row.edge is not None or load_round(row) != saved:
            return
        RoundRow.update(edge=found.edge).where(RoundRow.id == saved.id).execute()
        _add_cards(saved.table.records_id, row.hour, *dealt)
        for player, seats in saved.seats_by_player:
            if player != DELETED and not player.is_computer:
                _save_player(saved, seats, found)
        for seat, bet in found.bets.items():
            SeatRow.update(bet_cost=bet.cost).where(SeatRow.round == saved.id, SeatRow.seat == seat).execute()
        award_stars(saved.table)


def _save_player(saved: SavedRound, seats: range, found: RoundGrades) -> None:
    player = saved.players[seats.start].id
    moves = [(decision, grade) for decision, grade in found.moves if decision.position.hand.seat in seats]
    bets = [bet for seat, bet in found.bets.items() if seat in seats]
    for decision, grade in moves:
        _save_move(saved, decision, grade)
    graded: list[MoveGrade | BetGrade] = [*(grade for _, grade in moves), *bets]
    unaided: list[MoveGrade | BetGrade] = [*(grade for made, grade in moves if not made.hinted), *bets]
    counting = sum(each.earned for each in graded)
    score = ScoreRow.update(
        decisions=sum(not each.is_close_call for each in unaided),
        mistakes=sum(each.mistake for each in unaided),
        hinted=len(graded) - len(unaided),
        cost=sum(each.cost for each in graded),
        edge=found.edge * sum(saved.opening.seats[seat].bet for seat in seats) + counting,
        counting=counting,
        side_edge=sum(found.side_edges[seats.start : seats.stop]),
    )
    score.where(ScoreRow.player == player, ScoreRow.round == saved.id).execute()


def _save_move(saved: SavedRound, decision: Decision, grade: MoveGrade) -> None:
    """Save a graded move. After a mistake, the drills ask about its hand or its index again."""
    player, table, cell = decision.player.id, saved.table.records_id, decision.position.cell
    DecisionRow.insert(
        round=saved.id,
        number=decision.number,
        seat=decision.position.hand.seat,
        player=player,
        table=table,
        **cell._asdict(),
        move=grade.move,
        best=grade.best if grade.mistake else grade.move,
        cost=grade.cost,
        hinted=decision.hinted,
        close_call=grade.is_close_call,
        by_index=grade.by_index,
    ).execute()
    if grade.mistake and not grade.by_index:
        unlearn(player, table, *cell)
    elif grade.mistake and grade.play and decision.method:
        unlearn_index(IndexSetKey(player, table, decision.method.system), grade.play)


def _add_cards(table: int, hour: int, seen: Sequence[float], expected: Sequence[float]) -> None:
    before = DealtRow.get_or_none(DealtRow.hour == hour, DealtRow.table == table)
    if before:
        seen = list(map(sum, zip(seen, json.loads(before.seen), strict=True)))
        expected = list(map(sum, zip(expected, json.loads(before.expected), strict=True)))
    DealtRow.replace(hour=hour, table=table, seen=json.dumps(seen), expected=json.dumps(expected)).execute()
