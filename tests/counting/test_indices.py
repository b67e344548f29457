"""Against the Illustrious 18 and Fab 4 of Don Schlesinger's Blackjack Attack, and Eric Farmer's analyser."""

from dataclasses import replace
from itertools import islice
from operator import mul

import pytest

from blackjack_qt.advice.chart import column
from blackjack_qt.advice.rows import INSURANCE, Cell, Section
from blackjack_qt.counting import indices
from blackjack_qt.counting.indices import PlayFinder, tilted_shoe
from blackjack_qt.counting.plays import Indices, Play, Progress, ranked
from blackjack_qt.counting.removal import correlations, effects_of_removal
from blackjack_qt.counting.systems import HI_LO, SYSTEMS, ZEN, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, EUROPE, Dealer, SurrenderWhen
from blackjack_qt.services.planner.indices import table_indices
from blackjack_qt.storage import cache

PUBLISHED = """
    hard 16 10 stand 0; hard 15 10 stand 4; pairs 10 5 split 5; pairs 10 6 split 4;
    hard 10 10 double 4; hard 12 3 stand 2; hard 12 2 stand 3; hard 11 1 double 1;
    hard 9 2 double 1; hard 10 1 double 4; hard 9 7 double 3; hard 16 9 stand 5;
    hard 13 2 stand -1; hard 12 4 stand 0; hard 12 5 stand -2; hard 12 6 stand -1;
    hard 13 3 stand -2; hard 14 10 surrender 3; hard 15 10 surrender 0; hard 15 9 surrender 2;
    hard 15 1 surrender 1; insurance 0 1 insure 3
"""
EFFECTS = (-0.09394, 0.06914, 0.08286, 0.11207, 0.14344, 0.07786, 0.04068, -0.00849, -0.04087, -0.09172)
SIXTEEN = Cell(Section.HARD, 16, 10)


def test_the_published_indices_are_derived():
    finder, gaps = PlayFinder(CASINO, HI_LO), []
    for section, row, up, move, index in map(str.split, PUBLISHED.split(";")):
        (play,) = (
            each for each in finder.plays_in(Cell(Section(section), int(row), int(up))) if each.move == move
        )
        assert play.gain > 0
        gaps.append(abs(play.index - int(index)))
    assert (len(gaps), max(gaps), gaps.count(0) >= 18) == (22, 1, True)


DEALT = replace(CASINO, dealer=Dealer.HITS_SOFT_17, surrender=False)


def indices_in(finder, cell):
    return {play.question: play.index for play in finder.plays_in(cell)}


@pytest.mark.parametrize(
    ("decks", "penetration", "best"),
    [(1, 60, {(16, 9): 5, (12, 5): 0, (13, 2): 0}), (2, 65, {(16, 10): 0, (12, 3): 2, (13, 2): -1})],
)
def test_an_index_suits_the_longer_hands_too(decks, penetration, best):
    """Standing won most from these counts, over 1,500 million rounds dealt by a separate simulator."""
    finder = PlayFinder(replace(DEALT, decks=decks, penetration=penetration), HI_LO)
    assert {hand: indices_in(finder, Cell(Section.HARD, *hand))[Move.STAND] for hand in best} == best


def test_the_index_follows_the_rounding():
    """Hard 13 against a 3 breaks even at -2.2, and 12 against a 3 at +1.7."""
    finders = [PlayFinder(CASINO, HI_LO, rounding) for rounding in Rounding]
    found = {
        hand: [indices_in(finder, Cell(Section.HARD, *hand))[Move.STAND] for finder in finders]
        for hand in ((13, 3), (12, 3))
    }
    assert found == {(13, 3): [-2, -1, -2], (12, 3): [2, 2, 2]}


def test_a_pair_with_no_row_for_its_total_has_its_own_plays():
    rules, twos = (
        replace(DEALT, surrender=True, surrender_when=SurrenderWhen.EARLY),
        Cell(Section.PAIRS, 2, 1),
    )
    plays = Indices(tuple(PlayFinder(rules, HI_LO).plays_in(twos)))
    chart = column(rules, 1).cells[twos]
    assert [plays.move(twos, chart, count) for count in (-5, 5)] == ["hit", "surrender"]


