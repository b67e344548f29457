"""A round, from the bets to the replay, with no window."""

from itertools import groupby

import pytest

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.hints import HintViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.table.step_player import StepPlayer
from blackjack_qt.viewmodels.table.table import TableState, TableViewModel
from tests.hosts import WIN, Stack, play, sit
from tests.tablet import settle


@pytest.fixture
def cards():
    return Stack()


@pytest.fixture
def table(workers, cards, preferences):
    made = TableViewModel(workers.play, cards, preferences)
    made.steps.released.connect(made.steps.step_shown)
    return made


@pytest.fixture
def session(tables, table, preferences):
    return Session(tables, BetsViewModel(tables), table, preferences, Navigator())


def test_the_states_of_a_round(session, table, cards, workers):
    cards.cards += ["10H", "9H", "10S", "TIMEOUT", "10D", "8H", "8S"]
    states = [table.state]
    table.changed.connect(lambda: states.append(table.state))
    for act in (session.deal, table.retry, *[lambda: table.play(Move.STAND)] * 2):
        act()
        settle(workers)
    passed = [
        state.name for state, _ in groupby(state for state in states if state is not TableState.WAITING)
    ]
    assert " ".join(passed) == "EMPTY DEALING FAILED DEALING DECIDING DEALING DECIDING DEALING FINISHED"


def test_nothing_is_dealt_while_the_table_is_changing(session, tables, table, workers):
    tables.choose_table(1)
    session.deal()
    settle(workers)
    assert (tables.table.name, table.state) == ("solo", TableState.EMPTY)


def test_the_hint_is_for_the_decision_on_the_table(session, table, cards, preferences, workers):
    cards.cards += ["10H", "2H", "10S", "10D", "3H", "8S"]
    hints = HintViewModel(table, preferences, workers.advisor)
    session.deal()
    settle(workers)
    hints.ask()
    table.play(Move.STAND)
    settle(workers)
    assert hints.best is None
    hints.ask()
    settle(workers)
    assert hints.best is Move.HIT


def test_a_step_waits_until_the_last_has_been_shown(preferences, qapp):
    steps, player = play(sit("solo"), WIN), StepPlayer(preferences, None)
    player.enqueue(*steps)
    assert (player.shown, player.latest) == (None, steps[0])
    player.step_shown()
    assert (player.shown, player.latest) == (steps[0], steps[1])
