"""The steps from each released version of the schema to the next. They use SQL, since the models move on."""

from blackjack_qt.storage.models import database

SEATS_OF_VERSION_2 = (
    "ALTER TABLE players ADD COLUMN kind TEXT NOT NULL DEFAULT 'person'",
    "ALTER TABLE seats ADD COLUMN spot INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE purses ADD COLUMN other_bets TEXT NOT NULL DEFAULT ''",
)
NIGHTS_OF_VERSION_2 = (
    "ALTER TABLE tables ADD COLUMN origin INTEGER",
    """CREATE TABLE nights (id INTEGER NOT NULL PRIMARY KEY, table_id INTEGER NOT NULL REFERENCES tables (id),
        came_from_id INTEGER NOT NULL REFERENCES tables (id), rounds INTEGER NOT NULL,
        played INTEGER NOT NULL, ended INTEGER NOT NULL, started_at TEXT NOT NULL)""",
    "CREATE UNIQUE INDEX nightrow_table_id ON nights (table_id)",
    """CREATE TABLE entrants (id INTEGER NOT NULL PRIMARY KEY,
        night_id INTEGER NOT NULL REFERENCES nights (id),
        player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        joined_after INTEGER NOT NULL, stacks TEXT NOT NULL, rank INTEGER, won INTEGER NOT NULL)""",
    "CREATE INDEX entrantrow_night_id ON entrants (night_id)",
    "CREATE INDEX entrantrow_player_id ON entrants (player_id)",
)


def to_version_2() -> None:
    for statement in NIGHTS_OF_VERSION_2:
        database.execute_sql(statement)
    for statement in SEATS_OF_VERSION_2:
        database.execute_sql(statement)
