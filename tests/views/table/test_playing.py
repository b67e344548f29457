"""Whole rounds, by synthetic touch, against a real local HTTP server."""

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.tablet import wait_for


def test_the_first_launch_plays_with_no_network(launch):
    tablet = launch(card_server="")
    assert tablet.page == "bet"
    assert "Alex   100 chips" in tablet.texts()
    tablet.tap("deal")
    while tablet.offered() != "next_round":
        tablet.tap("stand")
    assert sum(tablet.unseen()) <= 360


def test_the_odds_follow_the_cards_shown(launch, server):
    server.cards += ["JH", "7S", "9D", "5C", "10C"]
    tablet = launch()
    tablet.tap("deal")
    assert tablet.offered() == "hit stand"
    assert tablet.unseen() == [28, 28, 28, 28, 27, 28, 28, 28, 27, 111]
    assert "Dealer: hidden card, 5 of clubs, 5" in tablet.texts()
    assert "7 of spades" not in tablet.texts()
    assert "84.5\u00a0%" in tablet.texts()  # 305 of 361 unseen cards are a 3 or more
    tablet.tap("stand")
    assert tablet.unseen() == [28, 28, 28, 28, 27, 28, 27, 28, 27, 110]
    assert tablet.find("odds_table").model().index(1, 2).data() == "7.80\u00a0%"
    assert "Alex +10, Dealer −10" in tablet.texts()


def test_friends_shows_every_profit_and_the_dealers(launch, server):
    server.cards += ["AH", "10D", "9C", "10S", "KS", "6H", "8H", "6C", "9D", "8S"]
    tablet = launch("friends", "pobi,<b>,민지", "10000,20000,5")
    tablet.tap("deal")
    assert "<b>'s turn" in tablet.texts()
    assert tablet.button("split") is None
    tablet.tap("hit", "stand")
    assert "pobi +15,000, <b> −20,000, 민지 +5, Dealer +4,995" in tablet.texts()


def test_casino_moves_keep_their_places_and_insurance_shows_only_as_its_question(launch, server):
    server.cards += ["6H", "6S", "5D", "AC", "2H", "7H"]
    tablet = launch("casino", "Ana", "5")
    tablet.tap("deal")
    assert (tablet.offered(), tablet.button("hit")) == ("insure decline", None)
    assert "Ana, insurance for 2.5 chips?" in tablet.texts()
    tablet.tap("insure")
    assert (tablet.offered(), tablet.button("insure")) == ("hit stand double surrender", None)
    assert "Insurance lost" in tablet.texts()
    names = ("hit", "double", "split", "surrender", "hint", "stand")
    places = [tablet.button(name).geometry() for name in names]
    assert places == sorted(places, key=QRect.left)
    tablet.tap("hit")
    assert [tablet.button(name).geometry() for name in names] == places
    tablet.tap("hit", "stand")
    assert "Ana   1,002.5 chips" in tablet.texts()


@pytest.mark.parametrize(("hit", "stand"), [(Qt.Key.Key_Y, Qt.Key.Key_N), (Qt.Key.Key_H, Qt.Key.Key_S)])
def test_keys_play_and_another_key_shows_which(launch, server, hit, stand):
    server.cards += ["5H", "10S", "4D", "8C", "10D"]
    tablet = launch()
    tablet.tap("deal")
    assert tablet.button("hit").caption == ""
    tablet.key(Qt.Key.Key_Q)
    assert tablet.button("hit").caption == "Y"
    assert "Y/H Hit · N/S Stand" in tablet.texts()
    QApplication.sendEvent(
        tablet.window, QKeyEvent(QEvent.Type.KeyPress, hit, Qt.KeyboardModifier(0), "", True)
    )
    tablet.settle()
    assert server.cards == ["10D"]
    tablet.key(hit)
    tablet.settle()
    tablet.key(stand)
    tablet.await_offer("next_round")
    assert "Alex +10" in tablet.texts()


def test_purses_seats_and_counts_are_there_after_a_restart(launch, server):
    server.cards += ["10H", "9H", "10S", "10D", "8H", "8S"] * 2
    launch("casino", "Ana,Luc", "20,30").tap("deal", "stand", "stand")
    tablet = launch()
    assert "Ana   1,020 chips" in tablet.texts()
    tablet.tap("deal")
    assert tablet.unseen()[7:] == [20, 22, 91]
    assert "Luc, 30" in tablet.texts()
    assert server.shoes == 1


def test_leaving_the_table_or_the_game_keeps_the_round(launch, server):
    server.cards += ["6H", "9S", "6S", "10S", "10C", "8D"]
    tablet = launch()
    tablet.tap("deal", "split", "stand")
    before = tablet.game.table.shown.scene
    tablet.tap("menu")
    assert not tablet.ready("players")
    tablet.tap("play")
    assert tablet.offered() == "hit stand"
    tablet = launch("casino", "Luc")
    tablet.await_offer("hit stand")
    assert tablet.game.table.shown.scene == before
    tablet.tap("stand")
    assert not tablet.ready("deal_again")
    tablet.tap("next_round")
    assert "Luc   1,000 chips" in tablet.texts()


def test_one_tap_bets_the_same_again(launch, server):
    server.cards += ["10H", "10S", "7D", "9C"] * 2
    tablet = launch(None, None, "40")
    tablet.tap("deal", "stand", "deal_again", "stand")
    assert "Alex   20 chips" in tablet.texts()
    assert not tablet.ready("deal_again")


def test_split_practice_says_that_counts_do_not_apply(launch):
    tablet = launch("practice", card_server="")
    tablet.tap("deal", "split")
    assert "Counts do not apply" in tablet.texts()
    assert tablet.texts().count("Alex: 6 of hearts, 6 of hearts, 12") == 2


def test_the_statistics_page(launch, server):
    server.cards += ["AH", "9S", "KD", "9C", "10H", "10S", "9D", "9C", "8H", "10S", "8D", "9C", "10D", "10C"]
    tablet = launch()
    tablet.tap("deal", "deal_again", "stand", "deal_again", "split", "stand", "stand", "menu", "statistics")
    tablet.tap("report_players")
    assert "1. Alex\n3\n1\n2\n1\n1\n100.0\u00a0%\n−10" in tablet.texts()


def test_there_is_a_way_out_of_the_full_screen(launch):
    tablet = launch(size=None)
    assert tablet.window.isFullScreen()
    tablet.key(Qt.Key.Key_F11)
    assert wait_for(lambda: not tablet.window.isFullScreen())
    tablet.tap("menu", "quit")
    assert not tablet.window.isVisible()
