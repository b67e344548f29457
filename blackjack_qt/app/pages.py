"""Every page but the two of the table, and the view-models that they share.

The application imports this module when the first of them is opened, so nothing here delays start-up.
"""

from collections.abc import Callable
from functools import cached_property

from blackjack_qt.app.wiring import Wiring
from blackjack_qt.training.path import Stage
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.counting.best_ramps import BestRampsViewModel
from blackjack_qt.viewmodels.counting.comparison import SystemComparison, TableComparison
from blackjack_qt.viewmodels.counting.counter_settings import CounterSettingsViewModel
from blackjack_qt.viewmodels.counting.indices import IndicesViewModel
from blackjack_qt.viewmodels.counting.lesson import LessonViewModel
from blackjack_qt.viewmodels.counting.path import PathViewModel
from blackjack_qt.viewmodels.counting.plan import PlanViewModel
from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
from blackjack_qt.viewmodels.counting.removal import RemovalViewModel
from blackjack_qt.viewmodels.counting.system import SystemViewModel
from blackjack_qt.viewmodels.counting.trip_card import TripCardViewModel
from blackjack_qt.viewmodels.drills.picker import STRATEGY, DrillsViewModel
from blackjack_qt.viewmodels.exam.exam import ExamViewModel
from blackjack_qt.viewmodels.exam.pace import PaceViewModel
from blackjack_qt.viewmodels.exam.past import PastExamsViewModel
from blackjack_qt.viewmodels.exam.report import ExamReportViewModel
from blackjack_qt.viewmodels.learn.calculator import CalculatorViewModel
from blackjack_qt.viewmodels.learn.daily import DailyViewModel
from blackjack_qt.viewmodels.learn.strategy import StrategyViewModel
from blackjack_qt.viewmodels.lobby.editor import EditorViewModel
from blackjack_qt.viewmodels.lobby.faces import FaceViewModel
from blackjack_qt.viewmodels.lobby.home import HomeViewModel
from blackjack_qt.viewmodels.lobby.names import RenameViewModel
from blackjack_qt.viewmodels.lobby.players import PlayersViewModel
from blackjack_qt.viewmodels.lobby.tables import TablesViewModel
from blackjack_qt.viewmodels.matches.career import CareerViewModel
from blackjack_qt.viewmodels.matches.past import PastNightsViewModel
from blackjack_qt.viewmodels.matches.podium import PodiumViewModel
from blackjack_qt.viewmodels.matches.setup import SetupViewModel
from blackjack_qt.viewmodels.matches.venue_end import VenueEndViewModel
from blackjack_qt.viewmodels.records.badges import BadgeAnnouncer, BadgesViewModel
from blackjack_qt.viewmodels.records.erasing import ErasingViewModel
from blackjack_qt.viewmodels.records.export import ExportViewModel
from blackjack_qt.viewmodels.records.history import HistoryViewModel
from blackjack_qt.viewmodels.records.prizes import PrizesViewModel
from blackjack_qt.viewmodels.records.replay import ReplayViewModel
from blackjack_qt.viewmodels.records.statistics import StatisticsViewModel
from blackjack_qt.viewmodels.settings.about import AboutViewModel
from blackjack_qt.viewmodels.settings.backups import BackupsViewModel
from blackjack_qt.viewmodels.settings.server import ServerViewModel
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.viewmodels.support.number_pad import NumberPadViewModel
from blackjack_qt.viewmodels.support.pdf_file import PdfFileViewModel
from blackjack_qt.viewmodels.table.pay_table import PayTableViewModel
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.views.counting.best_ramps import BestRampsPage
from blackjack_qt.views.counting.comparison import ComparisonPage
from blackjack_qt.views.counting.counter_settings import CounterSettingsPage
from blackjack_qt.views.counting.indices import IndexPage, IndicesPage, RemovalPage
from blackjack_qt.views.counting.lesson import LessonPage
from blackjack_qt.views.counting.path import CountingPage
from blackjack_qt.views.counting.planner import PlannerPage, PlanSettingsPage
from blackjack_qt.views.counting.system import SystemPage
from blackjack_qt.views.dialogs import GlossaryPage, NumberPage, PickPage, PromptPage
from blackjack_qt.views.drills.catalog import VIEW_MODELS
from blackjack_qt.views.drills.pages import DrillPage, DrillsPage
from blackjack_qt.views.drills.recount import RecountPage
from blackjack_qt.views.drills.score import ScorePage
from blackjack_qt.views.exam.exam import ExamPage
from blackjack_qt.views.exam.past import PastExamsPage
from blackjack_qt.views.exam.report import ExamReportPage
from blackjack_qt.views.learn.calculator import CalculatorPage
from blackjack_qt.views.learn.coach import CoachPage
from blackjack_qt.views.learn.daily import DailyPage
from blackjack_qt.views.learn.daily_hand import DailyHandPage
from blackjack_qt.views.learn.help import HelpPage
from blackjack_qt.views.learn.strategy import StrategyPage
from blackjack_qt.views.lobby.editor import EditorPage
from blackjack_qt.views.lobby.faces import FacePage
from blackjack_qt.views.lobby.home import HomePage
from blackjack_qt.views.lobby.hubs import LearnPage, RecordPage
from blackjack_qt.views.lobby.players import PlayersPage, RenamePage
from blackjack_qt.views.lobby.tables import TablesPage
from blackjack_qt.views.matches.career import CareerPage
from blackjack_qt.views.matches.ceremony import CeremonyPage
from blackjack_qt.views.matches.past import PastNightsPage
from blackjack_qt.views.matches.podium import PodiumPage
from blackjack_qt.views.matches.setup import SetupPage
from blackjack_qt.views.matches.venue_end import FinalePage, VenueEndPage
from blackjack_qt.views.page import Page
from blackjack_qt.views.records.badges import BadgesPage
from blackjack_qt.views.records.data import DataPage
from blackjack_qt.views.records.history import HistoryPage
from blackjack_qt.views.records.prizes import PrizesPage
from blackjack_qt.views.records.replay import ReplayPage
from blackjack_qt.views.records.statistics import StatisticsPage
from blackjack_qt.views.settings.about import AboutPage
from blackjack_qt.views.settings.backups import BackupsPage
from blackjack_qt.views.settings.server import ServerPage
from blackjack_qt.views.settings.settings import SettingsPage
from blackjack_qt.views.table.pay_table import PayTablePage

