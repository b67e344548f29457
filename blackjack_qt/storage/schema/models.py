"""The tables of players, rounds and matches; docs/data.md describes them. Money is in tenths of a chip."""

from datetime import datetime

from peewee import (
    AutoField,
    BigIntegerField,
    BooleanField,
    CompositeKey,
    FloatField,
    ForeignKeyField,
    IntegerField,
    Model,
    TextField,
)
from playhouse.sqlite_ext import AutoIncrementField

from blackjack_qt.storage.transactions import database, reading

SECONDS_AN_HOUR = 3600


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def hour_of(timestamp: float) -> int:
    return int(timestamp // SECONDS_AN_HOUR)


class Row(Model):
    class Meta:
        database = database


class IdentityRow(Row):
    """A random number that this database shares with its copies, and with no other database."""

    number = BigIntegerField(primary_key=True)

    class Meta:
        table_name = "identity"


class PlayerRow(Row):
    id = AutoIncrementField()
    name = TextField()
    key = TextField(unique=True)
    coaching = TextField(default="off")
    yardstick = TextField(default="chart")
    kind = TextField(default="person")
    count_system = TextField(default="hi_lo")
    count_rounding = TextField(default="floor")
    face = TextField(default="pirate")
    colour = IntegerField(default=0)

    class Meta:
        table_name = "players"


class TableRow(Row):
    id = AutoField()
    name = TextField()
    key = TextField(unique=True)
    rules = TextField()
    custom = BooleanField(default=False)
    practice = BooleanField(default=False)
    retired = BooleanField(default=False)
    chosen = BooleanField(default=False)
    origin = IntegerField(null=True)
    venue = IntegerField(null=True)

    class Meta:
        table_name = "tables"


class PurseRow(Row):
    """A player's chips and seat at one table."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow)
    balance = BigIntegerField(default=0)
    last_bet = BigIntegerField(null=True)
    seat = IntegerField(null=True)
    sitting_out = BooleanField(default=False)
    other_bets = TextField(default="")
    side_stakes = TextField(default="")
    """These are the last side bets of each spot, with semicolons between the spots."""

    class Meta:
        table_name = "purses"
        primary_key = CompositeKey("player", "table")


class FundingRow(Row):
    """Chips that entered a purse other than by play."""

    id = AutoField()
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    table = ForeignKeyField(TableRow)
    kind = TextField()
    amount = BigIntegerField()
    given_at = TextField(default=now)

    class Meta:
        table_name = "fundings"


class ShoeRow(Row):
    id = AutoIncrementField()
    table = ForeignKeyField(TableRow)
    address = TextField()
    api = TextField()
    remote_id = TextField(null=True)
    decks = IntegerField()
    left_out = IntegerField()
    cards = TextField()

    class Meta:
        table_name = "shoes"


class RoundRow(Row):
    """A round, finished or not."""

    id = AutoIncrementField()
    table = ForeignKeyField(TableRow)
    rules = TextField()
    shoe = ForeignKeyField(ShoeRow)
    shoe_gone = IntegerField()
    started_at = TextField(default=now)
    played_at = TextField(null=True)
    dealer_cards = TextField(null=True)
    dealer_total = IntegerField(null=True)
    hour = IntegerField(null=True)
    edge = FloatField(null=True)

    class Meta:
        table_name = "rounds"


class SeatRow(Row):
    """One player's bet in a round."""

    round = ForeignKeyField(RoundRow, on_delete="CASCADE", index=False)
    seat = IntegerField()
    player = ForeignKeyField(PlayerRow, null=True, on_delete="SET NULL", index=False)
    yardstick = TextField()
    bet = BigIntegerField()
    purse = BigIntegerField(null=True)
    insurance = BigIntegerField(null=True)
    profit = BigIntegerField(null=True)
    spot = IntegerField(default=1)
    method = TextField(null=True)
    bet_cost = FloatField(default=0)
    side_stakes = TextField(default="")
    side_profit = BigIntegerField(default=0)

    class Meta:
        table_name = "seats"
        primary_key = CompositeKey("round", "seat")
        without_rowid = True


class InputRow(Row):
    """One card or move of a round."""

    round = ForeignKeyField(RoundRow, on_delete="CASCADE", index=False)
    number = IntegerField()
    card = TextField(null=True)
    move = TextField(null=True)
    hinted = BooleanField(default=False)
    shoe = ForeignKeyField(ShoeRow)
    shoe_gone = IntegerField()

    class Meta:
        table_name = "inputs"
        primary_key = CompositeKey("round", "number")
        without_rowid = True


class HandRow(Row):
    round = ForeignKeyField(RoundRow, on_delete="CASCADE", index=False)
    seat = IntegerField()
    number = IntegerField()
    cards = TextField()
    total = IntegerField()
    bet = BigIntegerField()
    outcome = TextField()
    profit = BigIntegerField()

    class Meta:
        table_name = "hands"
        primary_key = CompositeKey("round", "seat", "number")
        without_rowid = True


class ScoreRow(Row):
    """One player's totals for a round, which the statistics sum."""

    round_id: int

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    round = ForeignKeyField(RoundRow, on_delete="CASCADE")
    table = ForeignKeyField(TableRow, index=False)
    profit = BigIntegerField()
    purse = BigIntegerField(null=True)
    wins = IntegerField()
    losses = IntegerField()
    pushes = IntegerField()
    blackjacks = IntegerField()
    decisions = IntegerField(default=0)
    mistakes = IntegerField(default=0)
    hinted = IntegerField(default=0)
    cost = FloatField(default=0)
    edge = FloatField(default=0)
    counting = FloatField(default=0)
    side_edge = FloatField(default=0)

    class Meta:
        table_name = "scores"
        primary_key = CompositeKey("player", "round")
        without_rowid = True


class DecisionRow(Row):
    """A graded move."""

    round = ForeignKeyField(RoundRow, on_delete="CASCADE", index=False)
    number = IntegerField()
    seat = IntegerField()
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow, index=False)
    section = TextField()
    row = IntegerField()
    up = IntegerField()
    move = TextField()
    best = TextField()
    cost = FloatField()
    hinted = BooleanField()
    close_call = BooleanField(default=False)
    by_index = BooleanField(default=False)

    class Meta:
        table_name = "decisions"
        primary_key = CompositeKey("round", "number")
        without_rowid = True


