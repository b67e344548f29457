import csv
import io
from dataclasses import replace
from random import Random

import pytest

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.rules import CASINO, FRIENDS, MOST_CHIPS
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.export import export
from blackjack_qt.storage.queries import erasing, purses, tables
from blackjack_qt.storage.queries.matches import latest_night, nights_won, past_nights, wins_by_player
from blackjack_qt.storage.queries.statistics import MATCHES
from tests.hosts import LOSS, REMOTE, WIN, Stack, begin, chips, play, player_totals, query, reopen, sit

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


def varied(script, number):
    """Change the suits of every other round, so that a long night needs no more of a card than a shoe has."""
    return script.translate(str.maketrans("SH", "DC")) if number % 2 else script


def standings():
    return [(each.rank, each.player.name, each.chips / 10) for each in latest_night().standings]


def test_a_night_has_its_own_purses_and_its_own_entry_in_the_statistics():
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
        "party",
    ]
    assert [(totals.rounds, totals.profit) for totals in player_totals(casino.id)] == [(1, 500)]
    assert [(totals.rounds, totals.profit) for totals in player_totals(MATCHES)] == [(1, 100), (1, -100)]
    assert [totals.rounds for totals in player_totals()] == [2, 1]
    export.write_csv(output := io.StringIO())
    assert {row["table"] for row in csv.DictReader(io.StringIO(output.getvalue()))} == {"casino"}


def test_a_table_with_no_purse_lends_its_rules_all_the_same():
    assert chips(start("Ana", "Luc", table="friends")) == [1000, 1000]


def test_the_first_seat_rotates_and_equal_chips_share_the_win():
    table = start("Ana", "Luc", rounds=2)
    play(table, FIRST_WINS, bet=50)
    assert names_at(table) == ["Luc", "Ana"]
    assert latest_night().is_last_round
    play(table, FIRST_WINS, bet=50)
    assert standings() == [(1, "Ana", 1000), (1, "Luc", 1000)]
    assert [nights_won(player.id) for player in purses.list_players()] == [1, 1]
    with pytest.raises(RefusalError, match="MATCH_OVER"):
        begin(table, Stack())


def test_the_stakes_rise_by_thirds_and_a_bet_is_moved_into_them(data_dir):
    table, limits, rises = start("Ana", rounds=10), [], []
    for number in range(10):
        reopen(data_dir)
        rises += [number] * latest_night().has_risen
        before = chips(table)[0]
        play(table, varied(WIN, number), bet=9999 if number % 2 else 1)
        limits.append(chips(table)[0] - before)
    assert (limits, rises) == ([10, 100, 10, 150, 20, 150, 30, 200, 30, 400], [3, 6, 9])
    assert list(wins_by_player().values()) == [0], "a night alone is no win"


@pytest.mark.parametrize(
    ("rules", "first", "last"),
    [
        (replace(FRIENDS, min_bet=100_000_000), (10, 100), (50, 400)),
        (replace(CASINO, purse=MOST_CHIPS), (10**7, 10**8), (5 * 10**7, 4 * 10**8)),
        (replace(CASINO, purse=155), (2, 16), (8, 62)),
        (replace(CASINO, min_bet=1, purse=1), (1, 1), (1, 1)),
    ],
)
def test_the_limits_are_shares_of_any_purse_rounded_up(rules, first, last):
    lobby.save_table("Ours", rules, None)
    start("Ana", table="Ours")
    assert [(each.min_bet, each.max_bet) for each in map(latest_night().rules_in, (0, 2))] == [first, last]


