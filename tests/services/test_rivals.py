from dataclasses import replace
from random import Random

import pytest

from blackjack_qt.counting.simulator.matches import Opponent, best_bet
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.habits import Outlook, habit_bet
from blackjack_qt.game.matches import match_rules
from blackjack_qt.game.remarks import Moment, remark_on
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.chances import advise_bet, chances_in, rival_bets
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.storage.connection import close_database, open_database
from blackjack_qt.storage.queries import purses, tables
from tests.hosts import REMOTE, Stack, begin, play, reopen, sit

FIRST_ROUND, LAST_ROUND = match_rules(CASINO, 0, 10), match_rules(CASINO, 9, 10)


def start(*rivals, names=("Ana",), rounds=10, table="casino"):
    return nights.start(NightPlan(tables.find_table(table), names, rounds, rivals)).table


def rivals_at(table):
    return [seated.player.rival for seated in purses.seated_computers(table)]


def chances(step):
    return {player.name: chance for player, chance in chances_in(step).items()}


@pytest.mark.parametrize(
    ("rival", "seen", "bet"),
    [
        (Rival.TORTOISE, {}, 10),
        (Rival.FOX, {}, 10),
        (Rival.BEAR, {"purse": 7350}, 73),
        (Rival.BEAR, {"purse": 20000}, 100),
        (Rival.BEAR, {"purse": 500}, 10),
        (Rival.HARE, {}, 100),
        (Rival.HARE, {"purse": 425}, 42),
        (Rival.MAGPIE, {"whim": 0.35}, 40),
        (Rival.OWL, {"true_count": -3}, 10),
        (Rival.OWL, {"true_count": 1}, 30),
        (Rival.OWL, {"true_count": 9}, 100),
        (Rival.OTTER, {"last_profit": 300}, 70),
        (Rival.OTTER, {"last_profit": -700}, 10),
    ],
)
def test_a_rival_bets_by_its_habit_within_the_limits_and_its_chips(rival, seen, bet):
    assert habit_bet(rival, Outlook(FIRST_ROUND, 10000)._replace(**seen)) == bet


def test_the_owl_counts_the_shoe_and_the_otter_remembers_its_win():
    table = start(Rival.OWL, Rival.OTTER, table="double-deck")
    least = table.rules.min_bet
    play(table, "2S 9H 9D 6C 3S 4S 4H 6S stand 4D 10S", bet=least)
    owl, otter = lobby.look(table).computer_bets.values()
    assert owl > least
    assert otter == 3 * least


def test_the_bets_on_show_are_those_that_are_dealt_even_after_a_restart(data_dir):
    table = start(*Rival)
    shown = lobby.look(table).computer_bets
    reopen(data_dir)
    step = begin(table, Stack()).now()
    assert [seat.bet for seat in step.scene.seats[1:]] == [10 * shown[each] for each in step.players[1:]]
    assert len(shown) == 7


def test_no_rivals_bet_depends_on_a_secret_one(data_dir, tmp_path, monkeypatch):
    monkeypatch.setattr("blackjack_qt.services.table.computers.Random", lambda _seed: Random(1))
    dealt = set()
    for secret in (50, 170, 400):
        close_database()
        (folder := tmp_path / str(secret)).mkdir()
        open_database(folder)
        table = start(*Rival, rounds=1)
        own, *theirs = (seat.bet for seat in begin(table, Stack(), secret).now().scene.seats)
        assert own == 10 * secret
        dealt.add(tuple(theirs))
    reopen(data_dir)
    assert len(dealt) == 1


def test_the_fox_and_the_tortoise_work_out_their_last_bets_as_the_hint_does():
    state = lobby.look(start(Rival.FOX, Rival.TORTOISE, Rival.HARE, rounds=1))
    fox, tortoise, hare = (seated.player for seated in state.computers)
    assert state.computer_bets == {hare: 400}
    assert rival_bets(state) == {hare: 400} | {each: advise_bet(state, each).bet for each in (fox, tortoise)}


def test_the_best_last_bet_is_big_when_behind_and_the_smallest_when_out_of_reach():
    leader = Opponent(13000, plays=False)
    bet, chance = best_bet(10000, [leader], [LAST_ROUND])
    assert bet == 310  # a plain win passes, and no more is needed
    assert chance == pytest.approx(0.435, abs=0.01)
    assert best_bet(40000, [Opponent(1000)], [LAST_ROUND]) == (50, 1)
    assert best_bet(500, [leader], [LAST_ROUND]) == (50, 0)