def test_a_level_two_system_has_indices_beyond_ten():
    assert 10 < indices_in(PlayFinder(CASINO, ZEN), Cell(Section.PAIRS, 10, 4))[Move.SPLIT] < 14


def test_plays_are_ranked_by_their_gain_with_a_ramp():
    finder = PlayFinder(CASINO, HI_LO)
    (low,), (high,) = (finder.plays_in(Cell(Section.HARD, row, 2)) for row in (13, 12))
    assert (low.gain > high.gain, ranked([low, high]).plays) == (True, (high, low))
    assert low.gain_with_ramp == pytest.approx(low.gain, rel=0.01)
    assert 10 < high.gain_with_ramp / high.gain < 12


def test_indices_follow_the_rules_and_the_system():
    def insurance(rules, system):
        return PlayFinder(rules, system).plays_in(INSURANCE)[0].break_even

    assert insurance(replace(CASINO, decks=1), HI_LO) == pytest.approx(1.4, abs=0.15)
    assert insurance(CASINO, ZEN) == pytest.approx(5, abs=0.5)
    eleven = Cell(Section.HARD, 11, 10)
    with_check, without = (PlayFinder(rules, HI_LO).plays_in(eleven)[0] for rules in (CASINO, EUROPE))
    assert with_check.index < 0 < without.index


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=str)
def test_a_tilted_shoe_has_the_count_asked_for(system):
    shoe = tilted_shoe(CASINO, system, [10, 6, 10], -7.5)
    true_count = system.imbalance - 52 * sum(map(mul, system.tags, shoe)) / sum(shoe)
    assert true_count == pytest.approx(-7.5, abs=0.2 if system.by_colour else 1e-6)  # the shoe has no colours


def test_the_order_is_split_surrender_double_stand():
    plays = Indices(
        (Play(SIXTEEN, Move.SURRENDER, Move.HIT, -3, -3, 0), Play(SIXTEEN, Move.STAND, Move.HIT, 0, 0, 0))
    )
    longer = {Move.HIT: -0.53, Move.STAND: -0.54}
    assert [plays.move(SIXTEEN, {**longer, Move.SURRENDER: -0.5}, count) for count in (-4, -3, 0)] == [
        "hit",
        "surrender",
        "surrender",
    ]
    assert [plays.move(SIXTEEN, longer, count) for count in (-1, 0)] == ["hit", "stand"]
    assert plays.move(Cell(Section.PAIRS, 8, 10), longer, 0) is Move.STAND


def test_effects_of_removal_and_correlations():
    assert [100 * each for each in islice(effects_of_removal(CASINO), 2)] == pytest.approx(
        EFFECTS[:2], abs=1e-5
    )
    assert correlations(HI_LO, EFFECTS) == pytest.approx((0.96, 0.76), abs=0.005)


def test_indices_are_kept_by_rules_system_and_version(tmp_path, monkeypatch):
    found, asked = Indices(tuple(PlayFinder(CASINO, HI_LO).plays_in(SIXTEEN))), []
    monkeypatch.setattr(indices, "deriving_indices", lambda *key: asked.append(key) or [Progress(found, 1)])

    def is_derived(rules=CASINO, system=HI_LO, rounding=Rounding.FLOOR):
        asked.clear()
        assert list(table_indices(tmp_path, rules, system, rounding)) == [Progress(found, 1)]
        return bool(asked)

    assert [is_derived(), is_derived(), is_derived(replace(CASINO, min_bet=10))] == [True, False, False]
    assert [is_derived(EUROPE), is_derived(system=ZEN), is_derived(rounding=Rounding.ROUND)] == [True] * 3
    for kept in tmp_path.rglob("*.json"):
        kept.write_text("[[1, 2")
    assert [is_derived(), is_derived()] == [True, False]
    monkeypatch.setattr(cache, "ENGINE_VERSION", 0)
    assert is_derived()
