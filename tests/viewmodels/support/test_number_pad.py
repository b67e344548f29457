import pytest
from PySide6.QtCore import QLocale

from blackjack_qt.game.bets import read_amount
from blackjack_qt.viewmodels.support.navigation import Navigator, NumberQuestion
from blackjack_qt.viewmodels.support.number_pad import NumberPadViewModel


def open_pad(accept=lambda _typed: None):
    navigator = Navigator()
    navigator.ask_number(NumberQuestion("", "", 10, accept))
    pad = NumberPadViewModel(navigator)
    pad.open()
    return pad


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("25y", "25"),
        ("2.5k", "2.5"),
        ("2x150", "2x15"),
        ("12,345", "1,234"),
        ("7", ""),
        ("9" * 29 + "y", "9,999,999,999"),
    ],
)
def test_erase_takes_off_the_last_character(english, typed, left):
    pad = open_pad()
    pad.insert(typed)
    pad.erase()
    assert pad.text == left


def test_the_pad_and_a_keyboard_can_be_used_by_turns(english):
    pad = open_pad()
    pad.insert("2x")
    pad.type("5")
    assert pad.text == "2x5"
    pad.open()
    pad.type("1")
    pad.type("000")
    pad.insert("5")
    assert read_amount(pad.text) == 10_005


@pytest.mark.parametrize(
    "locale", ["en_US", "en_DK", "en_IN", "en_ZA", "en_CH", "fr_FR", "fr_CH", "fr_CA", "ko_KR"]
)
@pytest.mark.parametrize("typed", [None, "1000000", "1,000,000", "1 000 000"])
def test_the_number_pad_reads_what_it_writes_in_any_locale(english, locale, typed):
    QLocale.setDefault(QLocale(locale))
    taken = []
    pad = open_pad(lambda text: taken.append(read_amount(text)))
    for digits in ("1", "000", "000"):
        pad.type(digits)
    pad.set_text(typed or pad.text)
    pad.accept()
    assert (taken, pad.error_text) == ([1_000_000], "")
