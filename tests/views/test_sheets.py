"""A short choice is a sheet over the page that asked."""

import pytest
from PySide6.QtCore import QPoint, Qt

from blackjack_qt.viewmodels.support.navigation import NumberQuestion, Option, Prompt
from blackjack_qt.views import theme
from tests.tablet import pause

CORNER = QPoint(4, 4)


def open_pad(tablet):
    tablet.game.navigator.ask_number(NumberQuestion("Bet", "", 10, str))
    pause(5)
    return tablet.page_of("number")


@pytest.mark.parametrize(
    "close",
    [
        lambda tablet: tablet.touch(tablet.window, CORNER),
        lambda tablet: tablet.key(Qt.Key.Key_Escape),
        lambda tablet: tablet.tap("back"),
    ],
)
def test_a_sheet_closes_and_frees_its_backdrop(launch, close):
    tablet = launch()
    sheet = open_pad(tablet)
    assert not sheet.backdrop.isNull()
    close(tablet)
    assert (tablet.page, sheet.backdrop.isNull()) == ("bet", True)


def test_a_sheet_survives_a_tap_on_its_panel_and_a_rotation(launch):
    tablet = launch()
    sheet = open_pad(tablet)
    tablet.tap("digit_7")
    tablet.touch(tablet.button("accept"), QPoint(-8, 0))
    tablet.window.resize(720, 1280)
    pause(5)
    assert (tablet.page, tablet.find("number_field").text(), sheet.backdrop.isNull()) == (
        "number",
        "7",
        False,
    )


def test_the_second_half_of_a_double_tap_does_not_close_a_sheet(launch, monkeypatch):
    tablet = launch()
    monkeypatch.setattr(theme, "GUARD_MS", 60_000)
    open_pad(tablet)
    tablet.touch(tablet.window, CORNER)
    assert tablet.page == "number"


def test_a_sheet_with_no_way_back_stays(launch):
    tablet = launch()
    tablet.game.navigator.ask_modal(Prompt("Trouble", "", (Option("retry", "Retry", str),)))
    pause(5)
    tablet.touch(tablet.window, CORNER)
    assert (tablet.page, tablet.button("back")) == ("prompt", None)