@pytest.mark.parametrize("chips", [5, 1000, 999_999_999])
def test_a_bet_is_found_for_any_purse_and_with_nobody_to_beat(chips):
    rounds = [match_rules(replace(CASINO, purse=chips, min_bet=1), played, 3) for played in range(3)]
    for opponents in ([], [Opponent(10 * chips, Rival.BEAR)]):
        assert rounds[0].min_bet <= best_bet(10 * chips, opponents, rounds)[0] <= rounds[0].max_bet


def test_the_chances_follow_the_cards_and_know_nothing_of_the_hidden_one():
    seen = []
    for hidden in ("7C", "8C"):
        table = start(names=("Ana", "Luc"), rounds=1)
        steps = play(table, f"10S 10H {hidden} KS 6H 10D stand hit 10S", bet=100)
        seen.append([chances(step) for step in steps if None in step.scene.dealer])
        assert chances(steps[-1]) == {"Ana": 1, "Luc": 0}
    assert seen[0] == seen[1]
    assert seen[0][0]["Ana"] == pytest.approx(0.5, abs=0.01)
    assert 0.7 < seen[0][-3]["Ana"] < seen[0][-1]["Ana"]


@pytest.mark.parametrize("name", ["casino", "europe", "friends"])
def test_the_chances_add_up_to_one_at_every_step_of_any_play(name):
    random = Random(name)
    for _ in range(3):
        table = start(Rival.HARE, names=("Ana", "Luc"), rounds=1, table=name)
        pairs = [card for card in DECK if card.value in (1, 3, 8, 10)] * table.rules.decks
        live = begin(table, Stack(" ".join(card.code for card in random.sample(pairs, 28))), 100)
        steps = list(live.advance())
        while not live.is_over:
            steps += live.play(random.choice(steps[-1].scene.moves))
        for step in steps:
            assert sum(chances_in(step).values()) == pytest.approx(1)


def test_someone_who_sits_out_the_last_round_can_still_win():
    table = start(Rival.HARE, names=("Ana", "Luc"), rounds=2)
    play(table, "10S 10H 10D 10C 8S 8H 8D 8C stand stand")
    luc, ana = (seated.player for seated in purses.seated_players(table))
    lobby.sit_out(table, luc, True)
    live = LiveRound.begin(table, {ana: 400}, REMOTE, Stack())
    assert 0.3 < chances_in(live.now())[luc] < 0.45  # two separate dealers would make it 0.23


def test_a_rival_speaks_at_big_moments_and_is_otherwise_silent():
    table = start(Rival.HARE, rounds=5)

    def said(script):
        remarks = (remark_on(each.scene, each.players, each.match) for each in play(table, script, bet=10))
        return list(dict.fromkeys(remark.moment for remark in remarks if remark))

    assert said("10S 10H 10D KS 7H 8D stand") == [Moment.FIRST_ROUND]
    assert said("10S 10H 10D 8S 8H 8D stand") == []
    assert said("10S 6H 10D 7S 5H 8D stand KH") == [Moment.LEAD]
    assert said("AS 10H 10D KS 8H 8D") == [Moment.PRAISE]
    assert said("10S 6H 10D 8S 5H 8D stand 2H") == [Moment.LAST_ROUND, Moment.PRAISE]


def test_chosen_rivals_stay_when_another_is_added_and_come_back_for_a_rematch():
    table = start(Rival.OTTER, Rival.OWL, table="friends")
    night = lobby.set_computers(table, 3).match
    assert rivals_at(table) == [Rival.OTTER, Rival.OWL, Rival.TORTOISE]
    assert nights.plan_of(night).rivals == (Rival.OTTER, Rival.OWL, Rival.TORTOISE)


def test_at_an_ordinary_table_seven_may_sit_and_all_bet_flat():
    state = lobby.set_computers(sit("casino", "Ana"), 7)
    assert rivals_at(state.table) == list(Rival)
    assert set(state.computer_bets.values()) == {50}


@pytest.mark.parametrize(
    ("script", "moment"),
    [("AS 10H 10D KS QH 8D", Moment.LEAD), ("10S 10H 10D KS 7H 8D stand", Moment.PRAISE)],
    ids=["a blackjack that is not enough", "a plain win"],
)
def test_the_last_remark_is_on_who_won_the_match(script, moment):
    last = list(play(start(Rival.HARE, rounds=1), script, bet=100))[-1]
    assert remark_on(last.scene, last.players, last.match).moment is moment
