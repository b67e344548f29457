"""The steps from each released version of the schema to the next. They use SQL, since the models move on."""

from blackjack_qt.storage.models import database

SEATS_OF_VERSION_2 = (
    "ALTER TABLE players ADD COLUMN kind TEXT NOT NULL DEFAULT 'person'",
    "ALTER TABLE seats ADD COLUMN spot INTEGER NOT NULL DEFAULT 1",
)


def to_version_2() -> None:
    for statement in SEATS_OF_VERSION_2:
        database.execute_sql(statement)
