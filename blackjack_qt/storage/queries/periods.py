"""Which rounds belong to a period, though the clock may have been wrong when some were played.

A round that is dated within the period counts. So does every round from the period's start onwards, whatever
its date, since round numbers only rise. The start is the one that agrees with the most dates.
"""

import time
from typing import NamedTuple

from blackjack_qt.storage.schema.models import hour_of
from blackjack_qt.storage.transactions import database

DATED_WITHIN = "hour BETWEEN :since AND :now"
IN_PERIOD = f"""round_id >= :first
    AND (round_id >= :start OR round_id IN (SELECT id FROM rounds WHERE {DATED_WITHIN}))"""
HOUR_IN_PERIOD = f"(:start = 0 OR {DATED_WITHIN} OR hour IN (SELECT hour FROM rounds WHERE id >= :start))"

FIRST_WITHIN = f"SELECT min(id) FROM rounds INDEXED BY rounds_by_hour WHERE {DATED_WITHIN}"
LAST_BEFORE = "SELECT id FROM rounds NOT INDEXED WHERE hour < :since ORDER BY id DESC LIMIT 1"
# Only where the dates are out of order. One in the future is surely wrong, and has no vote.
BEST_START = """SELECT id FROM (
        SELECT id, sum(CASE WHEN hour < :since THEN -1 WHEN hour > :now THEN 0 ELSE 1 END)
            OVER (ORDER BY id DESC) AS votes
        FROM rounds WHERE id BETWEEN :first AND :last_before
    ) WHERE votes >= 0 ORDER BY votes DESC, id LIMIT 1"""


class Period(NamedTuple):
    """The parameters of `IN_PERIOD` and `HOUR_IN_PERIOD`. The defaults mean all time."""

    since: int = 0
    now: int = 0
    first: int = 0
    """No earlier round counts."""
    start: int = 0
    """Every round from this one counts."""


def period_since(hour: int) -> Period:
    """Call it inside `reading()`."""
    if not hour:
        return Period()
    values = {"since": hour, "now": hour_of(time.time())}
    last_before = _round_id(LAST_BEFORE, values) or 0
    first = _round_id(FIRST_WITHIN, values) or last_before + 1
    start = _round_id(BEST_START, values | {"first": first, "last_before": last_before}) or last_before + 1
    return Period(hour, values["now"], min(first, start), start)


def _round_id(query: str, values: dict[str, int]) -> int | None:
    row = database.execute_sql(query, values).fetchone()
    return row[0] if row else None
