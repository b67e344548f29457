"""The third yardstick: what is saved of a counter's rounds, and what the coach says of them."""

import pytest

from blackjack_qt.advice.position import Position, hand_of
from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.method import IndexChoices, Method
from blackjack_qt.counting.plans import Plan, usual_plan
from blackjack_qt.counting.systems import HI_LO, Rounding
from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Yardstick
from blackjack_qt.game.rules import TABLES
from blackjack_qt.game.shoe import Shoe, full_counts, less
from blackjack_qt.services.coach import coaching
from blackjack_qt.services.coach.counters import BetVerdict
from blackjack_qt.services.table import lobby, shoe_supply
from blackjack_qt.storage.queries import history, purses, statistics
from blackjack_qt.storage.queries.methods import IndexSetKey, save_book_index, save_plan
from blackjack_qt.storage.queries.statistics import Scope
from blackjack_qt.training.grading import BetGrade, Decision, Mark
from blackjack_qt.viewmodels.records.reports import heat, profit_parts
from blackjack_qt.wording import coach
from tests.hosts import REMOTE, grade_all, play, player_totals, query, sit
from tests.indices import seed_cache

RICH = "2S 3S 4S 5S 6S " * 6
POOR = "JS QS KS AS " * 5
FIFTEEN = "10H 9D 2H KD hit 3H"
"""In three cards, against a ten."""


@pytest.fixture
def casino(data_dir):
    table = sit("casino", "Ana")
    seed_cache(data_dir, table.rules)
    lobby.set_coaching(table, purses.list_players()[0], "yardstick", Yardstick.COUNT)
    return table


def after(table, gone):
    shoe_supply.add_shoe(table, REMOTE, Shoe(table.rules.decks, read_cards(gone.strip())))
    return table


def top_bet(table):
    return usual_plan(table.rules).bets[-1]


def review(round_id=1):
    stops = coaching.replay(round_id)
    return coach.review(coaching.verdicts_in(stops), coaching.bets_in(stops))


def test_an_index_play_and_the_ramps_bet_are_right_and_credited(casino, english):
    play(after(casino, RICH), f"{FIFTEEN} stand", top_bet(casino))
    grade_all()
    (totals,), counting = player_totals(), statistics.counting_earned(Scope(1))
    assert (totals.decisions, totals.mistakes, totals.cost) == (3, 0, 0)
    assert counting > 0.025 * 10 * top_bet(casino)
    assert review() == "Every decision was right."
    edge, counted, mistakes, luck, profit = (
        float(line.amount.replace("−", "-")) for line in profit_parts(totals, counting)
    )
    assert edge < 0 < counted
    assert edge + counted + mistakes + luck == pytest.approx(profit)


def test_a_missed_index_is_a_mistake_and_the_coach_gives_the_index(casino, english, data_dir):
    play(after(casino, RICH), f"{FIFTEEN} hit QH", top_bet(casino))
    grade_all()
    assert player_totals()[0].mistakes == 1
    assert "True +5: stand on 15 against a 10 from +4." in review()
    assert query(data_dir, "SELECT move, best FROM decisions WHERE by_index") == [("hit", "stand")]


def test_a_move_against_the_book_is_right_by_the_derived_index(casino, english):
    save_book_index(IndexSetKey(1, casino.id, HI_LO), Cell(Section.HARD, 15, 10), Move.STAND, -9)
    play(after(casino, POOR), f"{FIFTEEN} hit QH")
    *_, made = (made for _, made in coaching.moves_of(history.record_of(1)) if made)
    given = coaching.verdict_on(made)
    assert (given.grade.mark, given.grade.overruled.mistake, given.grade.overruled.play.index) == (
        Mark.RIGHT,
        True,
        -9,
    )
    assert coach.verdict(given).endswith("hit on 15 against a 10 below +4.")


