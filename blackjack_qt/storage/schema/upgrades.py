"""The steps from each released version of the schema to the next. They use SQL, since the models move on."""

import json
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from blackjack_qt.game.faces import ANIMALS, COLOURS, PEOPLE, animal_look
from blackjack_qt.game.rivals import RIVAL_NAMES, Rival
from blackjack_qt.game.rules import TABLES
from blackjack_qt.game.tables import NAMESAKE_SUFFIX, PARTY_TABLE, WORLD_TABLES
from blackjack_qt.storage import files
from blackjack_qt.storage.queries.tables import write_rules
from blackjack_qt.storage.settings import read_settings_file
from blackjack_qt.storage.transactions import database

VERSION_2 = """
    ALTER TABLE tables ADD COLUMN origin INTEGER;
    CREATE TABLE nights (id INTEGER NOT NULL PRIMARY KEY, table_id INTEGER NOT NULL REFERENCES tables (id),
        came_from_id INTEGER NOT NULL REFERENCES tables (id), rounds INTEGER NOT NULL,
        played INTEGER NOT NULL, ended INTEGER NOT NULL, started_at TEXT NOT NULL);
    CREATE UNIQUE INDEX nightrow_table_id ON nights (table_id);
    CREATE TABLE entrants (id INTEGER NOT NULL PRIMARY KEY,
        night_id INTEGER NOT NULL REFERENCES nights (id),
        player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        joined_after INTEGER NOT NULL, stacks TEXT NOT NULL, rank INTEGER, won INTEGER NOT NULL);
    CREATE INDEX entrantrow_night_id ON entrants (night_id);
    CREATE INDEX entrantrow_player_id ON entrants (player_id);
    CREATE TABLE index_sets (player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        table_id INTEGER NOT NULL REFERENCES tables (id), system TEXT NOT NULL, number INTEGER NOT NULL,
        PRIMARY KEY (player_id, table_id, system)) WITHOUT ROWID;
    CREATE TABLE book_indices (player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        table_id INTEGER NOT NULL REFERENCES tables (id), system TEXT NOT NULL, section TEXT NOT NULL,
        "row" INTEGER NOT NULL, up INTEGER NOT NULL, question TEXT NOT NULL, true_count INTEGER NOT NULL,
        PRIMARY KEY (player_id, table_id, system, section, "row", up, question)) WITHOUT ROWID;
    CREATE TABLE plans (player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        table_id INTEGER NOT NULL REFERENCES tables (id), bets TEXT NOT NULL, bankroll INTEGER NOT NULL,
        rounds_an_hour INTEGER NOT NULL, trip_hours INTEGER NOT NULL, others INTEGER NOT NULL,
        spread INTEGER NOT NULL, risk_percent INTEGER NOT NULL,
        PRIMARY KEY (player_id, table_id)) WITHOUT ROWID;
    ALTER TABLE players ADD COLUMN kind TEXT NOT NULL DEFAULT 'person';
    ALTER TABLE seats ADD COLUMN spot INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE purses ADD COLUMN other_bets TEXT NOT NULL DEFAULT '';
    CREATE TABLE daily_answers (player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        day TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, cost INTEGER NOT NULL,
        PRIMARY KEY (player_id, day, number)) WITHOUT ROWID;
    CREATE TABLE badges (player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        badge TEXT NOT NULL, announced INTEGER NOT NULL, PRIMARY KEY (player_id, badge)) WITHOUT ROWID;
    CREATE TABLE runs (player_id INTEGER NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
        last_round INTEGER NOT NULL, present TEXT NOT NULL, longest TEXT NOT NULL);
    ALTER TABLE decisions ADD COLUMN close_call INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE skills ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
    -- Only a miss leads to these levels.
    UPDATE skills SET missed = 1 WHERE level < 2;
"""
VERSION_3 = """
    ALTER TABLE seats ADD COLUMN method TEXT;
    ALTER TABLE seats ADD COLUMN bet_cost REAL NOT NULL DEFAULT 0;
    ALTER TABLE scores ADD COLUMN counting REAL NOT NULL DEFAULT 0;
    ALTER TABLE decisions ADD COLUMN by_index INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX counted_scores ON scores (player_id, round_id) WHERE counting != 0;
    CREATE TABLE exams (id INTEGER NOT NULL PRIMARY KEY,
        player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        table_id INTEGER NOT NULL REFERENCES tables (id), rules TEXT NOT NULL, method TEXT NOT NULL,
        others INTEGER NOT NULL, cards TEXT NOT NULL, high_counts INTEGER NOT NULL, entries TEXT NOT NULL,
        share REAL, passed INTEGER NOT NULL, started_at TEXT NOT NULL);
    CREATE INDEX examrow_player_id ON exams (player_id);
    CREATE TABLE index_skills (player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        table_id INTEGER NOT NULL REFERENCES tables (id), system TEXT NOT NULL, section TEXT NOT NULL,
        "row" INTEGER NOT NULL, up INTEGER NOT NULL, question TEXT NOT NULL, below INTEGER NOT NULL,
        true_count INTEGER NOT NULL, level INTEGER NOT NULL, asked INTEGER NOT NULL,
        PRIMARY KEY (player_id, table_id, system, section, "row", up, question, below)) WITHOUT ROWID;
"""
VERSION_4 = """
    CREATE TABLE identity (number INTEGER NOT NULL PRIMARY KEY);
    INSERT INTO identity VALUES (random());
    -- Without these, SQLite reads both tables whole to check the foreign keys of each shoe that is deleted.
    CREATE INDEX roundrow_shoe_id ON rounds (shoe_id);
    CREATE INDEX inputrow_shoe_id ON inputs (shoe_id);
    ALTER TABLE players ADD COLUMN count_system TEXT NOT NULL DEFAULT 'hi_lo';
    ALTER TABLE players ADD COLUMN count_rounding TEXT NOT NULL DEFAULT 'floor';
    ALTER TABLE players ADD COLUMN face TEXT NOT NULL DEFAULT 'pirate';
    ALTER TABLE players ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE plans ADD COLUMN leaving_steps INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE plans ADD COLUMN has_own_bankroll INTEGER NOT NULL DEFAULT 1;
    -- The one bet for all negative counts becomes three, and a plan that sits out gets somebody to watch.
    UPDATE plans SET bets = substr(bets, 1, instr(bets, ' ')) || substr(bets, 1, instr(bets, ' ')) || bets;
    UPDATE plans SET others = 1 WHERE others = 0 AND instr(' ' || bets || ' ', ' 0 ');
    -- A number that was chosen earlier still means that many of the best plays at flat bets.
    ALTER TABLE index_sets ADD COLUMN named TEXT NOT NULL DEFAULT '';
    ALTER TABLE index_sets ADD COLUMN ranking TEXT DEFAULT 'flat';
    ALTER TABLE index_sets ADD COLUMN splits_tens INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE exams ADD COLUMN one_shoe INTEGER NOT NULL DEFAULT 0;
    UPDATE exams SET one_shoe = 1;
    ALTER TABLE exams ADD COLUMN timed_answers INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE exams ADD COLUMN late_answers INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE exams ADD COLUMN ended_early INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE nights ADD COLUMN stakes_rise INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE entrants ADD COLUMN lifelines INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE nights ADD COLUMN withdrawn_awards TEXT NOT NULL DEFAULT '';
    ALTER TABLE purses ADD COLUMN side_stakes TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD COLUMN side_stakes TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD COLUMN side_profit INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE scores ADD COLUMN side_edge REAL NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN venue INTEGER;
    ALTER TABLE nights ADD COLUMN bet_hints INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE stars (player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
        venue INTEGER NOT NULL, star TEXT NOT NULL, night_id INTEGER NOT NULL REFERENCES nights (id),
        PRIMARY KEY (player_id, venue, star)) WITHOUT ROWID;
"""
COUNT_SETTINGS_OF_VERSION_3 = {
    "count_system": ("hi_lo", "hi_opt_ii", "omega_ii", "zen"),
    "count_rounding": ("floor", "truncate", "round"),
}
"""settings.json could hold these values. The names are in the order of a stored method."""
DRILLS_BY_SYSTEM = """
    UPDATE drills SET variant = CAST(variant AS INTEGER) || (
        SELECT replace(' ' || count_system, ' hi_lo', '') FROM players WHERE id = player_id)
    WHERE drill IN ('bets', 'indices')"""
