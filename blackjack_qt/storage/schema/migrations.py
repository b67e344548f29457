"""The schema's version, and the steps from each released version to the next."""

from collections.abc import Callable

from peewee import fn

from blackjack_qt.storage.inspection import APPLICATION_ID
from blackjack_qt.storage.queries.tables import create_standard_tables
from blackjack_qt.storage.schema import learning_models  # noqa: F401 (so that `create` finds its tables)
from blackjack_qt.storage.schema.models import INDEXES, IdentityRow, Row
from blackjack_qt.storage.schema.upgrades import to_version_2, to_version_3, to_version_4
from blackjack_qt.storage.transactions import database, writing

UPGRADES: list[Callable[[], None]] = [to_version_2, to_version_3, to_version_4]
"""The first takes version 1 to version 2, and so on."""


def latest_version() -> int:
    return len(UPGRADES) + 1


def create() -> None:
    with writing():
        database.create_tables(Row.__subclasses__())
        for index in INDEXES:
            database.execute_sql(index)
        create_standard_tables()
        IdentityRow.insert(number=fn.random()).execute()
        database.pragma("application_id", APPLICATION_ID)
        database.pragma("user_version", latest_version())


def upgrade(version: int) -> None:
    # With foreign keys on, rebuilding a table would delete its children.
    database.pragma("foreign_keys", "off")
    try:
        for reached, step in enumerate(UPGRADES[version - 1 :], start=version + 1):
            _take_step(step, reached)
    finally:
        database.pragma("foreign_keys", "on")


def _take_step(step: Callable[[], None], reached: int) -> None:
    with writing():
        step()
        if database.execute_sql("PRAGMA foreign_key_check").fetchone():
            raise RuntimeError(f"the upgrade to version {reached} broke a reference")
        database.pragma("user_version", reached)
