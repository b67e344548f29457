from fractions import Fraction
from random import Random

import pytest

from blackjack_qt.counting.systems import HI_LO, HI_OPT_II, OMEGA_II, SYSTEMS, ZEN, true_count
from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.training.questions import cards_to_count, tray_of

PUBLISHED = {  # for 2 to 10 and the ace, as the source in docs/drills.md prints them
    HI_LO: "+1 +1 +1 +1 +1 0 0 0 -1 -1",
    HI_OPT_II: "+1 +1 +2 +2 +1 +1 0 0 -2 0",
    OMEGA_II: "+1 +1 +2 +2 +2 +1 0 -1 -2 0",
    ZEN: "+1 +1 +2 +2 +2 +1 0 0 -2 -1",
}


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=str)
def test_the_tags_are_the_published_ones_and_a_deck_comes_to_nothing(system):
    tags = [system.tag(card) for card in read_cards("2S 3S 4S 5S 6S 7S 8S 9S QS AS")]
    assert tags == [int(tag) for tag in PUBLISHED[system].split()]
    assert system.count_of(DECK) == 0


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=str)
def test_the_running_count_leaves_out_the_hidden_card(system):
    hidden, *shown = gone = Random(1).sample(DECK * 6, 90)
    assert system.count(6, Shoe(6, tuple(gone)).unseen([hidden])).running == system.count_of(shown)


@pytest.mark.parametrize(
    ("running", "unseen", "true"), [(4, 104, 2), (-3, 26, -6), (7, 130, Fraction(14, 5)), (0, 0, 0)]
)
def test_true_count(running, unseen, true):
    assert true_count(running, unseen) == true


@pytest.mark.parametrize("decks", [4, 6, 8])
def test_trays_hold_every_half_deck(decks):
    trays = [tray_of(decks, Random(seed)) for seed in range(300)]
    assert {tray.decks_left for tray in trays} == {Fraction(halves, 2) for halves in range(1, 2 * decks)}
    assert all(0 < abs(tray.true_count) <= 6 for tray in trays)


def test_the_answer_to_a_running_count_cannot_be_guessed():
    runs = [cards_to_count(Random(seed)) for seed in range(100)]
    assert {len(cards) for cards in runs} == {52}
    assert sum(HI_LO.count_of(cards) == 0 for cards in runs) < 15
