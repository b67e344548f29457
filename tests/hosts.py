"""Playing saved rounds with no window and no network, and making the disk misbehave."""

import sqlite3
from contextlib import closing, contextmanager

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import CardSource
from blackjack_qt.game.cards import Card
from blackjack_qt.game.moves import Move
from blackjack_qt.services.coach import grading
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.storage import files
from blackjack_qt.storage.connection import close_database, open_database
from blackjack_qt.storage.queries import purses, tables
from blackjack_qt.storage.queries.statistics import Scope, leaderboard

REMOTE = CardSource("http://cards.invalid")
WIN = "10S 10H KS 8H stand"
LOSS = "10S 10H 7S 9H stand"


class Stack:
    """A card repository that deals `cards` in order. The name of a fault among them is raised instead."""

    def __init__(self, script=""):
        self.cards = script.split()
        self.shoes = []
        self.drawn_from = []

    def new_shoe(self, source, decks, without=()):
        self.shoes.append((source, decks, tuple(without)))
        return str(len(self.shoes))

    def draw(self, source, shoe_id):
        self.drawn_from.append((source, shoe_id))
        word = self.cards.pop(0)
        if word in DealingErrorKind.__members__:
            raise DealingError(DealingErrorKind[word])
        return Card.from_code(word)


def sit(table_name, *names):
    return lobby.enter(tables.find_table(table_name), names).table


def begin(table, cards, bet=10, source=REMOTE):
    return LiveRound.begin(
        table, {seated.player: bet for seated in purses.seated_players(table)}, source, cards
    )


def play(table, script, bet=10, source=REMOTE, stack=None):
    """The steps of a round, from one line of cards, faults and moves."""
    stack = stack or Stack()
    stack.cards += [word for word in script.split() if not word.islower()]
    live = begin(table, stack, bet, source)
    steps = list(live.advance())
    for move in filter(str.islower, script.split()):
        steps += live.play(Move(move))
    return steps


def chips(table):
    return [seated.balance / 10 for seated in purses.seated_players(table)]


def reopen(data_dir):
    close_database()
    open_database(data_dir)


def sql(data_dir, script):
    """Change the database as another program would."""
    with closing(sqlite3.connect(data_dir / files.DATABASE)) as other:
        other.executescript(script)


def query(data_dir, text):
    with closing(sqlite3.connect(data_dir / files.DATABASE)) as other:
        return other.execute(text).fetchall()


@contextmanager
def locked(data_dir):
    with closing(sqlite3.connect(data_dir / files.DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full_at(data_dir, event, execute):
    """SQLite runs out of pages at an event such as `UPDATE ON purses`, in the middle of a transaction.

    The limit belongs to a connection, so `execute` must run its SQL on the one that is under test.
    """
    grow = "INSERT INTO ballast VALUES (zeroblob(1000000))"
    sql(data_dir, f"CREATE TABLE ballast (stuff); CREATE TRIGGER fill AFTER {event} BEGIN {grow}; END")
    execute(f"PRAGMA max_page_count = {query(data_dir, 'PRAGMA page_count')[0][0] + 50}")
    yield
    execute("PRAGMA max_page_count = 1000000")
    sql(data_dir, "DROP TRIGGER fill; DROP TABLE ballast")


def player_totals(table_id=None):
    return [totals for _, totals in leaderboard(Scope(table=table_id))]


def grade_all():
    """Returns how many rounds were waiting."""
    graded = [0]
    while number := grading.grade_next_round(graded[-1]):
        graded.append(number)
    return len(graded) - 1
