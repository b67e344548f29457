"""The answers to Today's ten. They are filed under the day of their hands, never under the clock's time."""

from collections import defaultdict
from datetime import date

from peewee import fn

from blackjack_qt.game.moves import Move
from blackjack_qt.storage.schema.learning_models import DailyAnswerRow
from blackjack_qt.storage.transactions import database, reading, writing
from blackjack_qt.training.daily import Answer


def save_answer(player: int, day: date, number: int, answer: Answer) -> None:
    """Save an answer, unless that hand already has one."""
    with writing():
        row = DailyAnswerRow.insert(player=player, day=day.isoformat(), number=number, **answer._asdict())
        row.on_conflict_ignore().execute()


def answers_on(day: date) -> dict[int, list[Answer]]:
    """Return each player's answers on a day, in the order of the hands."""
    found = defaultdict(list)
    with reading():
        for row in DailyAnswerRow.select().filter(day=day.isoformat()).order_by(DailyAnswerRow.number):
            found[row.player_id].append(Answer(Move(row.move), row.cost))
    return dict(found)


def days_played(player: int) -> dict[date, int]:
    """Return the number of hands that a player answered on each day that they played."""
    with reading():
        days = DailyAnswerRow.select(DailyAnswerRow.day, fn.COUNT()).filter(player=player)
        counts = database.execute(days.group_by(DailyAnswerRow.day))
        return {date.fromisoformat(day): count for day, count in counts}
