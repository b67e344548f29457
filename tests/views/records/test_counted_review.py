"""The count in the history and the replay."""

import pytest

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.systems import HI_LO, ZEN
from blackjack_qt.game.profiles import Yardstick
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.queries import purses
from blackjack_qt.storage.queries.methods import save_count_settings
from tests.hosts import play, sit
from tests.indices import seed_cache

LOW_CARDS = "4S 5H 6S 4H hit 5D stand 10D"
"""+4 in Hi-Lo and +8 in Zen."""
HIT_ONCE = "2S KH 3S 9H hit 6D stand"


def play_two_rounds(data_dir, yardstick, system_since=HI_LO):
    casino = sit("casino", "Ana")
    for system in {HI_LO, system_since}:
        seed_cache(data_dir, casino.rules, system)
    play(casino, LOW_CARDS)
    lobby.set_coaching(casino, purses.list_players()[0], "yardstick", yardstick)
    play(casino, HIT_ONCE)
    save_count_settings(purses.list_players()[0].id, CountSettings(system_since))
    close_database()


def rows(tablet):
    model = tablet.find("rounds_list").model()
    return [model.index(row).data() for row in range(model.rowCount())]


def counts_in_replay(tablet):
    """At each stop, from the first."""
    tablet.tap_round(2)
    found = [tablet.button("count").accessibleName()]
    while tablet.button("next").accessibleName() != "Done":
        tablet.tap("next")
        found.append(tablet.button("count").accessibleName())
    return found


@pytest.mark.parametrize(("system", "shown"), [(HI_LO, "Count +4 · True +0.7 (Hi-Lo)"), (ZEN, "Count +8")])
def test_the_history_gives_the_count_at_the_bet_in_the_chosen_system(data_dir, launch, system, shown):
    play_two_rounds(data_dir, Yardstick.CHART, system)
    tablet = launch(show_count=True)
    tablet.tap("menu", "history")
    newest, oldest = rows(tablet)
    assert shown in newest
    assert "Count 0 · True 0" in oldest


def test_a_counters_round_keeps_its_system_and_the_hidden_card_counts_once_turned(data_dir, launch):
    play_two_rounds(data_dir, Yardstick.COUNT, ZEN)
    tablet = launch()
    tablet.tap("menu", "history")
    newest, oldest = rows(tablet)
    assert "Count +4 · True +0.7 (Hi-Lo)" in newest
    assert "Count" not in oldest
    assert [text.split()[1].rstrip(",") for text in counts_in_replay(tablet)] == ["+4", "+6", "+7", "+6"]
    tablet.tap("count")
    assert "?" in tablet.button("count").accessibleName()


@pytest.mark.parametrize("show_count", [False, True])
def test_only_those_who_ask_for_the_count_see_it(data_dir, launch, show_count):
    play_two_rounds(data_dir, Yardstick.CHART)
    tablet = launch(show_count=show_count)
    tablet.tap("menu", "history")
    assert ("Count" in rows(tablet)[0]) == show_count
    tablet.tap_round(2)
    assert bool(tablet.find("count_button")) == show_count
