"""Several fingers, input methods, screen readers and right-to-left names."""

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QImage,
    QInputDevice,
    QInputMethodEvent,
    QPainter,
    QTextLayout,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScroller

from blackjack_qt.views import theme
from blackjack_qt.views.painting import write
from blackjack_qt.views.widgets.text import Paragraph
from tests.tablet import finger, pause, wait_for

EDGE = QPoint(3, 400)


def centre(tablet, widget):
    return widget.mapTo(tablet.window, widget.rect().center())


class Fingers:
    """Reports every finger that is down in each event, as a touch screen does."""

    def __init__(self, tablet):
        self.tablet, self.down = tablet, set()

    def send(self, action, number, spot):
        self.tablet.settle()
        sequence = QTest.touchEvent(self.tablet.window, finger(), False)
        for other in self.down - {number}:
            sequence.stationary(other)
        getattr(sequence, action)(number, spot, self.tablet.window).commit()
        self.down = self.down - {number} if action == "release" else self.down | {number}
        self.tablet.settle()

    def tap(self, number, widget):
        spot = centre(self.tablet, widget)
        self.send("press", number, spot)
        self.send("release", number, spot)


@pytest.fixture
def at_a_hand(launch, server):
    server.cards += ["2H", "10S", "3D", "8S", "4C", "5C"]
    tablet = launch()
    tablet.tap("deal")
    return tablet


@pytest.mark.parametrize("rests_on", ["the edge", "stand"])
def test_a_resting_thumb_neither_blocks_a_tap_nor_makes_one(at_a_hand, server, rests_on):
    tablet, fingers = at_a_hand, Fingers(at_a_hand)
    thumb = EDGE if rests_on == "the edge" else centre(tablet, tablet.button("stand"))
    fingers.send("press", 0, thumb)
    for number in (1, 2):
        fingers.tap(number, wait_for(lambda: tablet.ready("hit")))
    fingers.send("release", 0, thumb)
    assert server.cards == []
    tablet.await_offer("hit stand")


def test_a_button_looks_pressed_under_the_finger_and_a_thumb_does_not_spoil_the_tap(at_a_hand, server):
    tablet, fingers = at_a_hand, Fingers(at_a_hand)
    hit = wait_for(lambda: tablet.ready("hit"))
    fingers.send("press", 0, centre(tablet, hit))
    fingers.send("press", 1, EDGE)
    assert hit.isDown()
    fingers.send("release", 0, centre(tablet, hit))
    fingers.send("release", 1, EDGE)
    assert server.cards == ["5C"]


def test_a_list_scrolls_and_a_field_takes_the_focus_beside_a_resting_thumb(launch):
    tablet = launch(size=(1024, 600))
    tablet.tap("menu", "new_table")
    fingers, field = Fingers(tablet), tablet.find("table_name_field")
    fingers.send("press", 0, EDGE)
    fingers.tap(1, field)
    assert field.hasFocus()
    start = centre(tablet, tablet.button("penetration_less"))
    fingers.send("press", 2, start)
    for distance in range(20, 240, 20):
        fingers.send("move", 2, start - QPoint(0, distance))
    fingers.send("release", 2, start - QPoint(0, distance))
    fingers.send("release", 0, EDGE)
    assert wait_for(tablet.find("editor_list").bar.value) > 0


def drag_the_editor(tablet):
    """Leave a finger on the list, a little way into a drag, and return where it is."""
    tablet.tap("menu", "new_table")
    fingers, area = Fingers(tablet), tablet.find("editor_list")
    start = centre(tablet, area)
    fingers.send("press", 0, start)
    for distance in range(10, 90, 10):
        fingers.send("move", 0, start - QPoint(0, distance))
    wait_for(area.bar.value)
    pause(50)
    return fingers, area, start - QPoint(0, distance)


def test_a_thumb_that_lands_beside_a_list_leaves_it_to_the_finger_that_drags_it(launch):
    fingers, area, spot = drag_the_editor(launch(size=(1024, 600)))
    before = area.bar.value()
    fingers.send("press", 1, EDGE)
    fingers.send("move", 0, spot - QPoint(0, 30))
    wait_for(lambda: area.bar.value() != before)
    assert area.bar.value() == before + 30
    fingers.send("release", 1, EDGE)
    fingers.send("release", 0, spot - QPoint(0, 30))


