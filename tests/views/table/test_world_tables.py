"""No hole card, original bets only and early surrender, by touch."""

from dataclasses import replace

import pytest

from blackjack_qt.game.rules import AUSTRALIA, CASINO, EUROPE
from blackjack_qt.wording.help import how_to_play
from tests.audit import audit


def test_an_early_surrender_is_asked_before_insurance_and_outlasts_a_restart(launch, server):
    server.cards += ["10H", "10C", "KD", "6D", "9C", "AS"]
    tablet = launch("casino", "Ana,Luc", "10")
    tablet.tap("menu", "new_table", "surrender_when_early", "save", "deal", "hint")
    tablet.await_offer("surrender decline")
    assert "Give up this hand and keep half your bet" in tablet.texts()
    assert (tablet.button("hit"), tablet.button("insure")) == (None, None)
    tablet.tap("surrender")
    tablet = launch()
    tablet.await_offer("surrender decline")
    assert "Luc, surrender before the dealer checks?" in tablet.texts()
    tablet.tap("hint")
    assert "playing on beats giving up half" in tablet.texts()
    tablet.tap("decline")
    tablet.await_offer("insure decline")
    tablet.tap("decline")
    tablet.await_offer("next_round")
    assert "An early surrender keeps half the bet" in tablet.texts()
    (states,) = audit(tablet.data_dir).rounds.values()
    assert [hand.profit for hand in states[-1][0].result.hands] == [-50, -100]


def test_with_no_hole_card_insurance_waits_for_the_second_card(launch, server):
    server.cards += ["10H", "AS", "9D", "KC"]
    tablet = launch("europe", "Ana", "10")
    tablet.tap("deal", "insure")
    tablet.await_offer("hit stand")
    steps = tablet.page_of("table").table.steps
    assert ("Insured" in steps.felt.seats[0].insurance.words, sum(tablet.unseen())) == (True, 309)
    tablet.tap("stand")
    tablet.await_offer("next_round")
    assert "insurance pays 2 to 1" in tablet.texts()
    assert audit(tablet.data_dir).balances["europe", "Ana"] == 50_000


def test_returned_bets_are_explained_and_replayed(launch, server):
    server.cards += ["8H", "KS", "8D", "3C", "9H", "7D", "10D", "AC"]
    tablet = launch("australia", "Ana", "10")
    tablet.tap("deal", "split", "double", "hit")
    tablet.await_offer("next_round")
    assert "doubles and splits are returned" in tablet.texts()
    assert tablet.page_of("table").table.steps.felt.seats[0].hands[1].badge[0] == "25 · Returned"
    assert audit(tablet.data_dir).balances["australia", "Ana"] == 49_900
    tablet.tap("next_round", "menu", "history")
    tablet.tap_round(1)
    assert "For the cards left" in tablet.texts()


@pytest.mark.slow
def test_the_editor_warns_of_a_late_surrender_with_no_check(launch):
    tablet, warning = launch("casino"), "a late surrender loses the whole bet"
    tablet.tap("menu", "new_table")
    assert (warning in tablet.texts(), tablet.ready("blackjack_takes_original_bets")) == (False, None)
    tablet.tap("hole_card_false", "blackjack_takes_original_bets")
    assert warning in tablet.texts()
    tablet.tap("surrender_when_early")
    assert warning not in tablet.texts()


def test_the_help_is_true_of_each_surrender(english):
    def told(rules):
        return " ".join(section.text for section in how_to_play(rules))

    assert "lose only half" not in told(replace(CASINO, peek=False))
    assert all(
        words in told(EUROPE) for words in ("lose only half", "not allowed against an ace", "no hole card")
    )
    assert "doubles and splits are returned" in told(AUSTRALIA)
