"""Each player's progress in the drills. None of it touches a purse."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from peewee import SQL, fn

from blackjack_qt.storage.schema.learning_models import DrillRow, SkillRow
from blackjack_qt.storage.schema.models import UNAIDED_MISTAKE, DecisionRow
from blackjack_qt.storage.transactions import reading, writing
from blackjack_qt.training.records import STRATEGY_DRILLS, Drill, DrillResult, Habit


class DrillKey(NamedTuple):
    """A player and a variant of a drill, whose results can be compared with each other."""

    player: int
    drill: Drill
    variant: str = ""
    """A variant names what a drill depends on: the table's id, the system, or the cards at a time."""


class SavedSkill(NamedTuple):
    """A player's level in one cell of a table's chart."""

    section: str
    row: int
    up: int
    best: str
    """This was the chart's move when it was asked; a change of rules may change it."""
    level: int
    asked: int
    missed: bool = False
    """This is true if the cell has ever been missed in a drill."""


def skills(player: int, table: int) -> list[SavedSkill]:
    with reading():
        rows = SkillRow.select().filter(player=player, table=table)
        return [
            SavedSkill(row.section, row.row, row.up, row.best, row.level, row.asked, row.missed)
            for row in rows
        ]


def save_skill(player: int, table: int, skill: SavedSkill) -> None:
    with writing():
        SkillRow.replace(player=player, table=table, **skill._asdict()).execute()


def unlearn(player: int, table: int, section: str, row: int, up: int) -> None:
    """Bring a hand that was missed in real play back into the drills, however well it was known."""
    with writing():
        cell = (SkillRow.section == section, SkillRow.row == row, SkillRow.up == up)
        SkillRow.update(level=0).where(SkillRow.player == player, SkillRow.table == table, *cell).execute()


def was_by_index(player: int, habit: Habit) -> bool:
    """Say whether a counter's index made this habit a mistake the last time."""
    kind = {name: getattr(habit, name) for name in ("table", "section", "row", "up", "move", "best")}
    with reading():
        unaided = DecisionRow.select(DecisionRow.by_index).where(SQL(UNAIDED_MISTAKE))
        made = unaided.filter(player=player, **kind)
        return bool(made.order_by(DecisionRow.round.desc()).limit(1).scalar())


def save_result(key: DrillKey, result: DrillResult) -> None:
    with writing():
        DrillRow.create(**key._asdict(), **result._replace(error=ceil(result.error))._asdict())


def latest_results(player: int, drill: Drill, variants: Collection[str], number: int) -> list[DrillResult]:
    """Return the latest results of several variants together, the oldest first."""
    with reading():
        rows = DrillRow.select().filter(player=player, drill=drill).where(DrillRow.variant.in_(variants))
        latest = rows.order_by(DrillRow.id.desc()).limit(number)
        return [DrillResult(row.right, row.asked, row.error, row.seconds) for row in latest][::-1]


def has_counting_results() -> bool:
    """Say whether anyone has finished one of a counter's drills."""
    with reading():
        return bool(DrillRow.select().where(DrillRow.drill.not_in(STRATEGY_DRILLS)).exists())


def best_seconds(key: DrillKey) -> float | None:
    """Return the best time among the runs with no error."""
    with reading():
        fastest = DrillRow.select(fn.min(DrillRow.seconds)).filter(**key._asdict(), error=0)
        seconds: float | None = fastest.scalar()
    return seconds
