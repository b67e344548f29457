import csv
import io
from random import Random

import pytest

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rivals import Rival
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.export import export
from blackjack_qt.storage.queries import erasing, purses, tables
from blackjack_qt.storage.queries.nights import latest_night, nights_won, past_nights, wins_by_player
from tests.hosts import LOSS, REMOTE, WIN, Stack, begin, chips, play, player_totals, query, sit

FIRST_WINS = "10S 10H 10D KS 7H 8D stand stand"


class Shuffler(Stack):
    def __init__(self, random):
        super().__init__()
        self.random = random

    def new_shoe(self, source, decks, without=()):
        self.cards = [card.code for card in self.random.sample(list(DECK) * decks, 52 * decks)]
        return super().new_shoe(source, decks, without)


def start(*names, rounds=3, table="casino", computers=0):
    return nights.start(NightPlan(tables.find_table(table), names, rounds, tuple(Rival)[:computers])).table


def names_at(table):
    return [seated.player.name for seated in purses.seated_players(table)]


def standings():
    return [(each.rank, each.player.name, each.chips / 10) for each in latest_night().standings]


def test_a_night_has_its_own_purses_and_its_rounds_go_under_the_table_of_its_rules():
    casino = sit("casino", "Ana")
    play(casino, WIN, bet=50)
    night = start("Ana", "Luc")
    assert chips(night) == [1000, 1000]
    play(night, FIRST_WINS)
    assert chips(casino) == [1050]
    assert [table.name for table in tables.list_tables()] == [
        "solo",
        "friends",
        "casino",
        "practice",
        "vegas",
        "double-deck",
        "europe",
        "australia",
    ]
    assert [totals.rounds for totals in player_totals(casino.id)] == [2, 1]
    export.write_csv(output := io.StringIO())
    assert {row["table"] for row in csv.DictReader(io.StringIO(output.getvalue()))} == {"casino"}


def test_a_table_with_no_purse_lends_its_rules_all_the_same():
    assert chips(start("Ana", "Luc", table="friends")) == [1000, 1000]


def test_the_first_seat_rotates_and_equal_chips_share_the_win():
    table = start("Ana", "Luc", rounds=2)
    play(table, FIRST_WINS)
    assert names_at(table) == ["Luc", "Ana"]
    assert latest_night().is_last_round
    play(table, FIRST_WINS)
    assert standings() == [(1, "Ana", 1000), (1, "Luc", 1000)]
    assert [nights_won(player.id) for player in purses.list_players()] == [1, 1]
    with pytest.raises(RefusalError, match="NIGHT_OVER"):
        begin(table, Stack())


def test_whoever_is_out_gets_no_top_up_and_a_latecomer_gets_the_lowest_stack_in_play():
    table = start("Ana", "Luc", rounds=9)
    play(table, "10S 10H 10D 7S 8H 8D stand stand", bet=500)
    play(table, "10S 10H 10D 7S 7H 8D stand stand", bet=100)
    play(table, "10S 10H 10D 7S 8H 8D stand stand", bet=400)
    (ana,) = latest_night().just_out
    lobby.top_up(table, ana)
    lobby.sit_out(table, ana, False)
    seated = lobby.seat(table, ["Luc", "Ana", "Zoé"]).seated_players
    assert [(each.purse, each.sitting_out) for each in seated] == [(9000, False), (0, True), (9000, False)]


def test_a_night_ends_when_no_person_is_left_and_alone_it_is_no_win():
    table = start("Ana", rounds=9)
    play(table, LOSS, bet=500)
    play(table, LOSS, bet=500)
    assert latest_night().is_over
    assert list(wins_by_player().values()) == [0]


def test_a_night_waits_while_another_table_is_used_and_can_end_early():
    friends = sit("friends", "Zoé")
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    play(sit("friends"), WIN)
    assert nights.end_early(latest_night()).night.is_over
    assert standings() == [(1, "Ana", 1010), (2, "Luc", 990)]
    assert nights.leave(table).table == friends


def test_a_night_ended_before_its_first_round_leaves_no_trace():
    start("Ana", "Luc")
    assert nights.end_early(latest_night()).table.name == "solo"
    assert past_nights(9) == []


def test_erasing_the_winner_crowns_nobody_else(data_dir):
    play(start("Ana", "Luc", rounds=1), FIRST_WINS)
    ana, luc = purses.list_players()
    erasing.delete_player(data_dir, ana)
    assert standings() == [(2, "Luc", 990)]
    assert nights_won(luc.id) == 0
    erasing.reset_statistics(data_dir, [luc])
    assert past_nights(9) == []


def test_the_same_options_go_on_with_a_night_and_others_only_propose_a_new_one(data_dir):
    def launch(rounds, bets="10,20"):
        close_database()
        return start_up(data_dir, LaunchOptions(None, "Ana,Luc", bets, game_night=rounds), Stack())

    first = launch(3)
    assert (first.bets, first.lobby.table.name) == ((10, 20), "casino")
    play(first.lobby.table, FIRST_WINS)
    assert launch(3).lobby.night.played == 1
    with pytest.raises(RefusalError):
        launch(4, bets="1,2,3")
    other = launch(4)
    assert (other.lobby.night.played, other.proposed_night.plan.rounds, past_nights(9)) == (1, 4, [])


def relaunch(data_dir, **options):
    close_database()
    return start_up(data_dir, LaunchOptions(**options), Stack())


