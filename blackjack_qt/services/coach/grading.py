"""Finished rounds are graded from what was saved, so that a kill loses no grade."""

from collections import Counter
from functools import cache

from blackjack_qt.advice.side_bets import side_bet_odds
from blackjack_qt.game.cards import DECK, VALUES, Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.services.coach.coaching import bets_of, grade_decision, moves_of
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.storage.queries import grades, history
from blackjack_qt.storage.queries.history import RoundRecord


def grade_next_round(after: int = 0) -> int | None:
    """Grade the first ungraded round, if any, and return its id. A damaged round is passed over."""
    round_id = grades.first_ungraded(after)
    try:
        if round_id and (record := history.record_of(round_id)):
            _grade(record)
    except StorageError as error:
        if error.kind is not StorageErrorKind.DAMAGED:
            raise
    return round_id


def _grade(record: RoundRecord) -> None:
    rules = record.saved.opening.rules
    if (edge := grades.known_edge(record.saved, rules)) is None:
        from blackjack_qt.advice.chart import chart

        edge = chart(rules).player_edge
    moves = [(made, grade_decision(made)) for _, made in moves_of(record) if made]
    bets = {each.seat: each.grade for each in bets_of(record)}
    side_edges = [
        sum(from_chips(chips) * _side_edge(bet, rules.decks) for bet, chips in seat.side_stakes)
        for seat in record.saved.opening.seats
    ]
    found = grades.RoundGrades(moves, bets, edge, side_edges)
    grades.save_grades(record.saved, found, _cards_seen_and_due(record))


@cache
def _side_edge(bet: SideBet, decks: int) -> float:
    """Return a side bet's edge from a full shoe, which is how the table's own edge is reckoned."""
    return side_bet_odds(bet, Counter(DECK * decks)).player_edge


def _cards_seen_and_due(record: RoundRecord) -> tuple[list[float], list[float]]:
    seen, due = [0.0] * len(VALUES), [0.0] * len(VALUES)
    for given, shoe in zip(record.saved.inputs, record.shoes[1:], strict=True):
        if isinstance(given, Card):
            before = shoe.unseen([given])
            seen[given.value - 1] += 1
            due = [so_far + count / sum(before) for so_far, count in zip(due, before, strict=True)]
    return seen, due
