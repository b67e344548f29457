"""A server's shoes: shuffled once, then dealt in order."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random, SystemRandom
from sqlite3 import Connection

from blackjack_qt.dealing.server.shoe_file import ShoeFile
from blackjack_qt.game.cards import DECK, Card

# More than one new shoe for every second of a day, so a single table can never run out of room.
MOST_SHOES = 100_000
IDLE_SECONDS = 24 * 60 * 60
LARGEST_ID = 2**31 - 1  # some clients read an id as a 32-bit integer; stored ones may be larger
PLACES = {card: place for place, card in enumerate(DECK)}


class UnknownShoeError(Exception):
    """No shoe has this id."""


class EmptyShoeError(Exception):
    """The shoe has no card left."""


class NoRoomError(Exception):
    """The server is full, and no shoe is idle enough to evict."""


class ShoeStore:
    """Makes shoes and deals from them, saving each card first."""

    def __init__(
        self,
        data_dir: Path,
        *,
        randomness: Random | None = None,
        clock: Callable[[], float] = time.time,
        capacity: int = MOST_SHOES,
    ) -> None:
        self._file = ShoeFile(data_dir)
        self._randomness = randomness or SystemRandom()
        self._clock = clock
        self._capacity = capacity

    def add(self, cards: Iterable[Card]) -> int:
        order = shuffled(cards, self._randomness)
        return self._file.transact(lambda database: self._insert(database, order))

    def draw(self, shoe_id: int) -> Card:
        return self._file.transact(lambda database: self._take_card(database, shoe_id))

    def close(self) -> None:
        self._file.close()

    def _insert(self, database: Connection, order: list[Card]) -> int:
        shoe_id = self._unused_id(database)  # first, so that it is not that of the shoe evicted for it
        self._make_room(database)
        database.execute(
            "INSERT INTO shoe (id, cards, used_at) VALUES (?, ?, ?)",
            (shoe_id, bytes(PLACES[card] for card in order), self._clock()),
        )
        return shoe_id

    def _unused_id(self, database: Connection) -> int:
        """Pick an id at random, since whoever knows a shoe's id can draw its cards."""
        while True:
            shoe_id = self._randomness.randint(1, LARGEST_ID)  # 0 is the practice shoe
            if not database.execute("SELECT 1 FROM shoe WHERE id = ?", (shoe_id,)).fetchone():
                return shoe_id

    def _make_room(self, database: Connection) -> None:
        (stored,) = database.execute("SELECT count(*) FROM shoe").fetchone()
        if stored < self._capacity:
            return
        evicted = database.execute(
            "DELETE FROM shoe WHERE id = (SELECT id FROM shoe WHERE used_at <= ? ORDER BY used_at LIMIT 1)",
            (self._clock() - IDLE_SECONDS,),
        )
        if not evicted.rowcount:
            raise NoRoomError

    def _take_card(self, database: Connection, shoe_id: int) -> Card:
        row = database.execute(
            "SELECT CAST(substr(cards, dealt + 1, 1) AS BLOB) FROM shoe WHERE id = ?", (shoe_id,)
        ).fetchone()
        if row is None:
            raise UnknownShoeError
        database.execute(
            "UPDATE shoe SET dealt = dealt + 1, used_at = ? WHERE id = ?", (self._clock(), shoe_id)
        )
        return _stored_card(row[0])


def shuffled(cards: Iterable[Card], randomness: Random) -> list[Card]:
    order = list(cards)
    randomness.shuffle(order)
    return order


def _stored_card(stored: bytes | None) -> Card:
    if not stored:
        raise EmptyShoeError
    if stored[0] >= len(DECK):
        raise UnknownShoeError  # SQLite does not notice damage inside a value
    return DECK[stored[0]]