@pytest.mark.parametrize("party", [["Luc", "Ana", "Zoé"], ["Luc"]])
@pytest.mark.parametrize("players", ["Ana,Luc", None])
def test_the_same_options_go_on_with_a_night_whoever_joined_or_left(data_dir, party, players):
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    lobby.seat(table, party)
    lobby.set_computers(table, 1)
    state = relaunch(data_dir, players=players, game_night=3, bets="10")
    assert (state.lobby.table, names_at(table), state.proposed_night) == (table, party, None)


def test_the_same_options_after_a_rename_end_nothing_and_invent_nobody(data_dir):
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    lobby.rename(table, purses.list_players()[0], "Anna")
    state = relaunch(data_dir, players="Ana,Luc", game_night=3)
    assert (state.lobby.table, latest_night().is_over, lobby.known_names()) == (table, False, ["Anna", "Luc"])


@pytest.mark.parametrize("rounds", [1, 3])
@pytest.mark.parametrize("options", [{"players": "Bob"}, {"computer_players": 2}])
def test_options_that_seat_others_leave_a_night_or_its_podium_alone(data_dir, rounds, options):
    casino = sit("casino", "Bob")
    table = start("Ana", "Luc", rounds=rounds)
    play(table, FIRST_WINS)
    before = purses.everyone_seated(table)
    assert relaunch(data_dir, **options).lobby.table == casino
    assert (purses.everyone_seated(table), latest_night().is_over) == (before, rounds == 1)


def test_the_same_options_ask_before_replacing_an_undealt_night_whose_people_changed(data_dir):
    table = start("Ana", "Luc")
    lobby.rename(table, purses.list_players()[0], "Anna")
    state = relaunch(data_dir, players="Ana,Luc", game_night=3)
    assert (state.lobby.table, state.proposed_night.plan.names) == (table, ("Ana", "Luc"))
    assert lobby.known_names() == ["Anna", "Luc"]


def test_opening_bets_follow_their_players_round_a_nights_seats(data_dir):
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    state = relaunch(data_dir, players="Ana,Luc", bets="10,500")
    assert dict(zip(names_at(table), state.bets, strict=True)) == {"Ana": 10, "Luc": 500}


def test_naming_the_people_of_a_night_goes_on_with_it(data_dir):
    table = start("Ana", "Luc", computers=1)
    state = relaunch(data_dir, players="luc,Ana").lobby
    assert (state.table, names_at(table), len(state.computers)) == (table, ["Ana", "Luc"], 1)


@pytest.mark.parametrize("is_paused", [False, True])
@pytest.mark.parametrize("rounds", [1, 3])
def test_deleting_a_nights_only_person_ends_it_and_invents_nobody(data_dir, rounds, is_paused):
    sit("solo", "Bob")
    sit("casino", "Ana")
    play(start("Ana", rounds=rounds), WIN)
    if is_paused:
        sit("casino")
    erasing.delete_player(data_dir, purses.list_players()[0])
    table = relaunch(data_dir).lobby.table
    assert (table.name, names_at(table), lobby.known_names()) == ("casino", ["Bob"], ["Bob"])
    assert latest_night().is_over


@pytest.mark.parametrize(("one", "other"), [("O'Neil", "O’Neil"), ("Ana", "ＡＮＡ"), ("Jo-Jo", "Jo\u2011Jo")])
def test_look_alikes_are_one_player_unless_both_are_stored(data_dir, one, other):
    with pytest.raises(RefusalError, match="NAME_TWICE"):
        relaunch(data_dir, table="casino", players=f"{one},{other}")
    casino = sit("casino", one, "Zed")
    with pytest.raises(RefusalError, match="NAME_TAKEN"):
        lobby.rename(casino, purses.list_players()[1], other)
    relaunch(data_dir, players=other)
    assert (names_at(casino), lobby.known_names()) == ([one], [one, "Zed"])
    purses.seat_players(casino, [other])  # as an earlier release stored them
    relaunch(data_dir, players=f"{other},{one}")
    assert names_at(casino) == [other, one]


@pytest.mark.parametrize("seed", range(4))
def test_chips_are_conserved_through_joins_drop_outs_and_spots(data_dir, seed):
    random = Random(seed)
    table, cards = start("Ana", "Luc", rounds=14, computers=seed % 2), Shuffler(random)
    given, dealer = 10_000 * (2 + seed % 2), 0
    while not latest_night().is_over:
        before = purses.everyone_seated(table)
        if random.random() < 0.25 and len(before) < 5:
            lobby.seat(table, [*names_at(table), f"Late{len(before)}"])
            given += min(seated.balance for seated in before if not seated.is_out)
        free, bets = table.rules.seats - len(purses.everyone_seated(table)), {}
        for seated in (each for each in purses.seated_players(table) if not each.is_out):
            spots = min(random.randint(1, 3), 1 + free, seated.balance // (10 * table.rules.min_bet))
            most = min(table.rules.max_bet, seated.balance // 10 // spots)
            bets[seated.player] = [random.choice((most, most, table.rules.min_bet)) for _ in range(spots)]
            free -= spots - 1
        live = LiveRound.begin(table, bets, REMOTE, cards)
        list(live.advance())
        while moves := live.now().scene.moves:
            list(live.play(random.choice(moves)))
        dealer += live.now().scene.result.dealer_profit
        assert sum(standing.chips for standing in latest_night().standings) + dealer == given
    night = latest_night()
    assert query(data_dir, "SELECT sum(amount) FROM fundings") == [(given,)]
    assert all(each.joined_after + len(each.stacks) == night.played + 1 for each in night.standings)
    assert any(each.chips < 10 * table.rules.min_bet for each in night.standings), "nobody dropped out"
