"""Grades and statistics, against figures worked out by hand and by the plain recursion of the benchmark."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.position import Position, Question, hand_of, position_in
from blackjack_qt.advice.rows import best_of
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Yardstick
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.rules import CASINO, SOLO, SurrenderWhen
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.game.shoe import Shoe, full_counts, less
from blackjack_qt.services.coach import coaching
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.hints import hint_for
from blackjack_qt.storage.queries import grades, history, purses, shoes, statistics
from blackjack_qt.storage.queries.badges import award
from blackjack_qt.storage.queries.statistics import Scope
from blackjack_qt.training.badges import Badge
from blackjack_qt.training.grading import Decision, Mark
from tests.audit import audit
from tests.benchmarks.advisor import plain_values
from tests.hosts import LOSS, WIN, Stack, begin, grade_all, play, player_totals, sit, sql
from tests.strategies import any_rules

pytestmark = pytest.mark.usefixtures("data_dir")


def judged_by(table, yardstick):
    for seated in purses.seated_players(table):
        lobby.set_coaching(table, seated.player, "yardstick", yardstick)
    return table


def gap(hand, up, gone, better, worse):
    values = plain_values(Position(SOLO, hand_of(hand), up, less(full_counts(7), [*hand, up, *gone])))
    return values[better] - values[worse]


def test_a_scripted_evening():
    solo = judged_by(sit("solo", "Ana"), Yardstick.EXACT)
    play(solo, "10S 10H KS 8H stand", bet=10)
    play(solo, "5S 9H 3S KH stand", bet=20)
    play(solo, "QS 7D 9S 6H hit 5C", bet=5)
    play(solo, "6C 10D 2C JH stand", bet=10)
    grade_all()
    gone = [10, 10, 10, 8, 5, 9, 3, 10, 10, 7, 9, 6, 5]
    stood_on_eight = 200 * gap([5, 3], 10, gone[:4], Move.HIT, Move.STAND)
    stood_on_eight += 100 * gap([6, 2], 10, gone, Move.HIT, Move.STAND)
    hit_nineteen = 50 * gap([10, 9], 6, gone[:8], Move.STAND, Move.HIT)

    (totals,) = player_totals()
    assert totals[:9] == (4, 1, 3, 0, 0, -250, 4, 3, 0)
    assert totals.cost == pytest.approx(stood_on_eight + hit_nineteen)
    assert totals.edge == pytest.approx(450 * chart(SOLO).player_edge)
    assert sum(totals.parts) == -250
    assert totals.parts[1] == -round(stood_on_eight + hit_nineteen)
    assert statistics.habits(Scope(1)) == [
        (solo.id, "hard", 8, 10, Move.STAND, Move.HIT, 2, pytest.approx(stood_on_eight)),
        (solo.id, "hard", 19, 6, Move.HIT, Move.STAND, 1, pytest.approx(hit_nineteen)),
    ]
    assert [stretch.purse for stretch in statistics.round_ranges(Scope(1))] == [1100, 900, 850, 750]
    seen, due = statistics.cards_dealt(Scope())
    assert seen == [0, 1, 1, 0, 2, 2, 1, 1, 2, 7]
    assert due[0] == pytest.approx(sum(28 / (364 - drawn) for drawn in range(17)))
    assert sum(due) == pytest.approx(17)
    assert [entry.id for entry in history.page(history.HistoryFilter(mistakes_only=True))[0]] == [4, 3, 2]


def advised(position, yardstick):
    hint = hint_for(position)
    return hint.advice.best if yardstick is Yardstick.EXACT else best_of(hint.charted)


@pytest.mark.parametrize("yardstick", [Yardstick.CHART, Yardstick.EXACT])
@pytest.mark.parametrize(("name", "players"), [("solo", "a"), ("friends", "abc"), ("casino", "ab")])
def test_following_the_yardstick_scores_a_hundred_at_no_cost(data_dir, name, players, yardstick):
    table, shuffler = judged_by(sit(name, *players), yardstick), random.Random(1)
    cards = Stack()
    for _ in range(12):
        live = begin(table, cards, bet=table.rules.min_bet)
        shoe = shoes.current_shoe(table).cards
        cards.cards = [card.code for card in shuffler.sample(DECK, 52) if shoe.holds(card)]
        steps = list(live.advance())
        while position := position_in(steps[-1].scene):
            steps = list(live.play(advised(position, yardstick)))
    grade_all()
    for totals in player_totals():
        assert (totals.rounds, totals.mistakes, totals.cost) == (12, 0, 0)
        assert totals.decisions >= 10
    audit(data_dir)


@settings(max_examples=25)
@given(any_rules, st.booleans(), st.sampled_from(SurrenderWhen), st.integers(0, 999))
def test_any_legal_move_can_be_graded_and_only_against_legal_ones(rules, hole_card, when, seed):
    rng = random.Random(seed)
    rules = replace(rules, hole_card=hole_card, surrender_when=when)
    rules = replace(rules, max_hands=2, decks=1)  # quick charts
    cards, shoe = rng.sample(DECK, 52), Shoe(1)
    bet = 10 * rules.min_bet
    round_ = Round.open(rules, [Seat("a", bet, rules.purse and rng.choice((1, 2, 9)) * bet)])
    while not round_.result:
        if round_.need is Need.CARD:
            round_, shoe = round_.apply(cards[-1]), shoe.without(cards.pop())
            continue
        hint = hint_for(position_in(scene_of(round_, shoe)))
        for yardstick in Yardstick:
            graded = [
                coaching.grade_decision(
                    Decision(hint.position, move, purses.Player(1, "Ana", yardstick=yardstick), hinted=False)
                )
                for move in round_.moves
            ]
            assert all(set(each.values) == set(round_.moves) and each.cost >= 0 for each in graded)
            assert not all(each.mistake for each in graded)
        round_ = round_.apply(rng.choice(round_.moves))


@pytest.mark.parametrize("yardstick", [Yardstick.CHART, Yardstick.EXACT])
def test_standing_on_ten_two_four_against_a_ten_is_right(yardstick):
    play(judged_by(sit("casino", "Ana"), yardstick), "10S 9H 2S KH hit 4S stand")
    grade_all()
    (totals,) = player_totals()
    assert (totals.decisions, totals.mistakes, totals.cost, statistics.habits(Scope(1))) == (2, 0, 0, [])


def judged(move, hand, up, gone, yardstick, question=Question.PLAY):
    held = hand_of(hand)._replace(bet=100)
    position = Position(CASINO, held, up, less(full_counts(6), [*hand, up, *gone]), question=question)
    return coaching.grade_decision(
        Decision(position, move, purses.Player(1, "Ana", yardstick=yardstick), False)
    )


def test_insurance_at_a_true_count_of_four_is_right_by_the_chart_too():
    graded = judged(
        Move.INSURE,
        [9, 8],
        1,
        [2, 3, 4, 5, 6] * 5 + [7, 8, 9] * 2,
        Yardstick.CHART,
        question=Question.INSURANCE,
    )
    assert (graded.mark, graded.cost) == (Mark.RIGHT_FOR_THE_CARDS, 0)


def test_a_good_insurance_is_no_habit():
    casino = sit("casino", "Ana")
    for suit in "SHDC":
        play(casino, f"2{suit} 6{suit} 3{suit} 6{suit} hit 4{suit} hit 5{suit} stand 5{suit}")
    play(casino, "9S KH 8S AD insure")
    grade_all()
    assert [habit for habit in statistics.habits(Scope(1)) if habit.section == "insurance"] == []


def test_the_best_move_in_a_full_shoe_is_no_mistake_in_a_rich_one():
    rich = [2, 3, 4, 5, 6] * 12
    assert judged(Move.STAND, [10, 2], 3, rich, Yardstick.EXACT).mark is Mark.RIGHT
    assert judged(Move.HIT, [10, 2], 3, rich, Yardstick.EXACT).mark is Mark.RIGHT_FOR_THE_CARDS
    assert judged(Move.DOUBLE, [10, 2], 3, rich, Yardstick.EXACT).mark is Mark.MISTAKE


def test_a_close_call_is_outside_accuracy_habits_and_runs_and_the_parts_add_up():
    casino = sit("casino", "Ana")
    for script in ("9S 10H 3S 4H hit 8C stand 5D", "10D 9D KD QD stand", "10C 9C KC QC stand"):
        play(casino, script)
    grade_all()
    assert [each.grade.mark for each in coaching.verdicts_in(coaching.replay(1))] == [
        Mark.CLOSE_CALL,
        Mark.RIGHT,
    ]
    (totals,) = player_totals()
    assert (totals.decisions, totals.mistakes, totals.hinted, totals.cost) == (3, 0, 0, 0)
    assert (sum(totals.parts), statistics.habits(Scope(1))) == (totals.profit, [])
    assert {each.badge: each.best for each in award(1)}[Badge.RUN_10] == 3


def test_hinted_decisions_are_counted_apart_and_following_a_hint_is_no_mistake():
    live = begin(sit("casino", "Ana"), Stack("3H 9S 4D KC 4C 5C"))
    [*live.advance(), *live.play(Move.HIT), *live.play(Move.HIT), *live.play(Move.STAND, hinted=True)]
    grade_all()
    (totals,) = player_totals()
    assert (totals.decisions, totals.mistakes, totals.hinted, totals.cost) == (2, 0, 1, 0)


def test_insuring_a_fresh_shoe_is_a_mistake():
    play(sit("casino", "Ana"), "10S 9H KS AD insure stand")
    grade_all()
    (habit,) = statistics.habits(Scope(1))
    assert habit[1:] == ("insurance", 0, 1, "insure", "decline", 1, pytest.approx(50 * (1 - 3 * 96 / 311)))


def test_a_round_is_graded_once_and_a_new_yardstick_leaves_it_alone():
    solo = sit("solo", "Ana")
    play(solo, WIN)
    saved = history.record_of(grades.first_ungraded(0)).saved
    judged_by(solo, Yardstick.EXACT)
    assert grade_all() == 1
    grades.save_grades(saved, grades.RoundGrades([], {}, 0.5), ([1] * 10, [1] * 10))
    assert (grade_all(), player_totals()[0].decisions) == (0, 1)
    assert sum(statistics.cards_dealt(Scope())[0]) == 4
    assert coaching.replay(1)[0].verdict.player.yardstick is Yardstick.CHART


def test_a_period_leaves_out_older_rounds(data_dir):
    for script in (WIN, LOSS, LOSS):
        play(sit("solo", "Ana"), script)
    sql(data_dir, "UPDATE rounds SET hour = id * 100")
    profits = [statistics.leaderboard(Scope(since_hour=hour)) for hour in (0, 100, 101, 301)]
    assert [[totals.profit for _, totals in board] for board in profits] == [[-100], [-100], [-200], []]


def test_history_comes_a_page_at_a_time(monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    for name in ("Ana", "Luc", "Ana", "Ana"):
        play(sit("solo", name), WIN)

    def numbers(**wanted):
        entries, more = history.page(history.HistoryFilter(**wanted))
        return [entry.id for entry in entries], more

    assert (numbers(), numbers(before=3)) == (([4, 3], True), ([2, 1], False))
    assert (numbers(player=1, before=4), numbers(player=2)) == (([3, 1], False), ([2], False))
