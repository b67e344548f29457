"""The factories of the pages that teach."""

from blackjack_qt.app.pages.shared import daily, drills, indices
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def help_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.help import HelpPage

    return HelpPage(app.session, app.navigator)


def strategy_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.learn.chart_file import ChartFileViewModel
    from blackjack_qt.viewmodels.learn.strategy import StrategyViewModel
    from blackjack_qt.views.learn.strategy import StrategyPage

    file = ChartFileViewModel(app.recovery.data_dir, app.workers.storage)
    strategy = StrategyViewModel(app.workers.charts)
    return StrategyPage(strategy, app.shared(indices), file, app.session, app.navigator)


def indices_page(app: Wiring) -> Page:
    from blackjack_qt.views.counting.indices import IndicesPage

    return IndicesPage(app.shared(indices), app.navigator)


def index_page(app: Wiring) -> Page:
    from blackjack_qt.views.counting.indices import IndexPage

    return IndexPage(app.shared(indices), app.navigator)


def removal_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.counting.removal import RemovalViewModel
    from blackjack_qt.views.counting.indices import RemovalPage

    removal = RemovalViewModel(app.shared(indices), app.preferences.data_dir, app.workers.charts)
    return RemovalPage(removal, app.navigator)


def calculator_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.learn.calculator import CalculatorViewModel
    from blackjack_qt.views.learn.calculator import CalculatorPage

    return CalculatorPage(CalculatorViewModel(app.workers.advisor), app.session, app.navigator)


def coach_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.coach import CoachPage

    return CoachPage(app.lobby, app.preferences, app.navigator)


def lesson_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.learn.lesson import LessonViewModel
    from blackjack_qt.views.learn.lesson import LessonPage

    lesson = LessonViewModel()
    lesson.drills_requested.connect(lambda rules: app.shared(drills).open_for(rules))
    return LessonPage(lesson, app.navigator)


def drills_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.picker import DrillsPage

    return DrillsPage(app.shared(drills), app.navigator)


def hands_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.hands import HandsPage

    return HandsPage(app.shared(drills).hands, app.navigator)


def running_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.running import RunningPage

    return RunningPage(app.shared(drills).running, app.navigator)


def trays_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.trays import TraysPage

    return TraysPage(app.shared(drills).trays, app.navigator)


def shoe_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.shoe import ShoePage

    return ShoePage(app.shared(drills).shoe, app.navigator)


def bet_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.bets import BetDrillPage

    return BetDrillPage(app.shared(drills).bets, app.navigator)


def index_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.indices import IndexDrillPage

    return IndexDrillPage(app.shared(drills).indices, app.navigator)


def recount_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.recount import RecountPage

    return RecountPage(app.shared(drills).recounting, app.navigator)


def score_page(app: Wiring) -> Page:
    from blackjack_qt.views.drills.score import ScorePage

    return ScorePage(app.shared(drills).score, app.navigator)


def daily_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.daily import DailyPage

    return DailyPage(app.shared(daily), app.navigator)


def daily_hand_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.daily_hand import DailyHandPage

    return DailyHandPage(app.shared(daily).hand, app.navigator)


PAGES = {
    PageId.HELP: help_page,
    PageId.STRATEGY: strategy_page,
    PageId.INDICES: indices_page,
    PageId.INDEX: index_page,
    PageId.REMOVAL: removal_page,
    PageId.CALCULATOR: calculator_page,
    PageId.COACH: coach_page,
    PageId.LESSON: lesson_page,
    PageId.DRILLS: drills_page,
    PageId.HANDS_DRILL: hands_drill_page,
    PageId.RUNNING_DRILL: running_drill_page,
    PageId.TRAYS_DRILL: trays_drill_page,
    PageId.SHOE_DRILL: shoe_drill_page,
    PageId.BET_DRILL: bet_drill_page,
    PageId.INDEX_DRILL: index_drill_page,
    PageId.RECOUNT: recount_page,
    PageId.SCORE: score_page,
    PageId.DAILY: daily_page,
    PageId.DAILY_HAND: daily_hand_page,
}
