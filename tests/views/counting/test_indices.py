"""Indices on the chart, in the ranked list and on the PDF."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting import indices as engine
from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.plays import Indices, Progress
from blackjack_qt.counting.systems import HI_LO, KO, Rounding
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.planner.indices import Derivation
from blackjack_qt.views import chart_painting
from blackjack_qt.views.learn import chart_pdf
from tests.indices import few_indices, seed_indices


@pytest.fixture
def tablet(launch):
    started = launch("casino", "Ana,Luc")
    started.settle()
    seed_indices(started)
    return started


def notes(tablet):
    return {(cell.row, cell.up): note for cell, note in tablet.page_of("strategy").indices.notes().items()}


def test_the_chart_shows_indices_only_when_asked(tablet):
    tablet.tap("menu", "strategy")
    assert tablet.find("chart_hard").faces[Cell(Section.HARD, 16, 10)].note == ""
    tablet.tap("shoe_true", "show_indices", "cell_hard_15_10")
    assert tablet.button("cell_hard_15_10").face.note == "H<0\ns≥4"
    assert (notes(tablet)[13, 2], notes(tablet)[5, 10]) == ("H<−1", "D≥4")
    assert (8, 10) not in notes(tablet)
    assert (
        "Surrender at 0 or more; below that, hit.\n"
        "When “Surrender” is not offered: Stand at +4 or more; below that, hit.\n"
        "Take insurance at +3 or more."
    ) in tablet.texts()
    tablet.tap("show_indices")
    assert tablet.find("chart_hard").faces[Cell(Section.HARD, 15, 10)].note == ""


def test_a_players_number_and_book_last_and_are_theirs_alone(tablet, launch, qtmodeltester):
    tablet.tap("menu", "counting", "indices")
    qtmodeltester.check(tablet.find("plays_list").model())
    assert "Learning 9 of 9 gives 100\u00a0%" in tablet.texts()
    tablet.tap_row("plays_list", 0)
    tablet.tap("index_less", "learn_to_here", "learn_more")
    tablet = launch("casino")
    tablet.tap("menu", "counting", "indices")
    assert "Learning 2 of 9" in tablet.texts()
    assert "Insure at +2 or more; below that, decline. Your book" in tablet.cells("plays_list")[0]
    tablet.tap("on_chart")
    assert "Take insurance at +2" in tablet.texts()
    assert len(notes(tablet)) == 1
    tablet.tap("ranked_list", "player", "pick_2")
    assert "Learning 9 of 9" in tablet.texts()
    tablet.tap("player", "pick_1")
    tablet.tap_row("plays_list", 0)
    tablet.tap("put_back", "back")
    assert "Insure at +3" in tablet.cells("plays_list")[0]
    assert "Your book" not in tablet.cells("plays_list")[0]


def ticked(tablet):
    model = tablet.find("plays_list").model()
    states = (model.index(row).data(Qt.ItemDataRole.CheckStateRole) for row in range(model.rowCount()))
    return [Qt.CheckState(state) is Qt.CheckState.Checked for state in states]


def test_plays_are_ticked_by_preset_touch_keyboard_and_sheet_and_stay_so(tablet, launch):
    tablet.tap("menu", "counting", "indices", "preset", "pick_1")
    assert (sum(ticked(tablet)), tablet.button("preset").label) == (7, "Illustrious 18")
    tablet.tap("keep_tens")
    assert sum(ticked(tablet)) == 6
    tablet.tap("preset", "pick_4")
    plays = tablet.find("plays_list")
    tablet.touch(plays.viewport(), plays.visualRect(plays.model().index(1)).topLeft() + QPoint(25, 25))
    tablet.settle()
    plays.setCurrentIndex(plays.model().index(2))
    QTest.keyClick(plays, Qt.Key.Key_Space)
    tablet.tap_row("plays_list", 4)
    tablet.tap("learn_this", "back")
    tablet = launch("casino")
    tablet.tap("menu", "counting", "indices")
    assert [row for row, is_ticked in enumerate(ticked(tablet)) if is_ticked] == [1, 2, 4]
    assert tablet.button("preset").label == "Your own choice"


def test_the_correlations_are_a_tap_deeper(tablet):
    tablet.tap("menu", "counting", "indices", "removal")
    assert "Hi-Lo 0.97 · 0.76" in tablet.texts()
    assert "5 +0.115\u00a0%" in tablet.texts()


def test_deriving_carries_on_where_it_stopped(tmp_path, monkeypatch):
    found = few_indices(CASINO, HI_LO)
    steps = iter([Progress(found.top(1), 0.3), Progress(found.top(2), 0.6), Progress(found, 1)])
    monkeypatch.setattr(engine, "deriving_indices", lambda *_: steps)
    derivation = Derivation(tmp_path, CASINO, HI_LO, Rounding.FLOOR)
    first = iter(derivation)
    assert [next(first), next(first)] == [Progress(Indices(), 0), Progress(found.top(1), 0.3)]
    first.close()
    assert [step.share for step in derivation] == [0.3, 0.6, 1]
    assert list(derivation) == [Progress(found, 1)]


def test_the_pdf_has_the_indices_that_are_on_show(tablet, monkeypatch):
    written = []
    monkeypatch.setattr(chart_painting, "write", lambda _painter, _rect, text, *_: written.append(text))
    monkeypatch.setattr(chart_pdf, "write", chart_painting.write)
    monkeypatch.setattr(QFileDialog, "open", lambda _dialog: None)
    tablet.tap("menu", "strategy", "save_pdf")
    assert "s≥4" not in written
    tablet.tap("show_indices")
    written.clear()
    tablet.button("save_pdf").click()
    assert {"s≥4", "P≥4", "Hi-Lo. Take insurance at +3 or more."} <= set(written)


def test_an_index_steps_through_the_counts_of_the_system_that_is_in_use_now(tablet):
    lobby, indices = tablet.game.lobby, tablet.app.pages.indices
    tablet.tap("menu", "counting", "indices")
    for system in (HI_LO, KO, HI_LO):
        tablet.tap("back")
        lobby.set_count_settings(lobby.people[0].id, CountSettings(system))
        seed_indices(tablet)
        tablet.tap("indices")
        tablet.tap_row("plays_list", 0)
        lowest = system.counts(CASINO.decks)[0]
        indices.overwrite(indices.selected, lowest)
        assert tablet.button("index_less").dim
        tablet.tap("index_more")
        assert indices.index_of(indices.selected) == lowest + 1
        tablet.tap("back")
