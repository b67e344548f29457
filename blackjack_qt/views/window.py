"""The window: a stack of pages, each imported and built only when it is first needed."""

from importlib import import_module

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QKeyEvent, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from blackjack_qt.viewmodels.game import GameViewModel
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import SCROLL_KEYS, Page
from blackjack_qt.views.sounds import Sounds
from blackjack_qt.views.widgets.layouts import column

PAGES = {
    PageName.BET: "bet:BetPage",
    PageName.TABLE: "table:TablePage",
    PageName.MENU: "menu:MenuPage",
    PageName.HELP: "menu:HelpPage",
    PageName.STRATEGY: "strategy:StrategyPage",
    PageName.CALCULATOR: "calculator:CalculatorPage",
    PageName.ABOUT: "about:AboutPage",
    PageName.PLAYERS: "players:PlayersPage",
    PageName.RENAME: "players:RenamePage",
    PageName.STATISTICS: "statistics:StatisticsPage",
    PageName.SETTINGS: "settings:SettingsPage",
    PageName.SERVER: "settings:ServerPage",
    PageName.BACKUPS: "settings:BackupsPage",
    PageName.EDITOR: "editor:EditorPage",
    PageName.COACH: "coach:CoachPage",
    PageName.HISTORY: "history:HistoryPage",
    PageName.REPLAY: "history:ReplayPage",
    PageName.DATA: "statistics:DataPage",
    PageName.DRILLS: "drills.home:DrillsPage",
    PageName.HANDS_DRILL: "drills.hands:HandsPage",
    PageName.RUNNING_DRILL: "drills.counts:RunningPage",
    PageName.TRAYS_DRILL: "drills.counts:TraysPage",
    PageName.SCORE: "drills.score:ScorePage",
    PageName.LESSON: "drills.lesson:LessonPage",
    PageName.PICK: "asking:PickPage",
    PageName.PROMPT: "asking:PromptPage",
    PageName.NUMBER: "asking:NumberPage",
}


class Window(QWidget):
    first_painted = Signal()

    def __init__(self, game: GameViewModel) -> None:
        super().__init__()
        self._game = game
        self._pages: dict[PageName, Page] = {}
        self._shown: Page | None = None
        self._painted = False
        self._sounds = Sounds(game.preferences, self)
        self._stack = QStackedWidget()
        self._stack.setObjectName("pages")
        # Otherwise the window could never be smaller than its largest page, even a hidden one.
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self._stack))
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setWindowTitle("Blackjack")
        self.setPalette(QPalette(theme.BUTTON, theme.GROUND))
        game.navigator.moved.connect(self._show_page)
        game.navigator.quit_requested.connect(self.close)
        game.navigator.full_screen_requested.connect(self._toggle_full_screen)
        game.preferences.language_changed.connect(self._restyle)
        game.keeper.interrupted.connect(self._forget_pages)

    def page(self, name: PageName) -> Page:
        if name not in self._pages:
            module, _, kind = PAGES[name].partition(":")
            page = self._pages[name] = getattr(import_module(f"blackjack_qt.views.pages.{module}"), kind)(
                self._game
            )
            page.setObjectName(f"{name}_page")
            page.sounded.connect(self._sounds.play)
            self._stack.addWidget(page)
        return self._pages[name]

    @Slot()
    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._warm_up)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if theme.metrics.fit(event.size()):
            self._restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        navigator = self._game.navigator
        if event.isAutoRepeat() and event.key() not in SCROLL_KEYS:
            return
        if event.key() == Qt.Key.Key_F11:
            self._toggle_full_screen()
        elif event.key() != Qt.Key.Key_Escape:
            self.page(navigator.page).key_pressed(event)
        elif navigator.page in (PageName.BET, PageName.TABLE):
            navigator.go(PageName.MENU)
        else:
            navigator.back()

    @Slot()
    def _warm_up(self) -> None:
        self.first_painted.emit()
        self.page(PageName.TABLE)
        self._sounds.load()
        if self._shown:
            self._shown.refresh()

    @Slot()
    def _show_page(self) -> None:
        page = self.page(self._game.navigator.page)
        if page is not self._shown:
            self.setFocus()
            if self._shown:
                self._shown.leave()
        self._shown = page
        self._stack.setCurrentWidget(page)
        page.enter()

    @Slot()
    def _restyle(self) -> None:
        for page in self._pages.values():
            page.restyle()

    @Slot()
    def _forget_pages(self) -> None:
        """After trouble, nothing half-drawn may be reused."""
        for page in self._pages.values():
            page.forget_shape()

    @Slot()
    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
