import math
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from itertools import pairwise
from random import Random

import pytest

from blackjack_qt.dealing.server.shoe_file import FILE_NAME
from blackjack_qt.dealing.server.shoe_store import (
    IDLE_SECONDS,
    NoRoomError,
    ShoeStore,
    UnknownShoeError,
    shuffled,
)
from blackjack_qt.game.cards import DECK


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_store(tmp_path, clock):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(closing(ShoeStore(tmp_path, clock=clock, **options)))


def is_uniform(counts: Counter, cells: int) -> bool:
    """Pearson's chi-square, within four standard deviations of what chance gives."""
    expected = counts.total() / cells
    statistic = sum(count**2 for count in counts.values()) / expected - counts.total()
    return abs(statistic - (cells - 1)) < 4 * math.sqrt(2 * (cells - 1))


def is_fair(shuffle) -> bool:
    randomness = Random(2022)
    orders = [shuffle(DECK, randomness) for _ in range(3000)]
    places = Counter(placed for order in orders for placed in enumerate(order))
    neighbours = Counter(pair for order in orders for pair in pairwise(order))
    return is_uniform(places, 52 * 52) and is_uniform(neighbours, 52 * 51)


def test_every_card_is_as_likely_in_every_place_and_after_every_other():
    assert is_fair(shuffled)


def test_the_fairness_check_catches_the_classic_biased_shuffle():
    def swap_each_with_any(cards, randomness):
        order = list(cards)
        for place in range(len(order)):
            other = randomness.randrange(len(order))
            order[place], order[other] = order[other], order[place]
        return order

    assert not is_fair(swap_each_with_any)


def test_a_shoe_is_dealt_in_its_shuffled_order(open_store):
    store = open_store(randomness=Random(1))
    shoe = store.add(DECK)
    assert [store.draw(shoe) for _ in DECK] == shuffled(DECK, Random(1))


def test_only_a_shoe_idle_for_a_day_makes_room(open_store, clock):
    store = open_store(capacity=2)
    busy, idle = store.add(DECK), store.add(DECK)
    clock.now += IDLE_SECONDS - 1
    store.draw(busy)
    with pytest.raises(NoRoomError):
        store.add(DECK)
    clock.now += 1
    store.add(DECK)
    assert store.draw(busy) in DECK
    with pytest.raises(UnknownShoeError):
        store.draw(idle)


def test_an_old_shoe_is_kept_while_there_is_room(open_store, clock):
    store = open_store()
    shoe = store.add(DECK)
    clock.now += 365 * IDLE_SECONDS
    store.add(DECK)
    assert store.draw(shoe) in DECK


def picking(*ids):
    randomness, waiting = Random(1), iter(ids)
    randomness.randint = lambda _least, _most: next(waiting)
    return randomness


def test_ids_are_scattered_over_31_bits(open_store):
    store = open_store(randomness=Random(1))
    ids = [store.add(DECK) for _ in range(30)]
    assert ids != sorted(ids)
    assert 0 < min(ids) < 2**29 < 2**30 < max(ids) < 2**31
    assert min(higher - lower for lower, higher in pairwise(sorted(ids))) > 1000


@pytest.mark.parametrize(("pick", "shoe"), [(min, 1), (max, 2**31 - 1)])
def test_no_id_is_the_practice_shoes_or_needs_32_bits(open_store, pick, shoe):
    randomness = Random(1)
    randomness.randint = pick
    assert open_store(randomness=randomness).add(DECK) == shoe


def test_an_id_in_use_is_not_given_again(open_store):
    store = open_store(randomness=picking(7, 7, 3))
    first, second = store.add(DECK[:1]), store.add(DECK[1:2])
    assert (first, second, store.draw(first), store.draw(second)) == (7, 3, *DECK[:2])


def test_a_shoe_does_not_get_the_id_of_the_one_evicted_for_it(open_store, clock):
    store = open_store(capacity=1, randomness=picking(7, 7, 3))
    store.add(DECK)
    clock.now += IDLE_SECONDS
    assert store.add(DECK) == 3


@pytest.mark.parametrize("stored", [1, 482093517, 1798173199017])
def test_an_id_stored_by_an_earlier_release_still_deals(open_store, tmp_path, stored):
    store = open_store()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute("INSERT INTO shoe VALUES (?, x'0001', 1, 0)", (stored,))
    assert store.add(DECK) < 2**31
    assert store.draw(stored) == DECK[1]


def test_a_file_replaced_within_the_second_gives_other_ids(open_store, tmp_path):
    with closing(open_store(randomness=Random(1))) as store:
        lost = {store.add(DECK) for _ in range(40)}
    (tmp_path / FILE_NAME).unlink()
    store = open_store(randomness=Random(2))
    assert lost.isdisjoint(store.add(DECK) for _ in range(40))


@pytest.mark.parametrize("intact", [0, 4096], ids=["header", "pages"])
def test_a_damaged_file_is_set_aside_and_its_ids_are_not_reused(open_store, clock, tmp_path, intact):
    with closing(open_store()) as store:
        lost = store.add(DECK)
    path = tmp_path / FILE_NAME
    damaged = path.read_bytes()[:intact].ljust(path.stat().st_size, b"?")
    path.write_bytes(damaged)
    clock.now += 1
    store = open_store()
    assert store.add(DECK) != lost
    with pytest.raises(UnknownShoeError):
        store.draw(lost)
    assert [kept.read_bytes() for kept in tmp_path.glob("*.damaged-*[0-9]")] == [damaged]


@pytest.mark.parametrize("damage", ["UPDATE shoe SET cards = x'ff'", "DROP TABLE shoe"])
def test_damage_while_running_makes_the_shoe_unknown(open_store, tmp_path, damage):
    store = open_store()
    shoe = store.add(DECK)
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute(damage)
    with pytest.raises(UnknownShoeError):
        store.draw(shoe)
    assert store.draw(store.add(DECK)) in DECK
