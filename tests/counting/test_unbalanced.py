"""A system whose tags do not add up to 0 has one running count, wherever the count is kept."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from blackjack_qt.advice.rows import INSURANCE, Cell, Section
from blackjack_qt.counting.best_ramps import PricedPlan, best_of, best_score
from blackjack_qt.counting.frequencies import CountFrequencies
from blackjack_qt.counting.indices import PlayFinder, tilted_shoe
from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.plans import step_counts, usual_plan
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import FLAT_BET, CountResult, Forecast, Ramp, forecast
from blackjack_qt.counting.removal import Edge, key_count
from blackjack_qt.counting.simulator.shoes import PackedCount, Shoes, shuffled
from blackjack_qt.counting.simulator.simulation import Simulation
from blackjack_qt.counting.simulator.states import CARDS
from blackjack_qt.counting.systems import HALVES, HI_LO, KO, RED_7, Rounding, read_tags
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.rules import CASINO
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.services.drills.shoe import ShoeDrill, deal_shoe
from blackjack_qt.services.exam.marking import as_shown, mark
from blackjack_qt.storage.cache import write_effects, write_indices
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.queries import history
from blackjack_qt.storage.queries.methods import method_of, read_method, save_count_settings, write_method
from tests.examinee import Examinee, seeded_exam
from tests.hosts import play, sit
from tests.indices import EFFECTS, few_indices

SIX_FRESH_DECKS = -20
FOUR_LOW_CARDS = "4S 5H 6S 4H hit 5D stand 10D"


@pytest.fixture
def casino(data_dir):
    table = sit("casino", "Ana")
    save_count_settings(1, CountSettings(KO))
    return table


@pytest.mark.parametrize(("decks", "start"), [(1, 0), (2, -4), (6, SIX_FRESH_DECKS), (8, -28)])
def test_a_shoe_runs_from_the_starting_count_to_plus_four(decks, start):
    assert KO.count(decks, Shoe(decks).undealt).running == start
    assert KO.count(decks, Shoe(decks, DECK * decks).undealt).running == 4


def test_the_history(casino):
    play(casino, FOUR_LOW_CARDS)
    play(casino, FOUR_LOW_CARDS)
    entries, _ = history.page(history.HistoryFilter(system=KO))
    assert [each.bet_count.before_deal.running for each in entries] == [SIX_FRESH_DECKS + 4, SIX_FRESH_DECKS]


def test_the_table(casino, launch, server):
    close_database()
    server.cards += ["2S", "KH", "3S", "7H"]
    tablet = launch("casino", "Ana", "10", show_count=True)
    tablet.settle()
    assert tablet.button("count").label == "Count −20"
    tablet.tap("deal")
    assert tablet.button("count").label == "Count −17"


def test_the_shoe_drill():
    drill = ShoeDrill(deal_shoe(CASINO, Random(1)), KO, CASINO.decks, 1)
    assert drill.checked_count == SIX_FRESH_DECKS
    drill.check(0)
    assert drill.checked_count == SIX_FRESH_DECKS + KO.count_of(drill.checks[0].cards)


def test_the_simulator_bets_by_the_running_count():
    shoes = Shoes(CASINO, PackedCount(CASINO.decks, KO), shuffled(CASINO.decks, 1, np.random.default_rng(1)))
    running = SIX_FRESH_DECKS
    for _ in range(300):
        assert KO.counts(CASINO.decks)[shoes.true_counts()[0]] == running
        running += KO.tag(CARDS[shoes.deal()[0]])
    assert running > 0


def test_the_exam(casino, data_dir):
    write_indices(data_dir, CASINO, KO, Rounding.FLOOR, few_indices(CASINO, HI_LO))
    write_effects(data_dir, CASINO, EFFECTS)
    exam = Examinee().sit(seeded_exam(casino, 2), rounds=12)
    report, running = mark(exam), SIX_FRESH_DECKS
    assert report.slips == ()
    assert any(played.check for played in exam.rounds)
    for played, bet in zip(exam.rounds, report.bets, strict=True):
        assert bet.true_count == running
        running += KO.count_of(as_shown(played.record))
        assert played.check is None or played.check.running == running


@pytest.mark.parametrize(
    ("decks", "off_the_top", "published"), [(1, 0, 2), (2, -0.0032, 1), (6, -0.0054, -4), (8, -0.0057, -6)]
)
def test_ko_has_about_the_published_key_count_and_insures_from_about_three(decks, off_the_top, published):
    rules = replace(CASINO, decks=decks, penetration=65 if decks <= 2 else 75)
    edge = Edge.of(rules, KO, off_the_top, [effect * CASINO.decks / decks for effect in EFFECTS])
    (insurance,) = PlayFinder(rules, KO).plays_in(INSURANCE)
    assert edge.per_count == pytest.approx(0.005, abs=0.0003)
    assert key_count(rules, KO, Rounding.FLOOR, edge) == pytest.approx(published, abs=1)
    assert insurance.index == pytest.approx(3, abs=1)


def test_backward_tags_have_no_key_count():
    backwards = read_tags("1 -1 -1 -1 -1 -1 -1 0 0 1")
    assert key_count(replace(CASINO, decks=1), backwards, Rounding.FLOOR, Edge(0.002, -0.005)) is None


def test_a_count_that_drifts_down_has_no_key_count():
    assert key_count(CASINO, read_tags("-1 1 1 1 1 0 0 0 0 -1"), Rounding.FLOOR, Edge(-0.003, 0.005)) is None


@pytest.mark.parametrize(("mean", "is_offered"), [(0.001, False), (0.003, True)])
def test_a_ramp_whose_win_may_be_luck_is_not_suggested(mean, is_offered):
    priced = PricedPlan(usual_plan(CASINO), Forecast(16_000_000, mean, deviation=4, average_bet=2))
    assert bool(best_of([priced])) == is_offered


def test_the_best_score_depends_on_a_ramps_spread_and_not_on_its_steps():
    results = (CountResult(-20, 800, -4, 1000), CountResult(-5, 100, 1, 125), CountResult(4, 100, 2, 125))
    early, late = Ramp(((-20, 1), (-5, 12))), Ramp(((-20, 1), (4, 12)))
    in_proportion = forecast(results, Ramp(((-20, 1), (-5, 6), (4, 12)))).score
    assert best_score(results, early, KO, 6) == best_score(results, late, KO, 6)
    assert best_score(results, early, KO, 6) == pytest.approx(in_proportion, rel=0.01)
    assert best_score(results, FLAT_BET, KO, 6) is None


def test_a_table_that_shuffles_every_round_has_no_key_count():
    assert key_count(replace(CASINO, penetration=0), KO, Rounding.FLOOR, Edge(-0.004, 0.005)) is None


@pytest.mark.parametrize("system", [KO, RED_7, HALVES, read_tags("-1 1 1 1 1 0 0 0 0 -1")], ids=str)
def test_the_counts_come_up_as_often_as_in_dealt_shoes(system):
    *_, results = Simulation(CASINO, system, Indices()).run(300_000)
    frequencies = CountFrequencies(CASINO, system, Rounding.FLOOR)
    chances = dict(zip(frequencies.counts, frequencies.given(())[0], strict=True))
    rounds = sum(each.rounds for each in results)
    assert sum(abs(each.rounds / rounds - chances[each.true_count]) for each in results) < 0.04


@pytest.mark.parametrize(("system", "low_cards"), [(KO, 4), (RED_7, 2)], ids=str)
def test_the_average_shoe_at_a_true_count_of_nothing_is_a_fresh_one(system, low_cards):
    assert tilted_shoe(CASINO, system, [], 0) == pytest.approx([12] * 9 + [48])
    assert system.true_count(system.count(6, Shoe(6).undealt)) == 0
    at_the_pivot = np.dot(system.tags, tilted_shoe(CASINO, system, [], low_cards))
    assert at_the_pivot == pytest.approx(0, abs=0.2)


def test_doubling_the_tags_of_halves_doubles_its_break_even_counts():
    doubled, cell = read_tags("-2 1 2 2 3 2 1 0 -1 -2"), Cell(Section.HARD, 12, 2)
    (halves,), (wholes,) = (PlayFinder(CASINO, each).plays_in(cell) for each in (HALVES, doubled))
    assert wholes.break_even == pytest.approx(2 * halves.break_even, abs=0.1)
    assert (step_counts(HALVES, 6), doubled.level) == (step_counts(HI_LO, 6), 2)


def test_tags_that_count_next_to_nothing_still_get_an_answer():
    lopsided = read_tags("12 12 12 12 12 12 12 12 12 11.5")
    (insurance,) = PlayFinder(replace(CASINO, decks=1), lopsided).plays_in(INSURANCE) or [None]
    assert insurance is None or insurance.index in lopsided.counts(1)


@pytest.mark.parametrize("system", [KO, RED_7, read_tags("-1 1 1 1 1 0 0 0 0 -1")], ids=str)
@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_a_fresh_shoe_gets_the_smallest_bet_and_is_never_left(system, decks):
    steps, start = step_counts(system, decks), system.starting_count(decks)
    ramp = replace(usual_plan(CASINO), leaving_steps=3).ramp_with_leaving(system, decks)
    assert list(steps) == sorted(set(steps) & set(system.counts(decks)))
    assert (ramp.bet(start), ramp.leave_at) == (CASINO.min_bet, start - 1)


def test_own_tags_are_kept_with_the_player_and_with_a_round(casino):
    own = read_tags("-1 ½ 1 1 1½ 1 1 0 -½ -1")
    save_count_settings(1, CountSettings(own))
    assert read_method(write_method(method_of(1, casino))).system == own