@pytest.mark.parametrize("lands_on", ["the list", "back"])
def test_a_thumb_that_takes_over_from_a_drag_leaves_the_list_where_it_is(launch, lands_on):
    tablet = launch(size=(1024, 600))
    fingers, area, spot = drag_the_editor(tablet)
    before = area.bar.value()
    thumb = spot + QPoint(40, 40) if lands_on == "the list" else centre(tablet, tablet.button("back"))
    fingers.send("press", 1, thumb)
    pause(50)
    assert (area.bar.value(), QScroller.activeScrollers()) == (before, [])
    fingers.send("release", 0, spot)
    fingers.send("release", 1, thumb)


CAN = QInputDevice.Capability


@pytest.mark.parametrize(
    ("capabilities", "cards_drawn"),
    [
        pytest.param(CAN.Area | CAN.MouseEmulation, 1, id="a screen plugged into Windows"),
        pytest.param(CAN.MouseEmulation, 0, id="the trackpad of a Mac"),
    ],
)
def test_of_what_qt_calls_a_touchpad_only_a_screen_taps(at_a_hand, server, capabilities, cards_drawn):
    tablet, window = at_a_hand, at_a_hand.window
    device = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad, CAN.Position | capabilities)
    spot = centre(tablet, wait_for(lambda: tablet.ready("hit")))
    QTest.touchEvent(window, device).press(0, spot, window).commit()
    QTest.touchEvent(window, device).release(0, spot, window).commit()
    tablet.settle()
    assert len(server.cards) == 2 - cards_drawn


def test_the_number_pad_does_not_ask_for_the_touch_keyboard(launch):
    tablet = launch()
    tablet.tap("amount")
    state = QAccessible.queryAccessibleInterface(tablet.find("number_field")).state()
    assert (bool(state.readOnly), bool(state.focused)) == (True, False)


def test_a_syllable_that_is_still_being_composed_is_part_of_the_name(launch):
    tablet = launch("casino")
    tablet.tap("players")
    tablet.type("names", "👩, 김철수, 이영")
    QApplication.sendEvent(tablet.find("names_field"), QInputMethodEvent("희", []))
    tablet.tap("done")
    assert tablet.game.lobby.names == ["👩", "김철수", "이영희"]


def toggle(tablet, name):
    tablet.settle()
    button = wait_for(lambda: tablet.ready(name))
    actions = QAccessible.queryAccessibleInterface(button).actionInterface()
    actions.doAction(QAccessibleActionInterface.toggleAction())
    tablet.settle()


def test_a_screen_readers_toggle_makes_the_choice(launch):
    tablet = launch("casino", "Ana,Luc")
    tablet.tap("menu", "settings")
    for _ in range(2):
        toggle(tablet, "show_odds_false")
        checked = [tablet.button(f"show_odds_{value}").isChecked() for value in ("false", "true")]
        assert (checked, tablet.game.preferences.settings.show_odds) == ([True, False], False)
    tablet.tap("back", "players")
    toggle(tablet, "sit_out_1")
    assert tablet.game.lobby.state.seated_players[1].sitting_out
    assert tablet.button("sit_out_1").isChecked()


@pytest.mark.parametrize("name", ["علی", "דנה", "علی\u200cرضا", "שולחן שלי"])
def test_a_right_to_left_name_leaves_the_text_beside_it_in_order(qapp, name):
    text = Paragraph(f"{name} +10, Dealer").text()
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(part))[0] for part in (name[1], "+", "1", "0", "D")]
    assert places == sorted(places)


def test_painted_text_isolates_a_right_to_left_name_too(qapp):
    def picture(text):
        image = QImage(200, 40, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            write(painter, QRectF(image.rect()), text, theme.font(20))
        return image

    assert picture("דנה +10") == picture("\u2068דנה\u2069 +10")
