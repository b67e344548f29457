"""The factories of a counter's pages."""

from blackjack_qt.app.pages.shared import drills, exam, exam_report, indices, planner
from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def counting_page(app: Wiring) -> Page:
    from blackjack_qt.training.path import Stage
    from blackjack_qt.training.records import Drill
    from blackjack_qt.viewmodels.counting.path import PathViewModel
    from blackjack_qt.viewmodels.drills.picker import Subject
    from blackjack_qt.views.counting.path import CountingPage

    subjects = {
        Stage.CHART: Subject.STRATEGY,
        Stage.RUNNING_COUNT: Subject.RUNNING,
        Stage.TRUE_COUNT: Subject.TRUE,
        Stage.BET_SIZING: Subject.BETS,
        Stage.INDEX_PLAYS: Subject.INDICES,
    }
    path = PathViewModel(app.lobby, app.preferences, app.workers.storage)
    path.drill_requested.connect(lambda stage: app.shared(drills).open_at(subjects[stage]))
    path.exam_requested.connect(lambda high_counts: app.shared(exam).start(high_counts))
    path.shoe_drill_requested.connect(
        lambda player, table: app.shared(drills).start_for(player, table, Drill.SHOE)
    )
    path.report_requested.connect(lambda saved: app.shared(exam_report).open(saved))
    return CountingPage(path, app.navigator)


def counter_settings_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.counting.counter_settings import CounterSettingsViewModel
    from blackjack_qt.views.counting.counter_settings import CounterSettingsPage

    def open_indices(player: int) -> None:
        app.shared(indices).choose_player(player)
        app.navigator.go(PageId.INDICES)

    def open_planner(player: int) -> None:
        app.shared(planner).editor.open_for(player)

    settings = CounterSettingsViewModel(app.lobby, app.preferences)
    settings.indices_requested.connect(open_indices)
    settings.planner_requested.connect(open_planner)
    return CounterSettingsPage(settings, app.navigator)


def planner_page(app: Wiring) -> Page:
    from blackjack_qt.views.counting.planner import PlannerPage

    page = PlannerPage(app.shared(planner), app.navigator)
    page.practice_requested.connect(lambda player, table: app.shared(drills).practise_ramp(player, table))
    return page


def plan_settings_page(app: Wiring) -> Page:
    from blackjack_qt.views.counting.planner import PlanSettingsPage

    return PlanSettingsPage(app.shared(planner).editor, app.navigator)


def comparison_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.counting.comparison import ComparisonViewModel
    from blackjack_qt.views.counting.comparison import ComparisonPage

    return ComparisonPage(ComparisonViewModel(app.shared(planner)), app.navigator)


def exam_page(app: Wiring) -> Page:
    from blackjack_qt.views.exam.exam import ExamPage

    return ExamPage(app.shared(exam), app.navigator)


def exam_report_page(app: Wiring) -> Page:
    from blackjack_qt.views.exam.report import ExamReportPage

    return ExamReportPage(app.shared(exam_report), app.navigator)


PAGES = {
    PageId.COUNTING: counting_page,
    PageId.COUNTER_SETTINGS: counter_settings_page,
    PageId.PLANNER: planner_page,
    PageId.PLAN_SETTINGS: plan_settings_page,
    PageId.COMPARISON: comparison_page,
    PageId.EXAM: exam_page,
    PageId.EXAM_REPORT: exam_report_page,
}
