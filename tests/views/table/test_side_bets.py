"""Side bets and Charlie, on the bet page and on the felt."""

import pytest
from PySide6.QtCore import Qt

from blackjack_qt.services.table import nights
from blackjack_qt.storage.settings import Pace
from blackjack_qt.views.table.felt.animation import Animator
from blackjack_qt.views.table.felt.round_sprites import FIRST, SIDE_WINS
from blackjack_qt.views.table.felt.sprites import Key
from tests.tablet import wait_for

PAIRS, THREE = "side_bet_perfect_pairs", "side_bet_21+3"


def stakes(tablet):
    return [int(tablet.button(name).caption) for name in (PAIRS, THREE)]


def test_a_circle_takes_chips_up_to_the_bet_and_gives_them_back(launch):
    tablet = launch("party", bets="25")
    tablet.tap(PAIRS, "chip_5", "chip_10", THREE, "chip_10", "twice", "more", "less")
    assert (stakes(tablet), tablet.game.bets.bet) == ([15, 20], 25)
    tablet.tap("chip_100")
    assert stakes(tablet) == [15, 25]
    assert "A side bet can be as large as the bet." in tablet.texts()
    tablet.tap("clear", "seat_0", "chip_10")
    assert (stakes(tablet), tablet.game.bets.bet) == ([10, 0], 10)
    tablet.tap("chip_10")
    assert stakes(tablet) == [15, 0]
    tablet.tap("clear", "chip_25")
    assert stakes(tablet) == [0, 0]
    tablet.tap(*["undo"] * 5)
    assert (stakes(tablet), tablet.game.bets.bet) == ([15, 25], 25)


def test_the_keyboard_stakes_what_the_purse_can_spare(launch):
    tablet = launch("party", bets="500")
    tablet.button(PAIRS).setFocus()
    tablet.key(Qt.Key.Key_Space)
    assert "Perfect Pairs 0. Tap to type" in tablet.texts()
    tablet.tap(PAIRS, "digit_4", "digit_000", "accept")
    assert "at most 500" in tablet.texts()
    tablet.tap("erase", "accept", THREE, THREE, "digit_1", "digit_0", "digit_1", "accept")
    assert "not enough chips for both" in tablet.texts()
    tablet.tap("erase", "digit_0", "accept")
    assert stakes(tablet) == [400, 100]
    assert not tablet.ready("more")


def test_a_label_opens_the_pay_table_and_other_tables_have_no_circles(launch):
    tablet = launch("party")
    tablet.tap("pay_table_21+3")
    assert "Straight flush" in tablet.texts()
    assert not launch("casino").button(PAIRS)


def test_a_win_is_named_paid_repeated_and_replayed(launch, server):
    server.cards += ["10H", "10S", "8H", "9H", "10C", "10D", "9S", "7D"]
    tablet = launch("party", bets="10")
    tablet.tap(PAIRS, "chip_5", THREE, "chip_5", "deal")
    assert "Straight flush. 21+3 pays 40 to 1 (+200)" in tablet.texts()
    tablet.tap("stand")
    assert "You win 185. The dealer's 19 beats 18 · Side bets +195" in tablet.texts()
    assert tablet.button("deal_again").label.endswith("10 + 10")
    tablet.tap("deal_again", "stand")
    assert "All square. 19 beats 17 · Side bets \N{MINUS SIGN}10" in tablet.texts()
    tablet = launch("party")
    assert stakes(tablet) == [5, 5]
    assert "1,185 chips" in tablet.texts()
    tablet.tap("menu", "history")
    tablet.tap_round(tablet.rounds()[-1])
    assert "21+3 pays 40 to 1 (+200)" in tablet.texts()
    tablet.tap("next")
    assert "Side bets +195" in tablet.texts()


def test_a_better_win_takes_longer_and_a_loss_no_time(launch, server, monkeypatch):
    tablet, waits, start = launch("party", bets="10", pace=Pace.NORMAL), [], Animator._start

    def note(animator, step, duration):
        if animator is tablet.find("felt").felt_scene.animator:
            waits[-1] += duration
        start(animator, step, 1)

    monkeypatch.setattr(Animator, "_start", note)
    for cards in ("10H 10S 7C 9H", "10H 10S 7C 9H", "10H 10S 7H 9H", "9H 10S 9H 9H"):
        server.cards += cards.split()
        waits.append(0)
        tablet.tap("deal")
        wait_for(lambda: tablet.ready("stand"))
        waits.append(0)
        tablet.tap("stand", "next_round", THREE, "chip_5")
    _, loss, flush, suited_three = waits[::2]
    assert loss <= waits[0] < flush < suited_three


