"""The tables of what a player has learnt, earned and planned; docs/data.md describes them."""

from peewee import AutoField, BooleanField, CompositeKey, FloatField, ForeignKeyField, IntegerField, TextField

from blackjack_qt.storage.schema.models import PlayerRow, Row, TableRow, now


class SkillRow(Row):
    """How well a player knows one cell of a table's chart."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow, index=False)
    section = TextField()
    row = IntegerField()
    up = IntegerField()
    best = TextField()
    level = IntegerField()
    asked = IntegerField()
    missed = BooleanField(default=False)

    class Meta:
        table_name = "skills"
        primary_key = CompositeKey("player", "table", "section", "row", "up")
        without_rowid = True


class DailyAnswerRow(Row):
    """A player's first try at one of a day's ten hands."""

    player_id: int

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    day = TextField()
    number = IntegerField()
    move = TextField()
    cost = IntegerField()

    class Meta:
        table_name = "daily_answers"
        primary_key = CompositeKey("player", "day", "number")
        without_rowid = True


class BadgeRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    badge = TextField()
    announced = BooleanField(default=False)

    class Meta:
        table_name = "badges"
        primary_key = CompositeKey("player", "badge")
        without_rowid = True


class RunsRow(Row):
    """A player's runs of right decisions up to a round, which spares reading every decision again."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", primary_key=True)
    last_round = IntegerField()
    present = TextField()
    longest = TextField()

    class Meta:
        table_name = "runs"


class PlanRow(Row):
    """A player's bet ramp at one table, and its settings. Its money is in whole chips."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow, index=False)
    bets = TextField()
    bankroll = IntegerField()
    rounds_an_hour = IntegerField()
    trip_hours = IntegerField()
    others = IntegerField()
    spread = IntegerField()
    risk_percent = IntegerField()
    leaving_steps = IntegerField(default=0)
    has_own_bankroll = BooleanField(default=True)
    """A plan without its own bankroll follows the one that is set in the table editor."""

    class Meta:
        table_name = "plans"
        primary_key = CompositeKey("player", "table")
        without_rowid = True


class DrillRow(Row):
    id = AutoField()
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    drill = TextField()
    variant = TextField()
    right = IntegerField()
    asked = IntegerField()
    error = IntegerField()
    seconds = FloatField(null=True)
    played_at = TextField(default=now)

    class Meta:
        table_name = "drills"


class IndexSetRow(Row):
    """A row says which index plays a player learns at a table with a counting system."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow, index=False)
    system = TextField()
    number = IntegerField()
    named = TextField(default="")
    ranking = TextField(null=True, default="flat")
    splits_tens = BooleanField(default=True)

    class Meta:
        table_name = "index_sets"
        primary_key = CompositeKey("player", "table", "system")
        without_rowid = True


class BookIndexRow(Row):
    """An index that a player has put in place of the derived one."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow, index=False)
    system = TextField()
    section = TextField()
    row = IntegerField()
    up = IntegerField()
    question = TextField()
    true_count = IntegerField()

    class Meta:
        table_name = "book_indices"
        primary_key = CompositeKey("player", "table", "system", "section", "row", "up", "question")
        without_rowid = True


class ExamRow(Row):
    """An exam has no share until it is finished."""

    id = AutoField()
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    table = ForeignKeyField(TableRow, index=False)
    rules = TextField()
    method = TextField()
    others = IntegerField()
    cards = TextField()
    high_counts = BooleanField()
    entries = TextField(default="[]")
    share = FloatField(null=True)
    passed = BooleanField(default=False)
    started_at = TextField(default=now)
    one_shoe = BooleanField(default=False)
    timed_answers = IntegerField(default=0)
    late_answers = IntegerField(default=0)
    ended_early = BooleanField(default=False)

    class Meta:
        table_name = "exams"


class IndexSkillRow(Row):
    """How well a player knows an index play, at its index or one below."""

    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", index=False)
    table = ForeignKeyField(TableRow, index=False)
    system = TextField()
    section = TextField()
    row = IntegerField()
    up = IntegerField()
    question = TextField()
    below = BooleanField()
    true_count = IntegerField()
    level = IntegerField()
    asked = IntegerField()

    class Meta:
        table_name = "index_skills"
        primary_key = CompositeKey("player", "table", "system", "section", "row", "up", "question", "below")
        without_rowid = True