def counted(rules, move, hand, up, gone, choices):
    position = Position(
        rules, hand_of(hand)._replace(bet=100), up, less(full_counts(rules.decks), [*hand, up, *gone])
    )
    method = Method(HI_LO, Rounding.FLOOR, choices, usual_plan(rules).ramp(HI_LO, 6))
    return coaching.verdict_on(Decision(position, move, purses.list_players()[0], False, method=method))


def test_standing_on_4_5_7_against_a_ten_at_double_deck_is_no_mistake(casino, data_dir, english):
    rules = TABLES["double-deck"]
    seed_cache(data_dir, rules)
    given = counted(rules, Move.STAND, [4, 5, 7], 10, [1, 1, 1], IndexChoices())
    assert (given.grade.mark, given.grade.cost, given.grade.overruled.mistake) == (
        Mark.RIGHT_FOR_THE_CARDS,
        0,
        True,
    )
    assert "Stand was against your index, and right for these cards. True −2: hit on 16" in coach.verdict(
        given
    )
    assert not counted(rules, Move.STAND, [4, 5, 7], 10, [], IndexChoices()).grade.mistake


@pytest.mark.parametrize(("twos", "mark"), [(24, Mark.RIGHT), (6, Mark.MISTAKE)])
def test_an_index_that_is_not_learnt_still_makes_a_move_right(casino, twos, mark):
    grade = counted(
        casino.rules, Move.STAND, [10, 2, 3], 10, [2, 6] * (twos // 2) + [6] * 6, IndexChoices(0)
    ).grade
    assert (grade.mark, (grade.overruled or grade).by_index) == (mark, False)


def test_the_top_bet_at_a_negative_count_is_a_mistake(casino, english, data_dir):
    play(after(casino, POOR), "10H 9D KH KD stand", top_bet(casino))
    grade_all()
    (totals,), least = player_totals(), casino.rules.min_bet
    assert totals.mistakes == 1
    assert query(data_dir, "SELECT bet_cost FROM seats") == [(totals.cost,)]
    assert review().startswith(
        f"Ana: the bet was high. True −4: your ramp bets {least}, not {top_bet(casino)}. That cost"
    )
    assert coaching.replay(1)[0].is_mistake


def test_a_close_call_does_not_hide_a_wrong_bet_at_the_next_seat(casino, english):
    ana = purses.list_players()[0]
    close = BetGrade(Mark.CLOSE_CALL, (100,), (200,), 2, 0, 0)
    wrong = close._replace(mark=Mark.MISTAKE, stakes=(600,))
    assert "bets 20, not 60" in coach.review([], [BetVerdict(ana, close), BetVerdict(ana, wrong, 1)])


def test_a_round_keeps_the_method_that_it_was_played_with(casino):
    key, cell = IndexSetKey(1, casino.id, HI_LO), Cell(Section.HARD, 15, 10)
    save_book_index(key, cell, Move.STAND, 9)
    play(after(casino, RICH), f"{FIFTEEN} hit QH", top_bet(casino))
    save_book_index(key, cell, Move.STAND, None)
    save_plan(1, casino, Plan((casino.rules.min_bet,) * 10, 1000))
    grade_all()
    (method,) = history.record_of(1).saved.methods.values()
    assert (method.rounding, method.choices.book) == (Rounding.FLOOR, {(cell, Move.STAND): 9})
    assert player_totals()[0].mistakes == 0


def test_a_player_who_does_not_count_has_no_line_for_it(data_dir, english):
    play(after(sit("casino", "Ana"), RICH), f"{FIFTEEN} stand", 120)
    grade_all()
    assert len(profit_parts(player_totals()[0], statistics.counting_earned(Scope(1)))) == 4


def test_a_missed_index_that_cost_nothing_is_on_the_map_of_mistakes(casino):
    play(after(casino, "8S 8H 8D"), "10S 9D 5H KD surrender")
    grade_all()
    (habit,) = statistics.habits(Scope(1))
    assert habit.cost == 0
    assert heat([habit]) == {Cell(Section.HARD, 15, 10): (1, 0)}
