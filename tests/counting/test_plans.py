from dataclasses import replace

from blackjack_qt.counting.best_ramps import best_plan, outlines
from blackjack_qt.counting.plans import can_be_beaten, step_counts, step_results, usual_plan
from blackjack_qt.counting.plays import Indices, Progress
from blackjack_qt.counting.ramps import Bet, CountResult, Ramp, forecast
from blackjack_qt.counting.systems import HI_LO, ZEN, Rounding
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.planner import simulating
from blackjack_qt.services.planner.simulating import Game, Simulations
from blackjack_qt.storage.queries.methods import read_plan, save_plan
from blackjack_qt.storage.queries.tables import find_table
from blackjack_qt.storage.schema.models import PlayerRow
from tests.planning import ONLY_INSURANCE


def results_with(edge):
    rounds = {count: 10**7 // (1 + count**2) for count in range(-6, 15)}
    return tuple(CountResult(count, many, many * edge(count), many * 1.3) for count, many in rounds.items())


def test_a_level_two_count_has_steps_twice_as_wide():
    assert step_counts(HI_LO, 6) == (-3, -2, -1, 0, 1, 2, 3, 4, 5, 6)
    results = tuple(CountResult(count, 1, count, 1) for count in (-5, -1, 0, 1, 2, 12, 20))
    steps = [step[:3] for step in step_results(results, ZEN, 6) if step.rounds]
    assert steps == [(-6, 1, -5), (-2, 1, -1), (0, 2, 1), (2, 1, 2), (12, 2, 32)]


def test_a_plan_keeps_to_the_table():
    plan = replace(usual_plan(CASINO), bets=(0, 5, 10, 20, 40, 60, 60, 500), hands=(2,) + (1,) * 7, others=7)
    other = replace(CASINO, min_bet=10, max_bet=100, seats=3)
    assert plan.within(other).bets == (0, 10, 10, 20, 40, 60, 60, 100)
    assert plan.moved(CASINO, other) == replace(
        plan, bets=(0, 10, 20, 40, 80, 100, 100, 100), hands=(1,) * 8, others=2, rounds_an_hour=450
    )


def test_hands_take_free_seats_and_time():
    plan = replace(usual_plan(CASINO), hands=(3,) * 10, others=1)
    assert set(plan.within(replace(CASINO, seats=3)).hands) == {2}
    game = forecast((CountResult(0, 1, 0, 1),), Ramp(((0, 5),), hands=(2,)))
    assert plan.hourly_rounds(game) == 150


def test_a_bet_that_loses_a_hand_keeps_its_risk():
    plan = usual_plan(CASINO).with_bet(9, Bet(150, hands=2))
    assert plan.within(replace(CASINO, seats=1)).whole_bets[9] == Bet(205)
    assert plan.within(replace(CASINO, seats=1, max_bet=180)).whole_bets[9] == Bet(180)


def test_a_round_sat_out_is_quicker_by_one_hand_but_moving_to_a_fresh_shoe_is_not():
    plan = replace(usual_plan(CASINO), others=1, rounds_an_hour=100)
    results, steps = (CountResult(0, 3, 0, 3), CountResult(1, 1, 0, 1)), ((0, 0), (1, 5))
    ramps = Ramp(((0, 5),)), Ramp(steps), Ramp(steps, leave_at=0)
    assert [round(plan.trip_rounds(forecast(results, ramp))) for ramp in ramps] == [10_000, 13_333, 10_000]


def test_a_player_who_is_alone_never_sits_out_and_company_slows_the_game():
    plan = replace(usual_plan(CASINO), bets=(0,) * 4 + (10,) * 6).with_others(3)
    assert (plan.rounds_an_hour, plan.within(CASINO).bets[0]) == (80, 0)
    assert plan.with_others(0).within(CASINO).bets[:5] == (5, 5, 5, 5, 10)
    one_seat = replace(CASINO, seats=1)
    assert not plan.moved(CASINO, one_seat).ramp(HI_LO, 6).sits_out
    assert [each.ramp(HI_LO, 6).sits_out for each in outlines(plan, one_seat)] == [False]


def test_leaving_covers_whole_steps():
    plans = [replace(usual_plan(CASINO), leaving_steps=steps) for steps in range(4)]
    assert [plan.leave_at(HI_LO, 6) for plan in plans] == [None, -3, -2, -1]
    assert [plan.leave_at(ZEN, 6) for plan in plans] == [None, -5, -3, -1]


def test_the_best_plan_sits_out_as_its_outline_does_and_none_beats_a_losing_game():
    every_round, _, from_plus_one, _ = outlines(usual_plan(CASINO), CASINO)
    best = best_plan(from_plus_one, results_with(lambda count: (count - 1) / 200), CASINO, HI_LO).plan
    assert (best.bets[:4], best.others, every_round.others) == ((0, 0, 0, 0), 1, 0)
    assert 5 <= best.bets[4] <= best.bets[-1] <= 12 * best.bets[4]
    losing = results_with(lambda _count: -0.01)
    assert not can_be_beaten(losing, HI_LO, 6)
    assert best_plan(every_round, losing, CASINO, HI_LO) is None


def test_a_plan_follows_the_tables_bankroll_until_it_has_its_own(data_dir):
    casino, player = find_table("casino"), PlayerRow.create(name="Ana", key="ana").id
    edited = replace(casino, rules=replace(casino.rules, purse=7000))
    assert (read_plan(player, casino).bankroll, read_plan(player, edited).bankroll) == (1000, 7000)
    plan = replace(usual_plan(casino.rules), leaving_steps=2)
    save_plan(player, casino, plan)
    assert read_plan(player, edited) == replace(plan, bankroll=7000)
    save_plan(player, casino, replace(plan, bankroll=3000))
    assert read_plan(player, edited).bankroll == 3000


def test_the_chart_stands_in_and_a_derivation_that_was_left_goes_on(data_dir, monkeypatch):
    steps = [Progress(Indices(), 0.3), Progress(Indices(), 0.6), Progress(ONLY_INSURANCE, 1)]
    monkeypatch.setattr(simulating, "table_indices", lambda *_: iter(steps))
    simulations, games = Simulations(data_dir), [Game(None, find_table("casino"), HI_LO, 0)]
    left_at = next(each for each in simulations.estimates(games, 1000) if each.derived)
    assert (left_at.indices, left_at.derived, left_at.rounds >= 1000) == (None, 0.3, True)
    later = list(simulations.estimates(games, 1000))
    assert [each.derived for each in later if 0 < each.derived < 1] == [0.6]
    assert later[-1].indices == 1
    assert set(simulations.estimates(games, 1000)) == {later[-1]}


def test_each_rounding_has_a_run_of_its_own(data_dir, monkeypatch):
    monkeypatch.setattr(simulating, "table_indices", lambda *_: iter([Progress(ONLY_INSURANCE, 1)]))
    games = [Game(None, find_table("casino"), HI_LO, 0, rounding) for rounding in Rounding]
    at_zero = {
        each.game.rounding: next(found.rounds for found in each.results if found.true_count == 0)
        / each.rounds
        for each in Simulations(data_dir).estimates(games, 20_000)
    }
    assert at_zero[Rounding.TRUNCATE] > 1.4 * at_zero[Rounding.FLOOR]