class DealtRow(Row):
    """The cards dealt at a table in one hour, and those that were due."""

    hour = IntegerField()
    table = ForeignKeyField(TableRow, index=False)
    seen = TextField()
    expected = TextField()

    class Meta:
        table_name = "dealt"
        primary_key = CompositeKey("hour", "table")
        without_rowid = True


class MatchRow(Row):
    """A game night or a visit to a venue, under way or ended."""

    id = AutoField()
    table = ForeignKeyField(TableRow, unique=True)
    came_from = ForeignKeyField(TableRow, index=False, backref="matches_after")
    rounds = IntegerField()
    played = IntegerField(default=0)
    ended = BooleanField(default=False)
    started_at = TextField(default=now)
    stakes_rise = BooleanField(default=True)
    withdrawn_awards = TextField(default="")
    """These awards, separated by spaces, were held by players who have been erased."""
    bet_hints = IntegerField(default=0)

    class Meta:
        table_name = "nights"
        name = "nightrow"  # the stored index is named after this


class EntrantRow(Row):
    """A player who has played in a match, with their chips after each round."""

    id = AutoField()
    match = ForeignKeyField(MatchRow, column_name="night_id")
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    joined_after = IntegerField()
    stacks = TextField()
    rank = IntegerField(null=True)
    won = BooleanField(default=False)
    lifelines = BigIntegerField(default=0)

    class Meta:
        table_name = "entrants"


class StarRow(Row):
    """A star that a person has earned at a venue, and the visit that first earned it."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    venue = IntegerField()
    star = TextField()
    match = ForeignKeyField(MatchRow, column_name="night_id", index=False)

    class Meta:
        table_name = "stars"
        primary_key = CompositeKey("player", "venue", "star")
        without_rowid = True


SAME_SEAT = (HandRow.round == SeatRow.round) & (HandRow.seat == SeatRow.seat)
UNAIDED_MISTAKE = "move != best AND NOT hinted"
"""A query can use the index of mistakes only if it has these very terms."""
INDEXES = (
    "CREATE INDEX rounds_by_hour ON rounds (hour)",
    "CREATE INDEX rounds_ungraded ON rounds (id) WHERE edge IS NULL",
    f"CREATE INDEX mistakes_by_player ON decisions (player_id, round_id) WHERE {UNAIDED_MISTAKE}",
    "CREATE INDEX counted_scores ON scores (player_id, round_id) WHERE counting != 0",
)


def unfinished_row() -> RoundRow | None:
    """Return the newest round if it is unfinished. No other can be, since none begins until the last ends."""
    with reading():
        row: RoundRow | None = RoundRow.select().order_by(RoundRow.id.desc()).first()
    return row if row and row.played_at is None else None
