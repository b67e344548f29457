"""A factory for each page. A page is imported only when it is first opened, which keeps start-up short."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_qt.app.wiring import Wiring
from blackjack_qt.counting.method import Method
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page

if TYPE_CHECKING:
    from blackjack_qt.app.instance_socket import InstanceSocket
    from blackjack_qt.viewmodels.counting.exam import ExamViewModel
    from blackjack_qt.viewmodels.counting.exam_report import ExamReportViewModel
    from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
    from blackjack_qt.viewmodels.game_night.podium import PodiumViewModel
    from blackjack_qt.viewmodels.home import HomeViewModel
    from blackjack_qt.viewmodels.learn.daily import DailyViewModel
    from blackjack_qt.viewmodels.learn.drills import DrillsViewModel
    from blackjack_qt.viewmodels.learn.indices import IndicesViewModel
    from blackjack_qt.viewmodels.lobby.editor import EditorViewModel
    from blackjack_qt.viewmodels.lobby.names import RenameViewModel
    from blackjack_qt.viewmodels.records.grader import Grader
    from blackjack_qt.viewmodels.records.replay import ReplayViewModel

log = logging.getLogger(__name__)


# What several pages share, or only a running game needs


def home(app: Wiring) -> "HomeViewModel":
    from blackjack_qt.viewmodels.home import HomeViewModel

    return HomeViewModel(app.lobby, app.session, app.preferences, app.workers.storage)


def editor(app: Wiring) -> "EditorViewModel":
    from blackjack_qt.viewmodels.lobby.editor import EditorViewModel

    return EditorViewModel(app.lobby, app.navigator, app.workers.charts)


def renaming(app: Wiring) -> "RenameViewModel":
    from blackjack_qt.viewmodels.lobby.names import RenameViewModel

    return RenameViewModel(app.lobby, app.navigator)


def replay(app: Wiring) -> "ReplayViewModel":
    from blackjack_qt.viewmodels.records.replay import ReplayViewModel

    return ReplayViewModel(app.workers.advisor, app.preferences, app.navigator)


def drills(app: Wiring) -> "DrillsViewModel":
    from blackjack_qt.viewmodels.learn.drills import DrillsViewModel

    return DrillsViewModel(app.lobby, app.navigator, app.preferences, app.workers)


def indices(app: Wiring) -> "IndicesViewModel":
    from blackjack_qt.viewmodels.learn.indices import IndicesViewModel

    return IndicesViewModel(app.lobby, app.session, app.preferences, app.workers)


def daily(app: Wiring) -> "DailyViewModel":
    from blackjack_qt.viewmodels.learn.daily import DailyViewModel

    return DailyViewModel(app.lobby, app.workers.storage, app.navigator)


def podium(app: Wiring) -> "PodiumViewModel":
    from blackjack_qt.viewmodels.game_night.podium import PodiumViewModel

    made = PodiumViewModel(app.lobby, app.navigator, app.workers.storage)
    made.seated.connect(app.session.place_bets)
    return made


def planner(app: Wiring) -> "PlannerViewModel":
    from blackjack_qt.viewmodels.counting.plan import PlanViewModel
    from blackjack_qt.viewmodels.counting.planner import PlannerViewModel

    plan = PlanViewModel(app.lobby, app.navigator, app.workers.storage)
    return PlannerViewModel(plan, app.preferences, app.navigator, app.workers)


def exam(app: Wiring) -> "ExamViewModel":
    from blackjack_qt.viewmodels.counting.exam import ExamViewModel
    from blackjack_qt.viewmodels.table.table import TableViewModel

    table = TableViewModel(app.workers.storage, app.cards, app.preferences)
    made = ExamViewModel(table, app.lobby, app.preferences, app.navigator, app.workers.storage)
    made.finished.connect(lambda saved: app.shared(exam_report).open(saved))
    return made


def exam_report(app: Wiring) -> "ExamReportViewModel":
    from blackjack_qt.viewmodels.counting.exam_report import ExamReportViewModel

    made = ExamReportViewModel(app.navigator, app.workers.simulator)
    made.replay_requested.connect(lambda *stops: app.shared(replay).open_stops(*stops))
    made.recount_requested.connect(app.shared(drills).recounting.open)
    made.retake_requested.connect(lambda high_counts: app.shared(exam).start(high_counts))
    return made


def grader(app: Wiring) -> "Grader":
    from blackjack_qt.viewmodels.records.grader import Grader

    made = Grader(app.workers.grader)
    app.recovery.reopened.connect(made.catch_up)
    app.table.settled.connect(made.catch_up)
    return made


def prepare_coach(rules: Rules, method: Method) -> None:
    """For a counter. It blocks."""
    from blackjack_qt.play.counters import card_counter

    card_counter(rules, method)


def instance_socket(data_dir: Path) -> "InstanceSocket":
    from blackjack_qt.app.instance_socket import InstanceSocket

    return InstanceSocket(data_dir)


def sound_player(_app: Wiring) -> Callable[[str], None]:
    """With no audio library there is silence, not an error."""
    try:
        from blackjack_qt.views.sounds import Sounds
    except ImportError as error:
        log.info("No sound: %s", error)
        return lambda _name: None
    return Sounds().play


# Pages


def bet_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.table.next_shoe import NextShoeViewModel
    from blackjack_qt.viewmodels.table.offers import OffersViewModel
    from blackjack_qt.viewmodels.table.ramp_bets import RampBetsViewModel
    from blackjack_qt.views.table.bet_page import BetPage

    next_shoe = NextShoeViewModel(app.lobby, app.preferences, app.workers)
    offers = OffersViewModel(app.lobby, app.bets, app.session, app.workers.storage)
    offers.rename_requested.connect(lambda player: app.shared(renaming).open(player))
    ramp = RampBetsViewModel(app.lobby, app.bets, app.preferences, app.workers, prepare_coach)
    return BetPage(app.felt, app.bets, ramp, offers, app.session, next_shoe, app.count, app.navigator)


def table_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.records.badges import BadgeAnnouncer
    from blackjack_qt.viewmodels.table.coach import CoachViewModel
    from blackjack_qt.viewmodels.table.hints import HintViewModel
    from blackjack_qt.viewmodels.table.prompt import PromptViewModel
    from blackjack_qt.views.table.table_page import TablePage

    hints = HintViewModel(app.table, app.preferences, app.workers.advisor)
    coach = CoachViewModel(app.table, app.lobby, app.workers.advisor)
    coach.review_requested.connect(lambda round_id: app.shared(replay).open(round_id))
    prompt = PromptViewModel(app.table, hints, coach)
    BadgeAnnouncer(app.table, app.workers.grader, prompt).news_changed.connect(prompt.show_news)
    return TablePage(app.felt, app.table, prompt, app.session, app.count, app.navigator)


def home_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.home import HomePage

    return HomePage(app.shared(home), app.navigator)


def learn_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.hubs import LearnPage

    page = LearnPage(app.shared(home), app.navigator)
    page.drills_requested.connect(lambda subject: app.shared(drills).open_at(subject))
    return page


def counting_page(app: Wiring) -> Page:
    from blackjack_qt.counting.path import Stage
    from blackjack_qt.viewmodels.counting.path import PathViewModel
    from blackjack_qt.viewmodels.learn.drills import Subject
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
    return CountingPage(path, app.navigator)


def counter_settings_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.counting.counter_settings import CounterSettingsViewModel
    from blackjack_qt.views.counting.counter_settings import CounterSettingsPage

    return CounterSettingsPage(CounterSettingsViewModel(app.lobby, app.preferences), app.navigator)


def record_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.hubs import RecordPage

    return RecordPage(app.shared(home), app.navigator)


def tables_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.lobby.tables import TablesViewModel
    from blackjack_qt.views.lobby.tables import TablesPage

    tables = TablesViewModel(app.lobby, app.workers)
    tables.chosen.connect(app.session.place_bets)
    return TablesPage(tables, app.shared(editor), app.navigator)


def players_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.lobby.players import PlayersViewModel
    from blackjack_qt.views.lobby.players import PlayersPage

    players = PlayersViewModel(app.lobby)
    players.accepted.connect(app.session.place_bets)
    players.rename_requested.connect(app.shared(renaming).open)
    return PlayersPage(players, app.navigator)


def game_night_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.game_night.setup import SetupViewModel
    from blackjack_qt.views.game_night.setup import SetupPage

    setup = SetupViewModel(app.lobby, app.navigator)
    setup.seated.connect(app.session.place_bets)
    return SetupPage(setup, app.navigator)


def podium_page(app: Wiring) -> Page:
    from blackjack_qt.views.game_night.podium import PodiumPage

    page = PodiumPage(app.shared(podium), app.navigator)
    page.while_open(app.shared(grader).caught_up, page.podium.load)
    return page


def past_nights_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.game_night.past import PastNightsViewModel
    from blackjack_qt.views.game_night.past import PastNightsPage

    past = PastNightsViewModel(app.lobby, app.workers.storage)
    past.podium_requested.connect(app.shared(podium).show_past)
    return PastNightsPage(past, app.navigator)


def rename_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.rename import RenamePage

    return RenamePage(app.shared(renaming), app.navigator)


def editor_page(app: Wiring) -> Page:
    from blackjack_qt.views.lobby.editor import EditorPage

    return EditorPage(app.shared(editor), app.navigator)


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
    erasing = ErasingViewModel(app.recovery, app.navigator)
    erasing.started.connect(export.cancel)  # while it reads, the file cannot shrink
    return DataPage(export, erasing, app.lobby, app.session, app.navigator)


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
    from blackjack_qt.views.learn.indices import IndicesPage

    return IndicesPage(app.shared(indices), app.navigator)


def index_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.indices import IndexPage

    return IndexPage(app.shared(indices), app.navigator)


def removal_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.learn.removal import RemovalViewModel
    from blackjack_qt.views.learn.indices import RemovalPage

    return RemovalPage(RemovalViewModel(app.session, app.preferences, app.workers.charts), app.navigator)


def glossary_page(app: Wiring) -> Page:
    from blackjack_qt.views.glossary import GlossaryPage

    return GlossaryPage(app.navigator)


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
    from blackjack_qt.views.learn.drills import DrillsPage

    return DrillsPage(app.shared(drills), app.navigator)


def hands_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.hands_drill import HandsPage

    return HandsPage(app.shared(drills).hands, app.navigator)


def running_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.running_drill import RunningPage

    return RunningPage(app.shared(drills).running, app.navigator)


def trays_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.trays_drill import TraysPage

    return TraysPage(app.shared(drills).trays, app.navigator)


def shoe_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.shoe_drill import ShoePage

    return ShoePage(app.shared(drills).shoe, app.navigator)


def bet_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.bet_drill import BetDrillPage

    return BetDrillPage(app.shared(drills).bets, app.navigator)


def index_drill_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.index_drill import IndexDrillPage

    return IndexDrillPage(app.shared(drills).indices, app.navigator)


def recount_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.recount import RecountPage

    return RecountPage(app.shared(drills).recounting, app.navigator)


def score_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.score import ScorePage

    return ScorePage(app.shared(drills).score, app.navigator)


def daily_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.daily import DailyPage

    return DailyPage(app.shared(daily), app.navigator)


def daily_hand_page(app: Wiring) -> Page:
    from blackjack_qt.views.learn.daily_hand import DailyHandPage

    return DailyHandPage(app.shared(daily).hand, app.navigator)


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
    from blackjack_qt.views.counting.exam import ExamPage

    return ExamPage(app.shared(exam), app.navigator)


def exam_report_page(app: Wiring) -> Page:
    from blackjack_qt.views.counting.exam_report import ExamReportPage

    return ExamReportPage(app.shared(exam_report), app.navigator)


def badges_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.records.badges import BadgesViewModel
    from blackjack_qt.views.records.badges import BadgesPage

    badges = BadgesViewModel(app.lobby, app.workers.storage)
    page = BadgesPage(badges, app.navigator)
    page.while_open(app.shared(grader).caught_up, badges.load)
    return page


def settings_page(app: Wiring) -> Page:
    from blackjack_qt.views.settings.settings import SettingsPage

    return SettingsPage(app.preferences, app.session, app.navigator)


def server_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.settings.server import ServerViewModel
    from blackjack_qt.views.settings.server import ServerPage

    server = ServerViewModel(
        app.workers.network, app.cards, app.preferences, app.navigator, lambda: app.lobby.table.rules.decks
    )
    return ServerPage(server, app.navigator)


def backups_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.settings.backups import BackupsViewModel
    from blackjack_qt.views.settings.backups import BackupsPage

    return BackupsPage(BackupsViewModel(app.recovery, app.navigator, app.workers), app.navigator)


def about_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.settings.about import AboutViewModel
    from blackjack_qt.views.settings.about import AboutPage

    return AboutPage(AboutViewModel(), app.navigator)


def prompt_page(app: Wiring) -> Page:
    from blackjack_qt.views.dialogs import PromptPage

    return PromptPage(app.navigator)


def number_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.support.number_pad import NumberPadViewModel
    from blackjack_qt.views.dialogs import NumberPage

    return NumberPage(NumberPadViewModel(app.navigator), app.navigator)


def pick_page(app: Wiring) -> Page:
    from blackjack_qt.views.dialogs import PickPage

    return PickPage(app.navigator)


PAGES: dict[PageId, Callable[[Wiring], Page]] = {
    PageId.BET: bet_page,
    PageId.TABLE: table_page,
    PageId.HOME: home_page,
    PageId.LEARN: learn_page,
    PageId.COUNTING: counting_page,
    PageId.COUNTER_SETTINGS: counter_settings_page,
    PageId.RECORD: record_page,
    PageId.TABLES: tables_page,
    PageId.PLAYERS: players_page,
    PageId.GAME_NIGHT: game_night_page,
    PageId.PODIUM: podium_page,
    PageId.PAST_NIGHTS: past_nights_page,
    PageId.RENAME: rename_page,
    PageId.EDITOR: editor_page,
    PageId.STATISTICS: statistics_page,
    PageId.HISTORY: history_page,
    PageId.REPLAY: replay_page,
    PageId.DATA: data_page,
    PageId.HELP: help_page,
    PageId.GLOSSARY: glossary_page,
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
    PageId.PLANNER: planner_page,
    PageId.PLAN_SETTINGS: plan_settings_page,
    PageId.COMPARISON: comparison_page,
    PageId.EXAM: exam_page,
    PageId.EXAM_REPORT: exam_report_page,
    PageId.BADGES: badges_page,
    PageId.SETTINGS: settings_page,
    PageId.SERVER: server_page,
    PageId.BACKUPS: backups_page,
    PageId.ABOUT: about_page,
    PageId.PROMPT: prompt_page,
    PageId.NUMBER: number_page,
    PageId.PICK: pick_page,
}
