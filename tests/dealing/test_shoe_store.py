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


@pytest.mark.parametrize("now", [0, 1_800_000_000, 10**11])
def test_ids_fit_32_bits_whatever_the_clock_says(open_store, clock, now):
    store, clock.now = open_store(), now
    assert all(0 < store.add(DECK) < 2**31 for _ in range(20))


def test_ids_rise_even_when_the_clock_goes_back(open_store, clock):
    store = open_store()
    first = store.add(DECK)
    clock.now -= 1000
    assert store.add(DECK) > first


def test_the_id_of_an_evicted_shoe_is_not_given_again(open_store, clock):
    store = open_store(capacity=1)
    evicted = store.add(DECK)
    clock.now += IDLE_SECONDS
    assert store.add(DECK) == evicted + 1


def test_a_stored_id_of_more_than_32_bits_still_deals(open_store, tmp_path):
    store = open_store()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute("INSERT INTO shoe VALUES (1798173199017, x'0001', 1, 0)")
    assert store.add(DECK) < 2**31
    assert store.draw(1798173199017) == DECK[1]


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
