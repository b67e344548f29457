"""Double taps, motion, dragging, rotating and the keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from blackjack_qt.storage.settings import Pace
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from tests.tablet import finger, pause, wait_for

FOR_EVER_MS = 65_000  # about the longest precise timer under Wine


@pytest.fixture
def guarded(launch, monkeypatch):
    """The guard lasts until the test lifts it, so that nothing here depends on the clock."""
    monkeypatch.setattr(theme, "GUARD_MS", FOR_EVER_MS)
    return launch


def lift_guard(tablet):
    for page in tablet.window.findChildren(Page):
        page.lift_guard()


def double_tap(tablet, name):
    lift_guard(tablet)
    button = wait_for(lambda: tablet.ready(name), name)
    spot = button.mapTo(tablet.window, button.rect().center())
    for _ in range(2):
        tablet.touch(tablet.window, spot)
        tablet.settle()
        wait_for(lambda: not tablet.game.table.busy)


@pytest.mark.parametrize("pace", [Pace.INSTANT, Pace.FAST])
def test_a_double_tap_is_one_move(guarded, server, pace):
    server.cards += ["2H", "9H", "10S", "3D", "9D", "8S", "4C"]
    tablet = guarded("friends", "Ana,Luc", pace=pace)
    double_tap(tablet, "deal")
    assert "Ana's turn" in tablet.texts()
    double_tap(tablet, "hit")
    assert (server.cards, tablet.game.table.failure) == ([], "")
    double_tap(tablet, "stand")
    assert "Luc's turn" in tablet.texts()
    double_tap(tablet, "stand")
    assert tablet.game.table.finished
    double_tap(tablet, "next_round")
    assert (tablet.page, tablet.game.bets.bet) == ("bet", 10)
    double_tap(tablet, "menu")
    assert tablet.page == "home"


def test_the_guard_neither_flickers_nor_loses_the_focus(guarded, server):
    server.cards += ["2H", "10S", "3D", "8S", "4C"]
    tablet = guarded()
    double_tap(tablet, "deal")
    lift_guard(tablet)
    hit = tablet.button("hit")
    hit.setFocus()
    before = hit.grab().toImage()
    tablet.key(Qt.Key.Key_Space)
    tablet.settle()
    assert not hit.isEnabled()
    assert hit.grab().toImage() == before
    lift_guard(tablet)
    assert hit.hasFocus()


def test_nothing_runs_ahead_of_a_card_and_a_tap_on_the_felt_lands_it(launch, server, monkeypatch):
    server.cards += ["10H", "2S", "6D", "3C", "KH"]
    tablet = launch()
    tablet.tap("deal")
    monkeypatch.setattr(theme, "DEAL_MS", FOR_EVER_MS)
    tablet.game.preferences.change(pace=Pace.NORMAL)
    tablet.tap("hit")
    assert len(tablet.cards()) == 5
    assert "Alex: 10 of hearts, 6 of diamonds, 16" in tablet.texts()
    assert "2 of spades" not in tablet.texts()
    assert (tablet.unseen()[9], tablet.offered()) == (111, "")
    tablet.touch(tablet.find("felt"))
    tablet.await_offer("next_round")
    assert "Bust 26 −10" in tablet.texts()
    assert tablet.unseen()[9] == 110


def test_rotating_while_a_card_flies_keeps_the_round(launch, server, monkeypatch):
    server.cards += ["6H", "9S", "6S", "10S", "10C", "8D"]
    tablet = launch()
    tablet.tap("deal")
    tablet.game.preferences.change(pace=Pace.FAST)
    tablet.tap("split")
    tablet.window.resize(720, 1280)
    tablet.await_offer("hit stand")
    felt = tablet.find("felt")
    assert felt.width() == felt.sceneRect().width() == 720
    assert [felt.sceneRect().contains(card.sceneBoundingRect()) for card in tablet.cards()] == [True] * 6


def test_rotating_keeps_what_was_typed(launch):
    tablet = launch("friends")
    tablet.tap("players")
    tablet.type("names", "pobi, ja")
    tablet.window.resize(720, 1280)
    pause()
    assert tablet.find("names_field").text() == "pobi, ja"


def test_a_list_scrolls_by_finger_without_pressing_what_is_under_it(launch):
    tablet = launch(size=(1024, 600))
    tablet.tap("menu", "new_table")
    button, before = tablet.button("penetration_less"), dict(tablet.page_of("editor").editor.draft)
    start = button.mapTo(tablet.window, button.rect().center())
    QTest.touchEvent(tablet.window, finger()).press(0, start, tablet.window).commit()
    for distance in range(20, 240, 20):
        QTest.touchEvent(tablet.window, finger()).move(0, start - QPoint(0, distance), tablet.window).commit()
        pause(5)
    QTest.touchEvent(tablet.window, finger()).release(0, start - QPoint(0, distance), tablet.window).commit()
    assert wait_for(tablet.find("editor_list").bar.value) > 0
    assert tablet.page_of("editor").editor.draft == before


def test_a_round_by_tab_and_enter_alone(launch, server):
    server.cards += ["10H", "10S", "10D", "9C"]
    tablet = launch()
    for name in ("chip_5", "deal", "stand", "next_round"):
        wanted = wait_for(lambda name=name: tablet.ready(name), name)
        wait_for(lambda wanted=wanted: wanted.hasFocus() or tablet.key(Qt.Key.Key_Tab), "the focus")
        tablet.key(Qt.Key.Key_Return)
        tablet.settle()
    assert "Alex   105 chips" in tablet.texts()
    tablet.key(Qt.Key.Key_Escape)
    assert tablet.page == "home"
    assert QApplication.focusWidget() is tablet.page_of("home").focus_anchor


def test_deals_and_results_are_announced(launch, server):
    server.cards += ["AH", "9S", "KD", "8C"]
    tablet, said = launch(), []
    tablet.game.table.announced.connect(said.append)
    tablet.tap("deal")
    assert "Alex: ace of hearts, king of diamonds, Blackjack" in said
    assert any(words.endswith("Alex +10, Dealer −10") for words in said)
    assert not any(
        "9 of spades" in words for words in said[: said.index("Dealer: hidden card, 8 of clubs, 8")]
    )


def test_a_page_that_is_rebuilt_between_two_cards_loses_neither(launch, server, monkeypatch):
    monkeypatch.setattr(theme, "DEAL_MS", 60_000)
    server.cards += ["10S", "10C", "KS", "8H"]
    tablet = launch(pace=Pace.NORMAL)
    tablet.tap("deal")
    tablet.window.page(tablet.game.navigator.page).rebuild()
    tablet.touch(tablet.find("felt"))
    tablet.await_offer("hit stand")
    assert sum(tablet.unseen()) == 7 * 52 - 3