SUBJECTS = {
    Stage.CHART: STRATEGY,
    Stage.RUNNING_COUNT: Drill.RUNNING,
    Stage.TRUE_COUNT: Drill.TRUE,
    Stage.BET_SIZING: Drill.BETS,
    Stage.INDEX_PLAYS: Drill.INDICES,
}


class Pages:
    """Makes each page, and each view-model that several pages share, when it is first needed."""

    def __init__(self, app: Wiring) -> None:
        self._app = app
        self._lobby, self._session, self._preferences = app.lobby, app.session, app.preferences
        self._navigator, self._recovery, self._workers = app.navigator, app.recovery, app.workers

    def make(self, page: PageId) -> Page:
        lobby, session, preferences = self._lobby, self._session, self._preferences
        navigator, workers = self._navigator, self._workers
        factories: dict[PageId, Callable[[], Page]] = {
            # Table
            PageId.PAY_TABLE: lambda: PayTablePage(
                PayTableViewModel(lobby, preferences, workers.storage), navigator
            ),
            # Lobby
            PageId.HOME: lambda: HomePage(self.home, self.career, navigator),
            PageId.LEARN: self._learn_page,
            PageId.RECORD: lambda: RecordPage(self.home, navigator),
            PageId.TABLES: self._tables_page,
            PageId.EDITOR: lambda: EditorPage(self.editor, navigator),
            PageId.PLAYERS: self._players_page,
            PageId.FACE: lambda: FacePage(self.faces, navigator),
            PageId.RENAME: lambda: RenamePage(self.renaming, navigator),
            # Matches
            PageId.GAME_NIGHT: self._game_night_page,
            PageId.PODIUM: self._podium_page,
            PageId.PAST_NIGHTS: self._past_nights_page,
            PageId.CAREER: lambda: CareerPage(self.career, navigator),
            PageId.VENUE_END: lambda: self._with_badges(VenueEndPage(self.venue_end, navigator)),
            PageId.FINALE: lambda: FinalePage(self.venue_end, navigator),
            # Records
            PageId.STATISTICS: self._statistics_page,
            PageId.HISTORY: self._history_page,
            PageId.REPLAY: lambda: ReplayPage(self.replay, navigator),
            PageId.BADGES: self._badges_page,
            PageId.PRIZES: lambda: PrizesPage(PrizesViewModel(preferences, workers.storage), navigator),
            PageId.DATA: self._data_page,
            # Learn
            PageId.HELP: lambda: HelpPage(session, navigator),
            PageId.STRATEGY: self._strategy_page,
            PageId.CALCULATOR: lambda: CalculatorPage(
                CalculatorViewModel(workers.advisor), session, navigator
            ),
            PageId.COACH: lambda: CoachPage(lobby, preferences, navigator),
            PageId.LESSON: lambda: LessonPage(LessonViewModel(self._lobby), self._navigator),
            PageId.DAILY: lambda: DailyPage(self.daily, navigator),
            PageId.DAILY_HAND: lambda: DailyHandPage(self.daily.hand, navigator),
            # Drills
            PageId.DRILLS: lambda: DrillsPage(self.drills, navigator),
            PageId.DRILL: lambda: DrillPage(self.drills, navigator),
            PageId.RECOUNT: lambda: RecountPage(self.drills.recounting, navigator),
            PageId.SCORE: lambda: ScorePage(self.drills, navigator),
            # Counting
            PageId.COUNTING: self._counting_page,
            PageId.COUNTER_SETTINGS: self._counter_settings_page,
            PageId.SYSTEM: self._system_page,
            PageId.INDICES: lambda: IndicesPage(self.indices, navigator),
            PageId.INDEX: lambda: IndexPage(self.indices, navigator),
            PageId.REMOVAL: self._removal_page,
            PageId.PLANNER: self._planner_page,
            PageId.PLAN_SETTINGS: lambda: PlanSettingsPage(self.planner.editor, navigator),
            PageId.BEST_RAMPS: lambda: BestRampsPage(
                BestRampsViewModel(self.planner, navigator, workers.simulator), navigator
            ),
            PageId.COMPARISON: lambda: ComparisonPage(TableComparison(self.planner), navigator),
            PageId.SYSTEM_COMPARISON: lambda: ComparisonPage(SystemComparison(self.planner), navigator),
            # Exam
            PageId.EXAM: self._exam_page,
            PageId.EXAM_REPORT: lambda: ExamReportPage(self.exam_report, navigator),
            PageId.PAST_EXAMS: self._past_exams_page,
            # Settings
            PageId.SETTINGS: lambda: SettingsPage(preferences, lobby, session, navigator),
            PageId.SERVER: self._server_page,
            PageId.BACKUPS: self._backups_page,
            PageId.ABOUT: lambda: AboutPage(AboutViewModel(), navigator),
            # Sheets that any page may open
            PageId.GLOSSARY: lambda: GlossaryPage(navigator),
            PageId.PROMPT: lambda: PromptPage(navigator),
            PageId.NUMBER: lambda: NumberPage(NumberPadViewModel(navigator), navigator),
            PageId.PICK: lambda: PickPage(navigator),
        }
        return factories[page]()

    @cached_property
    def home(self) -> HomeViewModel:
        return HomeViewModel(self._lobby, self._session, self._preferences, self._workers.storage)

    @cached_property
    def editor(self) -> EditorViewModel:
        return EditorViewModel(self._lobby, self._navigator, self._workers.charts)

    @cached_property
    def faces(self) -> FaceViewModel:
        return FaceViewModel(self._lobby, self._navigator)

    @cached_property
    def renaming(self) -> RenameViewModel:
        return RenameViewModel(self._lobby, self._navigator)

    @cached_property
    def podium(self) -> PodiumViewModel:
        podium = PodiumViewModel(self._lobby, self._preferences, self._navigator, self._workers.storage)
        podium.seated.connect(self._session.place_bets)
        return podium

    @cached_property
    def career(self) -> CareerViewModel:
        return CareerViewModel(self._lobby, self._session, self._navigator, self._workers.storage)

    @cached_property
    def venue_end(self) -> VenueEndViewModel:
        end = VenueEndViewModel(
            self._lobby, self._session, self._preferences, self._navigator, self._workers.grader
        )
        end.map_requested.connect(self.career.open_for)
        return end

    @cached_property
    def replay(self) -> ReplayViewModel:
        return ReplayViewModel(self._workers.advisor, self._lobby, self._preferences, self._navigator)

    @cached_property
    def daily(self) -> DailyViewModel:
        return DailyViewModel(self._lobby, self._workers.storage, self._navigator)

    @cached_property
    def drills(self) -> DrillsViewModel:
        return DrillsViewModel(self._lobby, self._navigator, self._preferences, self._workers, VIEW_MODELS)

    @cached_property
    def indices(self) -> IndicesViewModel:
        return IndicesViewModel(self._lobby, self._session, self._preferences, self._workers)

    @cached_property
    def pdf_file(self) -> PdfFileViewModel:
        return PdfFileViewModel(self._recovery.data_dir, self._workers.storage, self._navigator)

    @cached_property
    def planner(self) -> PlannerViewModel:
        plan = PlanViewModel(self._lobby, self._navigator, self._workers.storage)
        return PlannerViewModel(plan, self._preferences, self._navigator, self._workers)

    @cached_property
    def exam(self) -> ExamViewModel:
        table = TableViewModel(self._workers.storage, self._app.cards, self._preferences)
        exam = ExamViewModel(table, self._lobby, self._navigator, self._workers)
        exam.finished.connect(self.exam_report.open)
        return exam

    @cached_property
    def exam_report(self) -> ExamReportViewModel:
        report = ExamReportViewModel(self._navigator, self._workers.simulator)
        report.replay_requested.connect(self.replay.open_stops)
        report.recount_requested.connect(self.drills.recounting.open)
        report.retake_requested.connect(lambda: self.exam.start())
        return report

    def _reloading(self, page: Page, load: Callable[[], object]) -> Page:
        """Make a page load again when new grades have been saved."""
        page.while_open(self._app.grader.caught_up, load)
        return page

    def _learn_page(self) -> Page:
        page = LearnPage(self.home, self._navigator)
        page.drills_requested.connect(lambda: self.drills.open_at(STRATEGY))
        return page

    def _tables_page(self) -> Page:
        tables = TablesViewModel(self._lobby, self._preferences, self._workers)
        tables.chosen.connect(self._session.place_bets)
        return TablesPage(tables, self.editor, self._navigator)

    def _players_page(self) -> Page:
        players = PlayersViewModel(self._lobby)
        players.accepted.connect(self._session.place_bets)
        players.face_requested.connect(self.faces.open)
        players.rename_requested.connect(self.renaming.open)
        return PlayersPage(players, self._navigator)

    def _game_night_page(self) -> Page:
        setup = SetupViewModel(self._lobby, self._navigator)
        setup.seated.connect(self._session.place_bets)
        return SetupPage(setup, self._navigator)

    def _podium_page(self) -> Page:
        return self._reloading(self._with_badges(PodiumPage(self.podium, self._navigator)), self.podium.load)

    def _with_badges(self, page: CeremonyPage) -> Page:
        """Have the page at a match's end tell of the badges that its last round earned."""
        announcer = BadgeAnnouncer(self._workers.grader, page)
        announcer.news_changed.connect(page.show_news)
        page.entered.connect(lambda: announcer.look_for(self.podium.finishers))
        page.left.connect(announcer.drop)
        return page

    def _past_nights_page(self) -> Page:
        past = PastNightsViewModel(self._lobby, self._workers.storage)
        past.podium_requested.connect(self.podium.show_past)
        return PastNightsPage(past, self._navigator)

    def _statistics_page(self) -> Page:
        statistics = StatisticsViewModel(self._lobby, self._workers.storage)
        statistics.practice_requested.connect(self.drills.practise)
        return self._reloading(StatisticsPage(statistics, self._navigator), statistics.load)

    def _history_page(self) -> Page:
        history = HistoryViewModel(self._lobby, self._preferences, self._workers.storage)
        history.replay_requested.connect(self.replay.open)
        return self._reloading(HistoryPage(history, self._navigator), history.load)

    def _badges_page(self) -> Page:
        badges = BadgesViewModel(self._lobby, self._workers.storage)
        return self._reloading(BadgesPage(badges, self._navigator), badges.load)

    def _data_page(self) -> Page:
        export = ExportViewModel(self._recovery.data_dir, self._workers.export)
        erasing = ErasingViewModel(self._recovery, self._lobby, self._navigator)
        erasing.started.connect(export.cancel)  # while it reads, the file cannot shrink
        return DataPage(export, erasing, self._lobby, self._session, self._navigator)

    def _strategy_page(self) -> Page:
        strategy = StrategyViewModel(self._workers.charts)
        return StrategyPage(strategy, self.indices, self.pdf_file, self._session, self._navigator)

    def _counting_page(self) -> Page:
        path = PathViewModel(self._lobby, self._preferences, self._workers.storage)
        path.drill_requested.connect(lambda stage: self.drills.open_at(SUBJECTS[stage]))
        path.shoe_drill_requested.connect(
            lambda player, table: self.drills.start_for(player, table, Drill.SHOE)
        )
        path.exam_requested.connect(self.exam.start)
        return CountingPage(path, self._navigator)

    def _counter_settings_page(self) -> Page:
        settings = CounterSettingsViewModel(self._lobby, self._preferences)
        settings.indices_requested.connect(self.indices.choose_player)
        settings.indices_requested.connect(lambda: self._navigator.go(PageId.INDICES))
        settings.planner_requested.connect(self.planner.editor.open_for)
        return CounterSettingsPage(settings, self._navigator)

    def _system_page(self) -> Page:
        choice = SystemViewModel(self._lobby, self._preferences, self._navigator)
        choice.comparison_requested.connect(
            lambda player: self.planner.editor.open_for(player, PageId.SYSTEM_COMPARISON)
        )
        return SystemPage(choice, self._navigator)

    def _removal_page(self) -> Page:
        removal = RemovalViewModel(self.indices, self._preferences.data_dir, self._workers.charts)
        return RemovalPage(removal, self._navigator)

    def _planner_page(self) -> Page:
        card = TripCardViewModel(self.planner, self._workers.charts)
        page = PlannerPage(self.planner, card, self.pdf_file, self._navigator)
        page.practice_requested.connect(self.drills.practise_ramp)
        return page

    def _exam_page(self) -> Page:
        pace = PaceViewModel(self.exam, self._preferences, self._workers.storage)
        return ExamPage(self.exam, pace, self._navigator)

    def _past_exams_page(self) -> Page:
        past = PastExamsViewModel(self._lobby, self._workers.storage)
        past.report_requested.connect(self.exam_report.open)
        return PastExamsPage(past, self._navigator)

    def _server_page(self) -> Page:
        server = ServerViewModel(
            self._workers.network,
            self._app.cards,
            self._preferences,
            self._navigator,
            lambda: self._lobby.table.rules.decks,
        )
        return ServerPage(server, self._navigator)

    def _backups_page(self) -> Page:
        backups = BackupsViewModel(self._recovery, self._preferences, self._navigator, self._workers)
        return BackupsPage(backups, self._navigator)
