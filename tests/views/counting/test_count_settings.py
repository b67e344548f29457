"""Each player has a counting system and a rounding of their own."""

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.systems import HI_LO, OMEGA_II, ZEN, Rounding
from blackjack_qt.game.profiles import Yardstick
from blackjack_qt.services.exam.live_exam import new_exam
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.queries import purses
from blackjack_qt.storage.queries.methods import save_count_settings
from blackjack_qt.storage.queries.rounds import unfinished_round
from tests.hosts import Stack, begin, sit
from tests.indices import seed_cache
from tests.planning import keep_short

ANA, LUC = 1, 2
ROUNDED_ZEN = CountSettings(ZEN, Rounding.ROUND)


def give_luc_zen(tablet):
    tablet.tap("menu", "counting", "counter_settings", "player", f"pick_{LUC}")
    tablet.tap("system", "count_system_zen", "count_rounding_round", "back", "back")


def test_a_choice_is_one_players_and_outlasts_a_restart(launch):
    give_luc_zen(launch("casino", "Ana,Luc"))
    tablet = launch()
    assert [tablet.game.lobby.count_settings(player) for player in (ANA, LUC)] == [
        CountSettings(),
        ROUNDED_ZEN,
    ]


def test_the_drills_and_the_planner_follow_the_player_who_is_picked(launch):
    tablet = launch("casino", "Ana,Luc")
    give_luc_zen(tablet)
    tablet.tap("counting", "running_count")
    assert tablet.button("system").label == "Hi-Lo"
    tablet.tap("player", f"pick_{LUC}")
    assert tablet.button("system").label == "Zen"
    tablet.tap("system", "count_system_omega_ii")
    assert [tablet.game.lobby.count_settings(each).system for each in (ANA, LUC)] == [HI_LO, OMEGA_II]
    planner = tablet.page_of("planner").planner
    planner.editor.choose_player(LUC)
    tablet.settle()
    assert (planner.game.system, planner.game.rounding) == (OMEGA_II, Rounding.ROUND)


def test_the_settings_lead_to_the_indices_and_the_plan_of_the_player_on_show(launch):
    tablet = launch("casino", "Ana,Luc")
    give_luc_zen(tablet)
    seed_cache(tablet.data_dir, tablet.game.lobby.table.rules, ZEN)
    planner = keep_short(tablet)
    tablet.tap("counting", "counter_settings", "indices")
    assert tablet.page_of("indices").indices.owner == "Zen · Luc"
    tablet.tap("back", "planner")
    assert planner.title == "Bet planner · Zen · Luc"


def test_the_table_shows_the_count_of_whoever_is_to_play(launch, server):
    tablet = launch("casino", "Ana,Luc", show_count=True)
    give_luc_zen(tablet)
    server.cards += ["4S", "5S", "8H", "6S", "4D", "9H"]
    tablet.tap("play", "deal")
    count = tablet.button("count")
    assert (count.label, count.caption) == ("Count +4", "True +0.7 · Hi-Lo")
    tablet.tap("stand")
    assert (count.label, count.caption) == ("Count +8", "True +1.4 · Zen")


def test_each_counter_is_graded_and_tested_in_their_own_way(data_dir):
    casino = sit("casino", "Ana", "Luc")
    save_count_settings(LUC, ROUNDED_ZEN)
    ana, luc = purses.list_players()
    for player in (ana, luc):
        lobby.set_coaching(casino, player, "yardstick", Yardstick.COUNT)
    begin(casino, Stack())
    methods = unfinished_round().methods
    assert [(each.system, each.rounding) for each in methods.values()] == [CountSettings(), ROUNDED_ZEN]
    assert new_exam(luc, casino).method == methods[luc]
