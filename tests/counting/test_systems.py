from fractions import Fraction
from random import Random

import pytest

from blackjack_qt.counting.systems import (
    HALVES,
    HI_LO,
    HI_OPT_II,
    KO,
    OMEGA_II,
    RED_7,
    SYSTEMS,
    ZEN,
    TagFault,
    TagsError,
    read_tags,
    system_named,
    true_count,
)
from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.training.questions import cards_to_count, tray_of

PUBLISHED = {  # for 2 to 10 and the ace, of spades
    HI_LO: "+1 +1 +1 +1 +1 0 0 0 -1 -1",
    HI_OPT_II: "+1 +1 +2 +2 +1 +1 0 0 -2 0",
    OMEGA_II: "+1 +1 +2 +2 +2 +1 0 -1 -2 0",
    ZEN: "+1 +1 +2 +2 +2 +1 0 0 -2 -1",
    KO: "+1 +1 +1 +1 +1 +1 0 0 -1 -1",
    RED_7: "+1 +1 +1 +1 +1 0 0 0 -1 -1",
    HALVES: "+0.5 +1 +1 +1.5 +1 +0.5 0 -0.5 -1 -1",
}


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=str)
def test_the_tags_are_the_published_ones(system):
    tags = [system.tag(card) for card in read_cards("2S 3S 4S 5S 6S 7S 8S 9S QS AS")]
    assert tags == [float(tag) for tag in PUBLISHED[system].split()]
    assert system.imbalance == {KO: 4, RED_7: 2}.get(system, 0)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=str)
def test_the_running_count_leaves_out_the_hidden_card(system):
    hidden, *shown = gone = (*read_cards("7H 7D 7D 7C"), *Random(1).sample(DECK * 3, 90))
    running = system.count(6, Shoe(6, gone).unseen([hidden])).running
    assert running == system.starting_count(6) + system.count_of(shown)


def test_red_seven_counts_only_the_red_sevens():
    counts = [RED_7.count(6, Shoe(6, (card,)).undealt).running for card in read_cards("7H 7D 7S 7C")]
    assert counts == [-11, -11, -12, -12]


@pytest.mark.parametrize(
    "typed",
    [
        "-1,.5,1,1,1.5,1,0.5,0,-0.5,-1",
        "−1, +½, +1, +1, +1½, +1, +½, 0, −½, −1",
        "-1; 0,5; 1; 1; 1,5; 1; 0,5; 0; -0,5; -1",
        "[-1.0, 1/2, 1,1,1.5,1,1/2,-0,-1/2,-1]",
    ],
)
def test_tags_are_read_as_people_write_them_and_are_their_own_name(typed):
    own = read_tags(typed)
    assert (own.name, own.tags, own.is_own) == ("-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1", HALVES.tags, True)
    assert system_named(own.name) == own


@pytest.mark.parametrize(
    ("typed", "fault", "found"),
    [
        ("-1,1,1", TagFault.NUMBER, "3"),
        ("", TagFault.NUMBER, "0"),
        ("-1,1,1,1,1,1,0,0,0.3,-1", TagFault.TAG, "0.3"),
        ("-1,1,1,1,1,1,0,0,13,-1", TagFault.TAG, "13"),
        ("-1,1,1,1,1,1,0,0,nan,-1", TagFault.TAG, "nan"),
        ("1,1,1,1,1,1,1,1,1,1", TagFault.ALIKE, "10"),
    ],
)
def test_tags_that_make_no_system_are_refused(typed, fault, found):
    with pytest.raises(TagsError) as refusal:
        read_tags(typed)
    assert (refusal.value.fault, refusal.value.found) == (fault, found)


def test_own_tags_start_so_that_the_shoe_ends_at_nothing():
    own = read_tags("0,0,1,1,1,1,1,0,0,-1")
    assert (own.starting_count(6), own.count(6, Shoe(6, DECK * 6).undealt).running) == (-24, 0)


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