def test_a_total_stays_above_the_cards_that_a_win_lifts(launch, server, monkeypatch):
    server.cards += ["9H", "8S", "10S", "9H", "7D", "9H"]
    tablet, gaps, tick = launch("party", "Ana,Luc", "10,10"), [], Animator._tick

    def measure(animator, progress):
        tick(animator, progress)
        items = tablet.game.felt._sprites.items
        if (card := items.get(Key("card"))) and card.scale() > 1:
            gaps.append(card.sceneBoundingRect().top() - items[Key("badge")].y())

    monkeypatch.setattr(Animator, "_tick", measure)
    tablet.tap(THREE, "chip_5", "deal")
    assert min(gaps) > 0


def test_many_wins_are_summed_by_player(launch, server):
    server.cards += ["9H", "8S", "10S", "9H", "8D", "9H"]
    tablet = launch("party", "Ana,Luc", "10,10")
    tablet.tap(PAIRS, "chip_5", THREE, "chip_5", "next_seat", PAIRS, "chip_10", "deal")
    assert "Ana · Suited three of a kind. Ana +625 · Luc +60" in tablet.texts()


def test_secret_side_bets_stay_hidden_until_the_deal(launch, server):
    server.cards += ["8H", "10C", "10S", "8S", "9D", "7H"]
    tablet = launch("party")
    plan = nights.NightPlan(tablet.game.lobby.table, ("Ana", "Luc"), 1)
    tablet.game.lobby.change(lambda _table: nights.start(plan))
    tablet.tap(PAIRS, "amount", "digit_7", "accept", "lock_bet")
    assert stakes(tablet) == [0, 0]
    assert [seat.side_bets for seat in tablet.game.bets.felt(None).seats] == [(), ()]
    assert FIRST in tablet.game.felt.current.sprites
    tablet.tap("lock_bet", "deal")
    assert FIRST not in tablet.game.felt.current.sprites  # it would cover her winnings
    assert "Ana · Perfect Pairs pays 6 to 1 (+42)" in tablet.texts()


@pytest.mark.parametrize(("last", "words"), [("4C", "Five-card Charlie! 5 cards"), ("KC", "Bust")])
def test_a_hand_one_card_short_of_a_charlie_says_so(launch, server, last, words):
    server.cards += ["2H", "10S", "3D", "KH", "4S", "5C", last]
    tablet = launch("party")
    tablet.tap("deal", "hit")
    assert "One card from Charlie" not in tablet.texts()
    tablet.tap("hit")
    assert "14 · One card from Charlie" in tablet.texts()
    assert tablet.game.table.question == "Alex, one more for Charlie?"
    tablet.tap("hit")
    assert words in tablet.texts().replace("!.", "!")


def test_a_side_bet_makes_no_winner_and_counts_in_the_figures_of_a_split(launch, server):
    server.cards += ["8H", "10C", "10S", "8S", "KD", "9C", "10H", "9D"]
    tablet = launch("party", "Ana,Luc", "10")
    tablet.tap(PAIRS, "chip_10", "deal", "split", "stand", "stand", "stand")
    felt, sprites = tablet.game.table.steps.felt, tablet.game.felt.current.sprites
    figures = [sprite.picture.args[1][0] for key, sprite in sprites.items() if key[0] == "profit"]
    assert (felt.ending.headline, figures) == ("Luc wins", ["+50", "−10", "+10"])


@pytest.mark.parametrize("size", [(640, 720), (1024, 600), (720, 1280)])
def test_a_win_stays_named_beside_a_lone_players_question(launch, server, size):
    server.cards += ["8H", "10S", "8H", "9H"]
    tablet = launch("party", size=size)
    tablet.tap(PAIRS, "chip_5", "deal")
    assert "another card?" in tablet.texts()
    assert tablet.game.felt._sprites.items[SIDE_WINS].isVisible()
