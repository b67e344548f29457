"""The factories of the pages of a player's record."""

from blackjack_qt.app.pages.shared import drills, grader, replay
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def statistics_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.records.statistics import StatisticsViewModel
    from blackjack_qt.views.records.statistics import StatisticsPage

    statistics = StatisticsViewModel(app.lobby, app.workers.storage)
    statistics.practice_requested.connect(lambda player, habit: app.shared(drills).practise(player, habit))
    page = StatisticsPage(statistics, app.navigator)
    page.while_open(app.shared(grader).caught_up, statistics.load)
    return page


def history_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.records.history import HistoryViewModel
    from blackjack_qt.views.records.history import HistoryPage

    history = HistoryViewModel(app.lobby, app.preferences, app.workers.storage)
    history.replay_requested.connect(app.shared(replay).open)
    page = HistoryPage(history, app.navigator)
    page.while_open(app.shared(grader).caught_up, history.load)
    return page


def replay_page(app: Wiring) -> Page:
    from blackjack_qt.views.records.replay import ReplayPage

    return ReplayPage(app.shared(replay), app.navigator)


def data_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.records.erasing import ErasingViewModel
    from blackjack_qt.viewmodels.records.export import ExportViewModel
    from blackjack_qt.views.records.data import DataPage

    export = ExportViewModel(app.recovery.data_dir, app.workers.export)
    erasing = ErasingViewModel(app.recovery, app.lobby, app.navigator)
    erasing.started.connect(export.cancel)  # while it reads, the file cannot shrink
    return DataPage(export, erasing, app.lobby, app.session, app.navigator)


def badges_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.records.badges import BadgesViewModel
    from blackjack_qt.views.records.badges import BadgesPage

    badges = BadgesViewModel(app.lobby, app.workers.storage)
    page = BadgesPage(badges, app.navigator)
    page.while_open(app.shared(grader).caught_up, badges.load)
    return page


PAGES = {
    PageId.STATISTICS: statistics_page,
    PageId.HISTORY: history_page,
    PageId.REPLAY: replay_page,
    PageId.DATA: data_page,
    PageId.BADGES: badges_page,
}
