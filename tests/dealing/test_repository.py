"""The repository with its built-in server."""

import sqlite3
from collections import Counter
from contextlib import closing

from blackjack_qt.dealing.errors import DealingErrorKind
from blackjack_qt.dealing.server import shoe_file
from blackjack_qt.dealing.source import BUILT_IN, PRACTICE_SHOE, CardSource
from blackjack_qt.game.cards import DECK
from tests.card_servers import ScriptedServer
from tests.dealing.support import fails_with, run_python

LAZY_IMPORTS = """
import pathlib, sys
from blackjack_qt.dealing.client.repository import CardRepository
CardRepository(pathlib.Path(sys.argv[1]))
print(*{"requests", "urllib3", "waitress", "peewee", "PySide6"} & set(sys.modules), end="")
"""
EXIT_WHILE_WAITING = """
import pathlib, sys, threading
from blackjack_qt.dealing.errors import DealingError
from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.dealing.source import CardSource
repository = CardRepository(pathlib.Path(sys.argv[1]), deadline=3600)
repository.warm_up()
threading.Timer(0.2, repository.close).start()
try:
    repository.draw(CardSource(sys.argv[2]), "1")
except DealingError as error:
    print(error, end="")
"""


def test_a_deck_is_dealt_once_and_is_then_empty(repository):
    shoe = repository.new_shoe(BUILT_IN, 1)
    assert Counter(repository.draw(BUILT_IN, shoe) for _ in DECK) == Counter(DECK)
    with fails_with(DealingErrorKind.SHOE_EMPTY):
        repository.draw(BUILT_IN, shoe)


def test_a_shoe_can_be_taken_over_with_one_card_left(repository):
    last, *dealt = DECK * 8
    shoe = repository.new_shoe(BUILT_IN, 8, dealt)
    assert repository.draw(BUILT_IN, shoe) == last
    with fails_with(DealingErrorKind.SHOE_EMPTY):
        repository.draw(BUILT_IN, shoe)


def test_the_practice_shoe_deals_the_six_of_hearts(repository):
    assert {repository.draw(BUILT_IN, PRACTICE_SHOE).code for _ in range(5)} == {"6H"}


def test_a_remote_source_leaves_the_built_in_server_alone(repository, tmp_path):
    with ScriptedServer("AS") as server:
        source = CardSource(server.address)
        assert repository.draw(source, repository.new_shoe(source, 2)).code == "AS"
    assert list(tmp_path.iterdir()) == []


def test_a_server_that_cannot_start_is_reported_and_tried_again(open_repository, tmp_path):
    obstacle = tmp_path / "data"
    obstacle.touch()
    repository = open_repository(obstacle)
    repository.warm_up()
    with fails_with(DealingErrorKind.BUILT_IN_FAILED):
        repository.new_shoe(BUILT_IN, 7)
    obstacle.unlink()
    assert repository.new_shoe(BUILT_IN, 7)


def test_a_server_that_cannot_store_is_reported_and_recovers(repository, tmp_path, monkeypatch):
    monkeypatch.setattr(shoe_file, "BUSY_SECONDS", 0)
    shoe = repository.new_shoe(BUILT_IN, 1, DECK[1:])
    with closing(sqlite3.connect(tmp_path / shoe_file.FILE_NAME)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        with fails_with(DealingErrorKind.BUILT_IN_FAILED, "500"):
            repository.draw(BUILT_IN, shoe)
    assert repository.draw(BUILT_IN, shoe) == DECK[0]


def test_warming_up_after_closing_starts_nothing(repository, tmp_path):
    repository.close()
    repository.warm_up()
    assert list(tmp_path.iterdir()) == []


def test_the_slow_libraries_are_not_imported_at_start_up(tmp_path):
    result = run_python(LAZY_IMPORTS, tmp_path)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_process_exits_while_a_server_still_holds_a_request(tmp_path):
    with ScriptedServer() as server:
        server.faults[1] = "drip headers"
        result = run_python(EXIT_WHILE_WAITING, tmp_path, server.address)
    assert (result.returncode, result.stdout) == (0, "closed")
