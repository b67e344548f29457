"""The figures of the statistics page. They come from `scores`, which keeps each player's rounds together."""

import json
from dataclasses import dataclass
from math import ceil

from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.queries.periods import HOUR_IN_PERIOD, IN_PERIOD, period_since
from blackjack_qt.storage.schema.models import UNAIDED_MISTAKE
from blackjack_qt.storage.transactions import database, reading
from blackjack_qt.training.records import Habit, RoundRange, Totals

MOST_POINTS = 120
# Plain SQL: one of these runs once for each point of a plot, and building it is slower than running it.
SUMS = """count(*), total(wins), total(losses), total(pushes), total(blackjacks), coalesce(sum(profit), 0),
    total(decisions), total(mistakes), total(hinted), total(cost), total(edge)"""
AT_TABLE = "(:table IS NULL OR table_id = :table)"
IN_SCOPE = f"{IN_PERIOD} AND {AT_TABLE}"
MINE = f"player_id = :player AND {IN_SCOPE}"
NOT_AT_NIGHT = "scores.table_id = (SELECT table_id FROM rounds WHERE id = round_id)"
"""A game night's rounds are scored under the table whose rules it used, but played at its own."""


@dataclass(frozen=True)
class Scope:
    """Whose rounds a report covers, at which table and since when."""

    player: int | None = None
    table: int | None = None
    since_hour: int = 0
    """Whole hours since 1970."""


def leaderboard(scope: Scope) -> list[tuple[str, Totals]]:
    """Everyone who played, the highest profit first."""
    query = f"""SELECT (SELECT name FROM players WHERE id = player_id), {SUMS}
        FROM scores WHERE {IN_SCOPE} GROUP BY player_id"""
    with reading():
        found = [(name, _totals(sums)) for name, *sums in database.execute_sql(query, _values(scope))]
    return sorted(found, key=lambda line: (-line[1].profit, line[0].casefold()))


def totals_at_night(table: int) -> dict[int, Totals]:
    """By player, at a game night's own table."""
    query = f"""SELECT player_id, {SUMS} FROM scores
        WHERE round_id IN (SELECT id FROM rounds WHERE table_id = ?) GROUP BY player_id"""
    with reading():
        return {player: _totals(sums) for player, *sums in database.execute_sql(query, [table])}


def round_ranges(scope: Scope) -> list[RoundRange]:
    """A player's rounds, in order, in runs of equal length. A game night leaves the purse as it was."""
    own = f"FROM scores WHERE {MINE} AND {NOT_AT_NIGHT}"
    opening = f"SELECT purse - profit {own} ORDER BY round_id LIMIT 1"
    closing = f"SELECT purse {own} AND round_id <= :last ORDER BY round_id DESC LIMIT 1"
    end = f"SELECT round_id FROM scores WHERE {MINE} ORDER BY round_id LIMIT 1 OFFSET :skip"
    run = f"SELECT {SUMS} FROM scores WHERE {MINE} AND round_id <= :last"
    with reading():
        values, found = _values(scope), []
        (rounds,) = database.execute_sql(f"SELECT count(*) FROM scores WHERE {MINE}", values).fetchone()
        length = max(1, ceil(rounds / MOST_POINTS))
        (before,) = database.execute_sql(opening, values).fetchone() or (None,)
        for done in range(0, rounds, length):
            skip = min(length, rounds - done) - 1
            (last,) = database.execute_sql(end, values | {"skip": skip}).fetchone()
            sums = database.execute_sql(run, values | {"last": last}).fetchone()
            (purse,) = database.execute_sql(closing, values | {"last": last}).fetchone() or (before,)
            found.append(RoundRange(_totals(sums), purse, before))
            values["first"], before = last + 1, purse
    return found


def counting_earned(scope: Scope) -> float:
    """The part of a player's edge that their bets and index plays added to the table's."""
    query = f"SELECT total(counting) FROM scores INDEXED BY counted_scores WHERE {MINE} AND counting != 0"
    with reading():
        return float(database.execute_sql(query, _values(scope)).fetchone()[0])


def habits(scope: Scope) -> list[Habit]:
    """A player's unhinted mistakes, by table and kind, the costliest first."""
    query = f"""SELECT table_id, section, "row", up, move, best, count(*), total(cost) FROM decisions
        WHERE {MINE} AND {UNAIDED_MISTAKE} GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY 8 DESC"""
    with reading():
        rows = database.execute_sql(query, _values(scope)).fetchall()
    return [Habit._make([*row[:4], Move(row[4]), Move(row[5]), *row[6:]]) for row in rows]


def cards_dealt(scope: Scope) -> tuple[list[float], list[float]]:
    """How many cards of each value came to anyone, and how many were due."""
    query = f"SELECT seen, expected FROM dealt WHERE {HOUR_IN_PERIOD} AND {AT_TABLE}"
    with reading():
        rows = database.execute_sql(query, _values(scope)).fetchall()
    return _column_sums([seen for seen, _ in rows]), _column_sums([expected for _, expected in rows])


def _column_sums(hours: list[str]) -> list[float]:
    return [sum(column) for column in zip([0.0] * len(VALUES), *map(json.loads, hours), strict=True)]


def _values(scope: Scope) -> dict[str, int | None]:
    return {"player": scope.player, "table": scope.table, **period_since(scope.since_hour)._asdict()}


def _totals(sums: list[float]) -> Totals:
    *counts, cost, edge = sums
    return Totals._make([*map(int, counts), cost, edge])