"""These drills were filed by table. Version 4 adds the system to the table's id, unless it is Hi-Lo."""
METHODS_OLDEST_FIRST = """
    SELECT player_id, method, julianday(started_at) AS moment
    FROM (SELECT player_id, method, max(round_id) AS last FROM seats WHERE method NOT NULL GROUP BY player_id)
    JOIN rounds ON rounds.id = last
    UNION ALL SELECT player_id, method, julianday(started_at) FROM exams
    ORDER BY moment"""


def to_version_2() -> None:
    _execute(VERSION_2)
    for name in WORLD_TABLES:
        _add_standard_table(name)


def to_version_3() -> None:
    _execute(VERSION_3)


def to_version_4() -> None:
    _execute(VERSION_4)
    _add_standard_table(PARTY_TABLE)
    _give_players_their_looks()
    for number, rival in enumerate(Rival, start=1):
        database.execute_sql(
            "UPDATE players SET name = ? WHERE key = ?", [RIVAL_NAMES[rival], f"computer {number}"]
        )
    give_players_their_count_settings(
        read_settings_file(Path(database.database).with_name(files.SETTINGS)) or {}
    )


def _execute(script: str) -> None:
    """Run a script a statement at a time, since `executescript` would commit the step's transaction."""
    for statement in script.split(";"):
        database.execute_sql(statement)