def go_broke():
    """Ana loses the largest bet in each of eight rounds, and Luc, who sits them out, loses nothing."""
    table = start("Ana", "Luc", rounds=10)
    ana, luc = purses.list_players()
    lobby.sit_out(table, luc, True)
    for number in range(8):
        purse = next(each.purse for each in lobby.look(table).seated_players if each.player == ana)
        live = LiveRound.begin(table, {ana: purse // 10}, REMOTE, Stack(varied(LOSS, number)))
        list(live.advance())
        list(live.play(Move.STAND))
    return lobby.look(table), ana


def test_a_lifeline_makes_up_the_smallest_bet_and_is_never_profit():
    state, ana = go_broke()
    assert [(each.purse, each.lifeline) for each in state.seated_players] == [(300, 300), (10_000, 0)]
    lobby.top_up(state.table, ana)
    live = LiveRound.begin(state.table, {ana: 30}, REMOTE, Stack(WIN))
    list(live.advance())
    list(live.play(Move.STAND))
    standing = latest_night().standings[1]
    assert (standing.chips, standing.lifelines, standing.profit) == (600, 300, -9700)
    assert player_totals(MATCHES)[0].profit == -9700


def test_no_lifeline_is_given_for_a_round_that_is_never_played(data_dir):
    state, _ = go_broke()
    assert [each.purse for each in nights.end_early(state.match).seated_players] == [0, 10_000]
    assert standings() == [(1, "Luc", 1000), (2, "Ana", 0)]
    assert query(data_dir, "SELECT * FROM fundings WHERE kind = 'lifeline'") == []


def test_whoever_left_before_playing_comes_back_as_a_latecomer_and_anyone_else_with_their_chips():
    table = start("Ana", "Luc", "Mia")
    lobby.seat(table, ["Ana", "Luc"])
    play(table, FIRST_WINS, 100)
    lobby.seat(table, ["Luc"])
    seated = lobby.seat(table, ["Ana", "Luc", "Mia"]).seated_players
    assert [each.balance / 10 for each in seated] == [1100, 900, 900]


@pytest.mark.parametrize("is_over", [False, True])
def test_a_latecomer_gets_the_lowest_stack_and_is_ranked_at_once(is_over):
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    lobby.seat(table, ["Ana", "Luc", "Zoé"])
    if is_over:
        nights.end_early(latest_night())
    assert standings() == [(1, "Ana", 1010), (2, "Luc", 990), (2, "Zoé", 990)]


def test_a_scrapped_night_has_no_winner_and_keeps_its_rounds():
    friends = sit("friends", "Zoé")
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    assert nights.scrap(latest_night()).table == friends
    assert (lobby.night_under_way(), past_nights(9), wins_by_player()) == (None, [], {})
    assert len(player_totals(MATCHES)) == 2


def test_a_night_is_not_scrapped_with_cards_on_its_table():
    begin(start("Ana", "Luc"), Stack())
    with pytest.raises(RefusalError, match="ROUND_UNFINISHED"):
        nights.scrap(latest_night())
    assert lobby.night_under_way()


def test_a_rematch_keeps_the_rules_of_a_deleted_table_which_the_setup_no_longer_offers():
    ours = lobby.save_table("Ours", replace(CASINO, decks=2, purse=300), None).table
    play(start("Ana", table="Ours", rounds=1), WIN)
    lobby.retire_table(ours)
    rematch = nights.start(nights.plan_of(latest_night())).table
    assert (rematch.name, rematch.rules.decks, rematch.rules.purse) == ("Ours", 2, 300)
    assert nights.usual_plan().table.name == "casino"


def test_a_night_waits_while_another_table_is_used_and_can_end_early():
    friends = sit("friends", "Zoé")
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    play(sit("friends"), WIN)
    assert nights.end_early(latest_night()).match.is_over
    assert standings() == [(1, "Ana", 1010), (2, "Luc", 990)]
    assert lobby.leave_match(table).table == friends


def test_a_night_ended_before_its_first_round_leaves_no_trace():
    start("Ana", "Luc")
    assert nights.end_early(latest_night()).table.name == "solo"
    assert past_nights(9) == []


def test_erasing_the_winner_crowns_nobody_else(data_dir):
    play(start("Ana", "Luc", rounds=1), FIRST_WINS)
    ana, luc = purses.list_players()
    erasing.delete_player(data_dir, ana)
    assert standings() == [(2, "Luc", 950)]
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
    assert launch(3).lobby.match.played == 1
    with pytest.raises(RefusalError):
        launch(4, bets="1,2,3")
    other = launch(4)
    assert (other.lobby.match.played, other.proposed_night.plan.rounds, past_nights(9)) == (1, 4, [])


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
    assert (state.lobby.table.id, names_at(table), state.proposed_night) == (table.id, party, None)


def test_the_same_options_after_a_rename_end_nothing_and_invent_nobody(data_dir):
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    lobby.rename(table, purses.list_players()[0], "Anna")
    state = relaunch(data_dir, players="Ana,Luc", game_night=3)
    assert (state.lobby.table.id, latest_night().is_over) == (table.id, False)
    assert lobby.known_names() == ["Anna", "Luc"]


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


def test_opening_bets_are_moved_into_a_new_nights_limits(data_dir):
    assert relaunch(data_dir, players="Ana,Luc", bets="1,9000", game_night=5).bets == (10, 100)


def test_opening_bets_follow_their_players_round_a_nights_seats(data_dir):
    table = start("Ana", "Luc")
    play(table, FIRST_WINS)
    state = relaunch(data_dir, players="Ana,Luc", bets="10,500")
    assert dict(zip(names_at(table), state.bets, strict=True)) == {"Ana": 20, "Luc": 150}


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
def test_chips_are_conserved_through_joins_spots_and_lifelines(data_dir, seed):
    random = Random(seed)
    table, cards = start("Ana", "Luc", rounds=14, computers=seed % 2), Shuffler(random)
    given, dealer = 10_000 * (2 + seed % 2), 0
    while not (state := lobby.look(table)).match.is_over:
        rules = state.table.rules
        if random.random() < 0.25 and len(state.everyone) < 5:
            given += min(seated.balance for seated in state.everyone)
            state = lobby.seat(state.table, [*names_at(table), f"Late{len(state.everyone)}"])
        given += sum(max(0, 10 * rules.min_bet - each.chips) for each in state.match.standings)
        free, bets = rules.seats - len(state.everyone), {}
        for seated in state.seated_players:
            spots = min(random.randint(1, 3), 1 + free, seated.balance // (10 * rules.min_bet))
            most = min(rules.max_bet, seated.balance // 10 // spots)
            bets[seated.player] = [random.choice((most, most, rules.min_bet)) for _ in range(spots)]
            free -= spots - 1
        live = LiveRound.begin(table, bets, REMOTE, cards)
        list(live.advance())
        while moves := live.now().scene.moves:
            list(live.play(random.choice(moves)))
        dealer += live.now().scene.result.dealer_profit
        assert sum(standing.chips for standing in latest_night().standings) + dealer == given
    night = latest_night()
    assert query(data_dir, "SELECT sum(amount) FROM fundings") == [(given,)]
    assert sum(each.profit for each in night.standings) == -dealer
    assert all(each.joined_after + len(each.stacks) == 15 for each in night.standings)
    assert any(each.lifelines for each in night.standings), "nobody needed a lifeline"
