"""The planner's trip card."""

from dataclasses import replace
from functools import partial
from threading import Event

import pytest
from PySide6.QtWidgets import QFileDialog

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.plays import Indices, Play
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import HI_LO, RED_7, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.cache import write_effects, write_indices
from blackjack_qt.views.counting import planner as planner_page
from blackjack_qt.views.learn.chart_pdf import trip_card_pdf
from tests.cli.test_counting import EFFECTS
from tests.planning import ONLY_INSURANCE, keep_short
from tests.tablet import PATIENCE_SECONDS, settle, wait_for
from tests.views.learn.test_chart import pages_in

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints", extend=True)
SIXTEEN = Cell(Section.HARD, 16, 9)
STAND = Play(SIXTEEN, Move.STAND, Move.HIT, 5, 5.0, 0.01)
LONG_STAND = replace(STAND, cell=SIXTEEN._replace(section=Section.HARD_TWO_SHORT))


@pytest.fixture
def cards(monkeypatch):
    """Collects each card that is printed."""
    printed = []
    monkeypatch.setattr(
        planner_page, "trip_card_pdf", lambda card: printed.append(card) or trip_card_pdf(card)
    )
    return printed


def open_planner(tablet, settings):
    lobby = tablet.game.lobby
    lobby.set_count_settings(lobby.people[0].id, settings)
    tablet.settle()
    plays = Indices((*ONLY_INSURANCE.plays, LONG_STAND if lobby.table.rules.charlie else STAND))
    write_indices(tablet.data_dir, lobby.table.rules, *settings, plays)
    write_effects(tablet.data_dir, lobby.table.rules, [effect / 100 for effect in EFFECTS])
    planner = keep_short(tablet)
    tablet.tap("menu", "counting", "planner")
    return planner


def save_card(tablet, path):
    tablet.tap("trip_card")
    wait_for(lambda: tablet.visible(QFileDialog))
    (dialog,) = tablet.visible(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    tablet.settle()
    return path.read_bytes()


def test_the_card_has_the_plan_and_the_figures_that_go_with_it(launch, cards, tmp_path):
    tablet = launch("casino")
    planner = open_planner(tablet, CountSettings(HI_LO, Rounding.TRUNCATE))
    plan = planner.editor.plan.with_bet(0, Bet(7, 1)).with_bet(9, Bet(50, 2))
    planner.editor.set_plan(replace(plan, leaving_steps=1))
    assert pages_in(save_card(tablet, tmp_path / "card.pdf")) == 1
    (card,) = cards
    _, ramp, figures = card.strips
    assert (card.notes[SIXTEEN], card.legend[0]) == ("s≥5", "Take insurance at +3 or more.")
    assert "with its fraction dropped" in ramp.heading
    assert ramp.boxes[:3] == [("≤ −3", "New shoe"), ("≥ −2", "5"), ("≥ +1", "10")]
    assert ramp.boxes[-1] == ("≥ +6", "2×50")
    assert not planner.is_provisional
    assert [box[1:] for box in figures.boxes] == [figure[:2] for figure in planner.figures]


def test_an_unbalanced_count_and_long_hands_still_make_one_page(launch, cards, tmp_path):
    tablet = launch("party")
    open_planner(tablet, CountSettings(RED_7))
    assert pages_in(save_card(tablet, tmp_path / "card.pdf")) == 1
    tags, ramp, _ = cards[0].strips
    assert cards[0].small_print[0] == "Hard 16 against 9 (two cards short): S≥5"
    assert "start at −12" in tags.heading
    assert tags.boxes[6:8] == [("Red seven", "+1"), ("Black seven", "0")]
    assert ("Running count" in ramp.heading, "Key count" in ramp.heading) == (True, True)
    assert "true count" not in " ".join([ramp.heading, *cards[0].legend]).lower()


def test_a_card_waits_for_the_indices_that_were_chosen_since_the_last_simulation(launch, cards, monkeypatch):
    monkeypatch.setattr(planner_page, "ask_to_save_pdf", lambda *_: None)
    tablet = launch("casino")
    open_planner(tablet, CountSettings())
    tablet.tap("back", "indices", "learn_less")
    tablet.tap("back")
    workers, is_free = tablet.game.workers, Event()
    workers.simulator.run(partial(is_free.wait, PATIENCE_SECONDS))
    for button in ("planner", "trip_card"):
        tablet.touch(tablet.button(button))
        settle(worker for worker in workers if worker is not workers.simulator)
    is_free.set()
    tablet.settle()
    (card,) = cards
    assert SIXTEEN not in card.notes
