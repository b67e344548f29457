import io
from dataclasses import replace

import pytest

from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rules import CASINO, Payout
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage.export.export import write_csv
from blackjack_qt.storage.queries import purses, tables
from tests.hosts import LOSS, WIN, Stack, chips, play, player_totals, query, reopen, sit


def names(state):
    return [seated.player.name for seated in state.seated_players]


def first_player(table):
    return purses.seated_players(table)[0].player


def test_the_first_launch_seats_a_default_player_at_solo(data_dir):
    state = start_up(data_dir, LaunchOptions(), Stack()).lobby
    assert (state.table.name, names(state), chips(state.table)) == ("solo", ["Alex"], [100])


def test_a_rebuy_is_not_profit(data_dir):
    solo = sit("solo")
    play(solo, LOSS, bet=100)
    lobby.top_up(solo, first_player(solo))
    assert chips(solo) == [100]
    assert player_totals()[0].profit == -1000
    assert query(data_dir, "SELECT kind, amount FROM fundings") == [("start", 1000), ("rebuy", 1000)]


def test_no_rebuy_for_a_player_who_can_still_bet():
    solo = sit("solo")
    play(solo, LOSS, bet=99)
    lobby.top_up(solo, first_player(solo))
    assert chips(solo) == [1]


def test_a_player_is_one_person_with_a_purse_at_each_table():
    play(sit("solo", "Zoé"), WIN)
    play(sit("friends", "ZOÉ"), LOSS)
    assert [chips(sit(name)) for name in ("solo", "friends", "casino")] == [[110], [-10], [1000]]
    assert [player.name for player in purses.list_players()] == ["Zoé"]


def test_a_purse_waits_for_a_player_who_leaves_and_follows_a_new_name():
    solo = sit("solo", "Ana")
    play(solo, WIN)
    lobby.rename(solo, first_player(solo), "Anna")
    lobby.seat(solo, ["Luc"])
    assert chips(solo) == [100]
    with pytest.raises(RefusalError, match="NAME_TAKEN"):
        lobby.rename(solo, first_player(solo), "anna")
    lobby.seat(solo, ["Anna"])
    assert chips(solo) == [110]


def test_whoever_sits_out_still_does_when_another_joins():
    casino = sit("casino", "Ana", "Luc")
    lobby.sit_out(casino, first_player(casino), out=True)
    state = lobby.seat(casino, ["ana", "Luc", "Max"])
    assert [seated.sitting_out for seated in state.seated_players] == [True, False, False]


def test_a_name_too_long_for_a_table_does_not_follow_there():
    sit("casino", "Maximilienne", "Luc")
    assert names(lobby.look(sit("friends"))) == ["Luc"]


def test_a_custom_table_plays_by_its_rules_after_reopening(data_dir):
    rules = replace(CASINO, blackjack_pays=Payout.SIX_TO_FIVE, purse=50)
    lobby.save_table("  Six  five ", rules, None)
    reopen(data_dir)
    table = tables.find_table("six FIVE")
    play(table, "AS 9H KS 8H", bet=7)
    assert (table.rules, tables.last_table(), chips(table)) == (rules, table, [58.4])


def test_editing_a_table_restarts_its_purses_only_when_the_purse_changes():
    table = lobby.save_table("Mine", CASINO, None).table
    play(table, WIN)
    table = lobby.save_table("Ours", replace(CASINO, decks=2), table).table
    assert chips(table) == [1010]
    table = lobby.save_table("Ours", replace(CASINO, purse=None), table).table
    assert (chips(table), player_totals(table.id)[0].profit) == ([0], 100)


def test_a_round_keeps_the_rules_that_it_began_with(data_dir):
    table = lobby.save_table("Mine", CASINO, None).table
    play(table, "10S 10H 6S 9H")
    lobby.save_table("Mine", replace(CASINO, surrender=False), table)
    assert Move.SURRENDER in start_up(data_dir, LaunchOptions(), Stack()).unfinished.now().scene.moves


def test_a_retired_table_keeps_its_statistics():
    table = lobby.save_table("Mine", CASINO, None).table
    play(table, WIN)
    state = lobby.retire_table(table)
    assert (state.table.name, table in state.tables, player_totals()[0].wins) == ("solo", False, 1)


def test_a_new_table_inherits_nothing_from_a_deleted_namesake():
    deleted = []
    for _ in range(3):
        table = lobby.save_table("Table 1", CASINO, None).table
        assert (table.id in deleted, chips(table), player_totals(table.id)) == (False, [1000], [])
        play(table, WIN)
        lobby.retire_table(table)
        deleted.append(table.id)
    write_csv(exported := io.StringIO())
    assert (player_totals()[0].wins, exported.getvalue().count(",Table 1,")) == (3, 3)


def test_a_table_can_be_renamed_to_a_deleted_ones_name():
    lobby.retire_table(lobby.save_table("Old", CASINO, None).table)
    table = lobby.save_table("New", CASINO, None).table
    lobby.save_table("old", CASINO, table)
    assert tables.find_table("OLD").id == table.id


@pytest.mark.parametrize("name", ["", "x" * 21, "a\u200bb", "Casino", "practice"])
def test_a_table_needs_a_visible_name_of_its_own(name):
    with pytest.raises(RefusalError, match="TABLE_NAME"):
        lobby.save_table(name, CASINO, None)


@pytest.mark.parametrize(("line", "bets"), [("10,20", (10, 20)), ("25", (25, 25)), ("5, 6,", (5, 6))])
def test_opening_bets_are_one_each_or_one_for_all(data_dir, line, bets):
    assert start_up(data_dir, LaunchOptions("casino", "a,b", line), Stack()).bets == bets


@pytest.mark.parametrize("bets", ["5,5,5", "1", "lots"])
def test_refused_bets_leave_the_seats_as_they_were(data_dir, bets):
    sit("solo", "Ana")
    with pytest.raises(RefusalError):
        start_up(data_dir, LaunchOptions("casino", "a,b", bets), Stack())
    assert (tables.last_table().name, len(purses.list_players())) == ("solo", 1)
