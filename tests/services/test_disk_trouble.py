"""A disk that fails leaves no half-settled round, and a retry saves the same card."""

from contextlib import contextmanager

import pytest

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.storage.transactions import database
from tests.audit import audit
from tests.hosts import Stack, begin, chips, disk_full_at, locked, sit


def full(data_dir):
    return disk_full_at(data_dir, "UPDATE ON rounds", database.execute_sql)  # the last write of a settlement


@contextmanager
def read_only(_data_dir):
    """Permissions do not stop root, but this gets the same error from SQLite."""
    database.pragma("query_only", "on")
    yield
    database.pragma("query_only", "off")


def locked_at_once(data_dir):
    database.pragma("busy_timeout", 0)
    return locked(data_dir)


TROUBLES = {
    StorageErrorKind.FULL: full,
    StorageErrorKind.READ_ONLY: read_only,
    StorageErrorKind.LOCKED: locked_at_once,
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_card_that_could_not_be_saved_is_the_one_that_a_retry_saves(data_dir, trouble):
    solo, stack = sit("solo"), Stack("10S 10H 6S 9H KD 5C")
    live = begin(solo, stack)
    list(live.advance())
    next(live.play(Move.HIT))
    before = audit(data_dir)
    with TROUBLES[trouble](data_dir):
        for _ in range(2):
            with pytest.raises(StorageError) as failure:
                list(live.advance())
            assert failure.value.kind is trouble
        assert audit(data_dir) == before
    assert list(live.advance())[-1].scene.hands[0].cards == read_cards("10S 6S KD")
    assert (stack.cards, chips(solo)) == (["5C"], [90])


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_move_that_could_not_be_saved_is_made_once(data_dir, trouble):
    solo = sit("solo")
    live = begin(solo, Stack("10S 10H KS 8H"))
    list(live.advance())
    with TROUBLES[trouble](data_dir), pytest.raises(StorageError):
        list(live.play(Move.STAND))
    assert chips(solo) == [100]
    assert list(live.advance())[-1].scene.result
    assert (list(live.advance()), chips(solo)) == ([], [110])


def test_a_round_that_could_not_begin_leaves_nothing(data_dir):
    solo = sit("solo")
    with disk_full_at(data_dir, "INSERT ON seats", database.execute_sql), pytest.raises(StorageError):
        begin(solo, Stack())
    assert not audit(data_dir).rounds
