"""The database's tables; docs/data.md describes them. Money is in tenths of a chip."""

from collections.abc import Iterator
from contextlib import contextmanager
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
    SqliteDatabase,
    TextField,
)
from playhouse.sqlite_ext import AutoIncrementField

from blackjack_qt.storage.failures import disk_errors

database = SqliteDatabase(None)


@contextmanager
def writing() -> Iterator[None]:
    """One durable transaction: all of it is saved, or none."""
    with disk_errors(), database.atomic("IMMEDIATE"):
        yield


@contextmanager
def reading() -> Iterator[None]:
    """One consistent view, whatever another thread commits meanwhile."""
    with disk_errors(), database.atomic():
        yield


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Row(Model):
    class Meta:
        database = database


class PlayerRow(Row):
    id = AutoIncrementField()
    name = TextField()
    key = TextField(unique=True)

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

    class Meta:
        table_name = "tables"


class PurseRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow)
    balance = BigIntegerField(default=0)
    last_bet = BigIntegerField(null=True)
    seat = IntegerField(null=True)
    sitting_out = BooleanField(default=False)

    class Meta:
        table_name = "purses"
        primary_key = CompositeKey("player", "table")


class FundingRow(Row):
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
    id = AutoIncrementField()
    table = ForeignKeyField(TableRow)
    rules = TextField()
    shoe = ForeignKeyField(ShoeRow, index=False)
    shoe_gone = IntegerField()
    started_at = TextField(default=now)
    played_at = TextField(null=True)
    dealer_cards = TextField(null=True)
    dealer_total = IntegerField(null=True)

    class Meta:
        table_name = "rounds"


class SeatRow(Row):
    round = ForeignKeyField(RoundRow, on_delete="CASCADE", index=False)
    seat = IntegerField()
    player = ForeignKeyField(PlayerRow, null=True, on_delete="SET NULL")
    bet = BigIntegerField()
    purse = BigIntegerField(null=True)
    insurance = BigIntegerField(null=True)
    profit = BigIntegerField(null=True)

    class Meta:
        table_name = "seats"
        primary_key = CompositeKey("round", "seat")
        without_rowid = True


class InputRow(Row):
    round = ForeignKeyField(RoundRow, on_delete="CASCADE", index=False)
    number = IntegerField()
    card = TextField(null=True)
    move = TextField(null=True)
    shoe = ForeignKeyField(ShoeRow, index=False)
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


class DecisionRow(Row):
    round = ForeignKeyField(RoundRow, on_delete="CASCADE", index=False)
    number = IntegerField()
    seat = IntegerField()
    hinted = BooleanField(default=False)
    yardstick = TextField(null=True)
    best = TextField(null=True)
    cost = FloatField(null=True)

    class Meta:
        table_name = "decisions"
        primary_key = CompositeKey("round", "number")
        without_rowid = True


ROWS = (PlayerRow, TableRow, PurseRow, FundingRow, ShoeRow, RoundRow, SeatRow, InputRow, HandRow, DecisionRow)


def unfinished_row() -> RoundRow | None:
    """Only the newest round can be unfinished, since none begins until the last has ended."""
    with reading():
        row: RoundRow | None = RoundRow.select().order_by(RoundRow.id.desc()).first()
    return row if row and row.played_at is None else None
