"""The history, the leaderboard and the replay, with no window."""

from threading import Event

from blackjack_qt.storage.queries import history
from blackjack_qt.storage.queries.history import HistoryFilter
from blackjack_qt.training.records import Totals
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.records.grader import Grader
from blackjack_qt.viewmodels.records.history import HistoryModel
from blackjack_qt.viewmodels.records.leaderboard import LeaderboardModel
from blackjack_qt.viewmodels.records.replay import ReplayViewModel
from blackjack_qt.viewmodels.records.reports import result_bars
from blackjack_qt.viewmodels.records.statistics import ReportData, StatisticsTab, StatisticsViewModel
from blackjack_qt.viewmodels.support.item_models import ROOT
from blackjack_qt.viewmodels.support.navigation import Navigator
from tests.hosts import WIN, play, sit
from tests.tablet import PATIENCE_SECONDS, settle


def test_the_history_fetches_older_rounds_a_page_at_a_time(preferences, workers, monkeypatch, qtmodeltester):
    monkeypatch.setattr(history, "PAGE", 2)
    for _ in range(3):
        play(sit("solo"), WIN)
    model = HistoryModel(workers.storage)
    model.reload(HistoryFilter())
    settle(workers)
    assert (model.rowCount(), model.canFetchMore(ROOT)) == (2, True)
    model.fetchMore(ROOT)
    model.fetchMore(ROOT)
    settle(workers)
    assert ([entry.id for entry in model.entries], model.canFetchMore(ROOT)) == ([3, 2, 1], False)
    qtmodeltester.check(model)


def test_equal_profits_share_a_place(english, qtmodeltester):
    model = LeaderboardModel()
    model.set_board([("Ana", Totals(profit=50)), ("Luc", Totals(profit=50)), ("Zoé", Totals(profit=-5))])
    qtmodeltester.check(model)
    assert [model.index(row, 0).data() for row in range(3)] == ["1. Ana", "1. Luc", "3. Zoé"]


def test_only_the_last_report_asked_for_is_shown(tables, workers):
    statistics = StatisticsViewModel(tables, workers.storage)
    statistics.open()
    statistics.choose_report(StatisticsTab.MISTAKES)
    settle(workers)
    assert statistics.figures == ReportData(habits=[])


def test_a_replay_starts_at_the_first_mistake(preferences, workers):
    play(sit("solo", "Ana"), "2S 10H 3S 8H hit 2D stand")
    replay = ReplayViewModel(workers.advisor, LobbyViewModel(workers.play), preferences, Navigator())
    replay.steps.released.connect(replay.steps.step_shown)
    replay.open(1)
    settle(workers)
    assert (replay.is_mistake, replay.has_previous) == (True, True)


def test_each_hand_is_in_one_bar_of_the_results():
    bars = result_bars(Totals(wins=4, losses=2, pushes=1, blackjacks=1))
    assert [bar[:2] for bar in bars] == [("Blackjacks", 1), ("Other wins", 3), ("Losses", 2), ("Pushes", 1)]


def test_the_grader_tells_of_a_round_that_it_graded_just_before_being_asked_again(preferences, workers):
    play(sit("solo", "Ana"), WIN)
    grader, graded, told = Grader(workers.grader), Event(), []
    grader.caught_up.connect(lambda: told.append(True))
    grader.catch_up()
    workers.grader.run(graded.set)
    assert graded.wait(PATIENCE_SECONDS)
    grader.catch_up()
    settle(workers)
    assert told == [True]
    grader.catch_up()
    settle(workers)
    assert told == [True]