def _give_players_their_looks() -> None:
    """Give everyone a different face. People keep the colour that their id gave them before version 4."""
    people = database.execute_sql("SELECT id, key FROM players WHERE kind = 'person' ORDER BY id").fetchall()
    looks = {key: (face, (player - 1) % COLOURS) for (player, key), face in zip(people, cycle(PEOPLE))}
    looks |= {f"computer {number}": animal_look(animal) for number, animal in enumerate(ANIMALS, start=1)}
    for key, look in looks.items():
        database.execute_sql("UPDATE players SET face = ?, colour = ? WHERE key = ?", [*look, key])


def give_players_their_count_settings(in_file: dict[str, object]) -> None:
    """Give each player the counting system and the rounding that everyone shared before version 4.

    Where the settings file does not say, a player gets what last graded them or else what last graded anyone.
    """
    recorded = _recorded_count_settings()
    by_player, latest = dict(recorded), recorded[-1][1] if recorded else {}
    for (player,) in database.execute_sql("SELECT id FROM players WHERE kind = 'person'").fetchall():
        used = by_player.get(player, latest) | in_file
        for column, values in COUNT_SETTINGS_OF_VERSION_3.items():
            if used.get(column) in values:
                database.execute_sql(f"UPDATE players SET {column} = ? WHERE id = ?", [used[column], player])
    database.execute_sql(DRILLS_BY_SYSTEM)


def _recorded_count_settings() -> list[tuple[int, dict[str, object]]]:
    """Return the player and the settings of each exam and of each counter's last round, oldest first."""
    recorded = []
    for player, method, _ in database.execute_sql(METHODS_OLDEST_FIRST):
        with suppress(ValueError, TypeError):  # one damaged method must not keep the whole game shut
            settings = zip(COUNT_SETTINGS_OF_VERSION_3, json.loads(method), strict=False)
            recorded.append((player, dict(settings)))
    return recorded


def _add_standard_table(name: str) -> None:
    """A custom table keeps its name. A deleted one keeps it too, for its rounds, but gives up its key."""
    database.execute_sql(
        "UPDATE tables SET key = 'retired' || char(9) || id WHERE key = ? AND retired", [name]
    )
    is_taken = database.execute_sql("SELECT 1 FROM tables WHERE key = ?", [name]).fetchone()
    free_name = name + NAMESAKE_SUFFIX if is_taken else name
    database.execute_sql(
        "INSERT INTO tables (name, key, rules, custom, practice, retired, chosen)"
        " VALUES (?, ?, ?, 0, 0, 0, 0)",
        [free_name, free_name, write_rules(TABLES[name])],
    )
