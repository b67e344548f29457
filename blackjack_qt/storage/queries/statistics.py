"""The figures of the statistics page. They come from `scores`, which keeps each player's rounds together."""

import json
import time
from dataclasses import dataclass
from math import ceil

from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.schema.models import UNAIDED_MISTAKE, hour_of
from blackjack_qt.storage.transactions import database, reading
from blackjack_qt.training.records import Habit, RoundRange, Totals

MOST_POINTS = 120
# Plain SQL: one of these runs once for each point of a plot, and building it is slower than running it.
SUMS = """count(*), total(wins), total(losses), total(pushes), total(blackjacks), coalesce(sum(profit), 0),
    total(decisions), total(mistakes), total(hinted), total(cost), total(edge), total(side_edge)"""
MATCHES = -1
"""As a scope's table, this selects the rounds of every match, which are no part of any table's figures."""
AT_TABLE = "(:table IS NULL OR table_id = :table)"
IN_MATCH = "EXISTS (SELECT 1 FROM rounds JOIN nights USING (table_id) WHERE rounds.id = round_id)"
PLAYED_THERE = f"""(:table IS NULL OR (table_id = :table AND NOT {IN_MATCH})
    OR (:table = {MATCHES} AND {IN_MATCH}))"""
SCORED_THERE = f"CASE WHEN purse IS NULL THEN {PLAYED_THERE} ELSE {AT_TABLE} END"
"""A score with a purse is never a match's, which saves looking up most rounds."""
DATED_WITHIN = "BETWEEN :since AND :now"
IN_PERIOD = (
    f"round_id >= :first AND (:since = 0 OR (SELECT hour FROM rounds WHERE id = round_id) {DATED_WITHIN})"
)
FIRST_IN_PERIOD = f"SELECT min(id) FROM rounds INDEXED BY rounds_by_hour WHERE hour {DATED_WITHIN}"
IN_SCOPE = f"{IN_PERIOD} AND {SCORED_THERE}"
MINE = f"player_id = :player AND {IN_SCOPE}"


@dataclass(frozen=True)
class Scope:
    """Whose rounds a report covers, at which table and since when."""

    player: int | None = None
    table: int | None = None
    since_hour: int = 0
    """The period starts so many whole hours after 1970, so 0 means all time."""


def leaderboard(scope: Scope) -> list[tuple[str, Totals]]:
    """Return the name and totals of everyone who played, the highest profit first."""
    query = f"""SELECT (SELECT name FROM players WHERE id = player_id), {SUMS}
        FROM scores WHERE {IN_SCOPE} GROUP BY player_id"""
    with reading():
        found = [(name, _totals(sums)) for name, *sums in database.execute_sql(query, _values(scope))]
    return sorted(found, key=lambda line: (-line[1].profit, line[0].casefold()))


def totals_in_match(table: int) -> dict[int, Totals]:
    """Return each player's totals at a match's own table."""
    query = f"""SELECT player_id, {SUMS} FROM scores
        WHERE round_id IN (SELECT id FROM rounds WHERE table_id = ?) GROUP BY player_id"""
    with reading():
        return {player: _totals(sums) for player, *sums in database.execute_sql(query, [table])}


def round_ranges(scope: Scope) -> list[RoundRange]:
    """Sum a player's rounds in runs of equal length."""
    opening = f"SELECT purse - profit FROM scores WHERE {MINE} ORDER BY round_id LIMIT 1"
    end = f"SELECT round_id, purse FROM scores WHERE {MINE} ORDER BY round_id LIMIT 1 OFFSET :skip"
    run = f"SELECT {SUMS} FROM scores WHERE {MINE} AND round_id <= :last"
    with reading():
        values, found = _values(scope), []
        (rounds,) = database.execute_sql(f"SELECT count(*) FROM scores WHERE {MINE}", values).fetchone()
        length = max(1, ceil(rounds / MOST_POINTS))
        (before,) = database.execute_sql(opening, values).fetchone() or (None,)
        for done in range(0, rounds, length):
            skip = min(length, rounds - done) - 1
            last, purse = database.execute_sql(end, values | {"skip": skip}).fetchone()
            sums = database.execute_sql(run, values | {"last": last}).fetchone()
            found.append(RoundRange(_totals(sums), purse, before))
            values["first"], before = last + 1, purse
    return found


def counting_earned(scope: Scope) -> float:
    """Return the part of a player's edge that their bets and index plays added to the table's."""
    query = f"SELECT total(counting) FROM scores INDEXED BY counted_scores WHERE {MINE} AND counting != 0"
    with reading():
        return float(database.execute_sql(query, _values(scope)).fetchone()[0])


def habits(scope: Scope) -> list[Habit]:
    """Return a player's unhinted mistakes, by table and kind, the costliest first."""
    query = f"""SELECT table_id, section, "row", up, move, best, count(*), total(cost) FROM decisions
        WHERE player_id = :player AND {IN_PERIOD} AND {PLAYED_THERE} AND {UNAIDED_MISTAKE}
        GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY 8 DESC"""
    with reading():
        rows = database.execute_sql(query, _values(scope)).fetchall()
    return [Habit._make([*row[:4], Move(row[4]), Move(row[5]), *row[6:]]) for row in rows]


def cards_dealt(scope: Scope) -> tuple[list[float], list[float]]:
    """Return how many cards of each value came to anyone, and how many were due."""
    query = f"SELECT seen, expected FROM dealt WHERE (:since = 0 OR hour {DATED_WITHIN}) AND {AT_TABLE}"
    with reading():
        rows = database.execute_sql(query, _values(scope)).fetchall()
    return _column_sums([seen for seen, _ in rows]), _column_sums([expected for _, expected in rows])


def _column_sums(hours: list[str]) -> list[float]:
    return [sum(column) for column in zip([0.0] * len(VALUES), *map(json.loads, hours), strict=True)]


def _values(scope: Scope) -> dict[str, int | None]:
    """Return the parameters of `IN_SCOPE` and `MINE`. With `first`, a query need not read older rounds."""
    period = {"since": scope.since_hour, "now": hour_of(time.time())}
    (first,) = database.execute_sql(FIRST_IN_PERIOD, period).fetchone() if scope.since_hour else (0,)
    return {"player": scope.player, "table": scope.table, "first": first, **period}


def _totals(sums: list[float]) -> Totals:
    *counts, cost, edge, side_edge = sums
    return Totals._make([*map(int, counts), cost, edge, side_edge])
