"""Every round, newest first."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from blackjack_qt.viewmodels.records.history import ROUND_ROLE, HistoryModel, HistoryViewModel, RoundSummary
from blackjack_qt.viewmodels.support.item_models import Index
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, outline, write
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.button import ENTER_KEYS
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.layouts import column, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker
from blackjack_qt.views.widgets.report_cards import EmptyPanel
from blackjack_qt.views.widgets.surfaces import style_item_view
from blackjack_qt.views.widgets.wait_bar import WaitBar

ROW_HEIGHT, ROW_GAP = 76, 6


class RoundDelegate(QStyledItemDelegate):
    """Draws a round as a tile."""

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, target(ROW_HEIGHT) + px(ROW_GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        summary: RoundSummary = index.data(ROUND_ROLE)
        rect = QRectF(option.rect).adjusted(0, 0, 0, -px(ROW_GAP))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(painter, rect, px(16), theme.PANEL)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, rect, px(16), theme.TEXT, 3)
        inner = inset(rect, px(18), px(8))
        top = inner.adjusted(0, 0, 0, -inner.height() / 2)
        taken = write(painter, top, summary.mistakes, theme.text_font(17, bold=True), theme.LOSS, RIGHT)
        write(painter, top.adjusted(0, 0, -taken, 0), summary.title, theme.text_font(16), theme.MUTED, LEFT)
        write(
            painter,
            top.translated(0, top.height()),
            summary.results,
            theme.text_font(19, True),
            theme.TEXT,
            LEFT,
        )


class RoundList(QListView):
    """A tap, Enter or Space opens a round."""

    def __init__(self, model: HistoryModel, open_row: Callable[[int], object]) -> None:
        super().__init__()
        self.setObjectName("rounds_list")
        self.setAccessibleName(tr("Rounds"))
        self.setUniformItemSizes(True)
        self.setModel(model)
        self.setItemDelegate(RoundDelegate(self))
        style_item_view(self)
        self.clicked.connect(lambda index: open_row(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class HistoryPage(Page):
    """Two filters over the list of rounds."""

    def __init__(self, history: HistoryViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.history = history
        self.entered.connect(history.open)
        self.refresh_on(history.changed)

    def build(self) -> QLayout:
        history = self.history
        self._player = Picker("player", tr("Player"), self.navigator, history.choose_player)
        kinds = {False: tr("All rounds"), True: tr("With mistakes")}
        self._kind = Choice("mistakes", tr("Rounds"), kinds, history.choose_mistakes)
        self._empty, self._rounds = EmptyPanel(), RoundList(history.rounds, self._open_row)
        self._body = stacked(self._empty, self._rounds)
        filters = stretch_row((self._player, 1), (self._kind, 2), gap=24)
        self._wait = WaitBar()
        return column(self.header(tr("History")), filters, (self._body, 1), self._wait)

    def refresh(self) -> None:
        history, rounds = self.history, self.history.rounds
        self._player.set_options(history.players(), history.player)
        self._kind.set_value(history.mistakes_only)
        self._empty.set_text(
            tr("Finished rounds will appear here, ready to replay.") if rounds.is_loaded else ""
        )
        self._wait.set_waiting(rounds.is_loading)
        self._body.setCurrentWidget(self._rounds if rounds.entries else self._empty)

    def _open_row(self, place: int) -> None:
        if not self.is_guarded:
            self.history.replay(place)
