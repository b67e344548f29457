"""What has the focus, and so what a screen reader says, as pages open and a round goes on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from blackjack_qt.viewmodels.support.navigation import PageId, Prompt
from tests.tablet import wait_for


def spoken():
    focus = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert (bool(focus.state().focused), bool(focus.state().invisible)) == (True, False)
    return f"{focus.text(QAccessible.Text.Name)} {focus.text(QAccessible.Text.Description)}".strip()


def test_the_focus_names_each_page_that_opens(launch):
    tablet = launch("casino")
    assert spoken() == "Place your bet"
    tablet.tap("menu")
    assert spoken() == "Home"
    tablet.tap("settings")
    assert spoken() == "Settings"
    tablet.game.navigator.go(PageId.SERVER)
    assert spoken() == "Address Card server"


def test_a_prompt_is_read_whole(launch):
    launch().game.navigator.ask(Prompt("One moment", "The copy is being saved.", ()))
    assert spoken() == "One moment. The copy is being saved."


def test_the_focus_reads_the_hand_its_question_and_the_result_as_keys_play_it(launch, server):
    server.cards += ["2H", "10S", "3D", "8S", "4C"]
    tablet, dealer = launch(), "Dealer: hidden card, 8 of spades, 8"
    tablet.tap("deal")
    tablet.await_offer("hit stand")
    assert spoken() == f"Alex: 2 of hearts, 3 of diamonds, 5. {dealer}. Alex, another card?"
    tablet.key(Qt.Key.Key_H)
    wait_for(lambda: "4 of clubs" in spoken())
    assert spoken() == f"Alex: 2 of hearts, 3 of diamonds, 4 of clubs, 9. {dealer}. Alex, another card?"
    tablet.await_offer("hit stand")
    tablet.key(Qt.Key.Key_S)
    wait_for(lambda: tablet.ready("next_round"))
    assert spoken().startswith("Dealer: 10 of spades, 8 of spades, 18. Alex: 2 of hearts")
    assert "Alex −10" in spoken()
