"""The index plays are listed in order of worth, with sheets for one play and for the effects of removal."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QLayout, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from blackjack_qt.counting.method import EVERY_PLAY
from blackjack_qt.counting.systems import SYSTEMS
from blackjack_qt.game.cards import VALUES
from blackjack_qt.viewmodels.counting.indices import PLAY_ROLE, IndexListModel, IndicesViewModel, PlaySummary
from blackjack_qt.viewmodels.counting.removal import RemovalViewModel
from blackjack_qt.viewmodels.support.item_models import Index
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT, RIGHT, centred_on, fill, inset, outline, write
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import metrics, px, target
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.choices import Stepper, setting_row
from blackjack_qt.views.widgets.figures import LineList, ProgressBar
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.layouts import along, column, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker, header_button, side_panel
from blackjack_qt.views.widgets.surfaces import FittedScrollArea, Panel, RowList
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, heading
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counting import signed, system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import fixed, whole
from blackjack_qt.wording.tables import table_name

ROW_HEIGHT, ROW_GAP = 66, 5
BOX_WIDTH, BOX_SIDE, INDEX_WIDTH = 64, 30, 64


class PlayList(RowList):
    """A tap on a row's box, or Space, ticks the play. A tap elsewhere, or Enter, opens it."""

    def __init__(
        self, plays: IndexListModel, tick: Callable[[int], None], open_row: Callable[[int], None]
    ) -> None:
        super().__init__("plays", tr("Index plays"), plays, self._activate)
        self._tick, self._open_row, self._is_on_box = tick, open_row, False
        self.setItemDelegate(PlayDelegate(self))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_on_box = event.position().x() < target(BOX_WIDTH)
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._is_on_box = event.key() == Qt.Key.Key_Space
        super().keyPressEvent(event)

    def _activate(self, row: int) -> None:
        (self._tick if self._is_on_box else self._open_row)(row)


class PlayDelegate(QStyledItemDelegate):
    """A play is drawn as a tile, which is filled and ticked if the player learns it."""

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, target(ROW_HEIGHT) + px(ROW_GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        play: PlaySummary = index.data(PLAY_ROLE)
        rect = QRectF(option.rect).adjusted(0, 0, 0, -px(ROW_GAP))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if play.is_learnt:
            fill(painter, rect, px(14), theme.BUTTON)
        else:
            outline(painter, rect, px(14), theme.BUTTON, 1)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, rect, px(14), theme.TEXT, 3)
        _draw_box(painter, QRectF(rect.left(), rect.top(), target(BOX_WIDTH), rect.height()), play.is_learnt)
        _draw_play(painter, rect.adjusted(target(BOX_WIDTH), px(7), -px(14), -px(7)), play)


def _draw_box(painter: QPainter, room: QRectF, is_ticked: bool) -> None:
    box = centred_on(room.center(), px(BOX_SIDE), px(BOX_SIDE))
    if is_ticked:
        fill(painter, box, px(7), theme.GOLD)
        draw_icon(painter, Icon.TICK, inset(box, -px(8)), theme.PANEL)
    else:
        outline(painter, box, px(7), theme.MUTED, 2)


def _draw_play(painter: QPainter, rect: QRectF, play: PlaySummary) -> None:
    ink, accent = (theme.TEXT, theme.GOLD) if play.is_learnt else (theme.MUTED, theme.MUTED)
    write(painter, rect, play.true_count, theme.text_font(26, bold=True), accent, RIGHT)
    words = rect.adjusted(0, 0, -px(INDEX_WIDTH), 0)
    top, bottom = words.adjusted(0, 0, 0, -words.height() / 2), words.adjusted(0, words.height() / 2, 0, 0)
    aside = " · ".join(filter(None, (play.remark, play.gain)))
    taken = write(painter, top, aside, theme.text_font(15), theme.GOLD if play.remark else theme.MUTED, RIGHT)
    title = f"{play.rank}. {play.hand}"
    write(painter, top.adjusted(0, 0, -taken - px(8), 0), title, theme.text_font(19, bold=True), ink, LEFT)
    write(painter, bottom, play.sentence, theme.text_font(16), ink, LEFT)


class IndicesPage(Page):
    def __init__(self, indices: IndicesViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.indices = indices
        self.entered.connect(indices.open)
        self.left.connect(indices.close)
        self.refresh_on(indices.changed)

    def build(self) -> QLayout:
        indices = self.indices
        self._player = Picker("player", tr("Player"), self.navigator, indices.choose_player)
        self._system = Button("system", "", lambda: self.navigator.ask_system(indices.player), text_size=17)
        numbers = {number: whole(number) for number in range(EVERY_PLAY)}
        self._number = Stepper("learn", tr("Indices to learn"), numbers, indices.learn)
        self._preset = Picker("preset", tr("Preset"), self.navigator, indices.choose_preset)
        self._tens = Button("keep_tens", tr("Never split tens"), indices.toggle_tens, text_size=17)
        self._summary, self._bar = MessageLabel(18, 60), ProgressBar()
        open_removal = partial(self.navigator.go, PageId.REMOVAL)
        removal = Button("removal", tr("How good is this system?"), open_removal, text_size=17)
        chart = header_button("on_chart", tr("Show on the chart"), self._show_chart)
        header = self.header("", chart)
        plays = PlayList(indices.plays, self._tick_row, self._open_row)
        if metrics.small:
            return column(header, (plays, 1), self._low_panel(removal), gap=8)
        return column(header, (along((plays, 1), self._side_panel(removal)), 1))

    def refresh(self) -> None:
        indices = self.indices
        self.set_title(" · ".join([tr("Index plays"), table_name(indices.table)]))
        self._player.set_options(indices.players(), indices.player)
        self._system.set_label(system_name(indices.system), tr("Counting system"))
        self._number.set_value(indices.number, most=len(indices.derived.plays))
        self._preset.set_options(indices.presets(), indices.preset)
        self._tens.set_chosen(not indices.splits_tens)
        for control in (self._number, self._preset, self._tens):
            control.setEnabled(indices.is_complete)
        self._summary.set_text(indices.summary)
        self._bar.show_share(indices.share_of_gain if indices.is_complete else indices.progress)

    def _side_panel(self, removal: Button) -> Panel:
        about = tr(
            "An index is the count at which the best move changes. Tick those that you learn, or tap one"
            " to use your book's. The gains are in chips, with a bet ramp."
        )
        return side_panel(
            stretch_row((self._player, 2), (self._system, 3), gap=8),
            heading(tr("Indices to learn")),
            self._preset,
            stretch_row((self._number, 1), (self._tens, 1), gap=8),
            self._summary,
            self._bar,
            MessageLabel(16, 64 if metrics.tall else 132, about, LEFT),
            1,
            removal,
        )

    def _low_panel(self, removal: Button) -> Panel:
        number = stretch_row((self._number, 1), (self._summary, 2))
        buttons = stretch_row(self._player, self._system, removal, gap=8)
        presets = stretch_row((self._preset, 3), (self._tens, 2), gap=8)
        return Panel(column(presets, number, self._bar, buttons, gap=8, margin=12))

    def _tick_row(self, place: int) -> None:
        if not self.is_guarded:
            self.indices.toggle(self.indices.derived.plays[place])

    def _open_row(self, place: int) -> None:
        if not self.is_guarded:
            self.indices.select(place)
            self.navigator.go(PageId.INDEX)

    def _show_chart(self) -> None:
        self.indices.is_on_chart = True
        self.navigator.go(PageId.STRATEGY)


class IndexPage(Sheet):
    """This sheet shows one play, whose index can be overwritten and put back."""

    def __init__(self, indices: IndicesViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.indices = indices
        self.entered.connect(self.rebuild)  # the counts to step through depend on the system and the decks
        self.refresh_on(indices.changed)

    def build(self) -> QLayout:
        self._sentence, self._figures = MessageLabel(21, 64, align=LEFT), MessageLabel(17, 72, align=LEFT)
        counts = {count: signed(count) for count in self.indices.counts}
        self._index = Stepper("index", tr("Your index"), counts, self._overwrite)
        self._put_back = Button("put_back", "", self._restore, text_size=17)
        self._learn = Button("learn_to_here", "", self._learn_to_here, text_size=17)
        self._ticked = Button("learn_this", tr("Learn this play"), self._toggle, text_size=17)
        index = setting_row(tr("Your index"), self._index)
        buttons = column(self._put_back, stretch_row(self._ticked, self._learn))
        return self.sheet("", self._sentence, self._figures, index, buttons)

    def refresh(self) -> None:
        indices, play = self.indices, self.indices.selected
        self.set_title(cell_name(play.cell))
        self._sentence.set_text(indices.sentence(play))
        figures = tr(
            "The two moves are worth the same at a count of {count}. Knowing it gains {gain} chips"
            " in 100 rounds with a ramp from the minimum bet, and {flat} without."
        ).format(
            count=fixed(play.break_even, 1, signed=True),
            gain=fixed(indices.gain_of(play), 2),
            flat=fixed(play.gain * indices.table.rules.min_bet, 2),
        )
        self._figures.set_text(figures, theme.MUTED)
        self._index.set_value(indices.index_of(play))
        self._put_back.set_label(tr("Put back {index}").format(index=signed(play.index)))
        self._put_back.set_available(indices.index_of(play) != play.index)
        self._learn.set_label(tr("Learn the top {count}").format(count=whole(indices.rank_of(play))))
        self._learn.set_available(indices.can_learn_down_to(play))
        self._ticked.set_chosen(indices.is_learnt(play))
        self._ticked.set_available(indices.is_complete)

    def _toggle(self) -> None:
        self.indices.toggle(self.indices.selected)

    def _overwrite(self, index: int) -> None:
        self.indices.overwrite(self.indices.selected, index)

    def _restore(self) -> None:
        self._overwrite(self.indices.selected.index)

    def _learn_to_here(self) -> None:
        self.indices.learn_down_to(self.indices.selected)
        self.navigator.back()


class RemovalPage(Sheet):
    def __init__(self, removal: RemovalViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.removal = removal
        self.entered.connect(removal.open)
        self.left.connect(removal.close)
        self.refresh_on(removal.changed)

    def build(self) -> QLayout:
        across = 1 if metrics.upright or metrics.small else 2
        self._systems = LineList(ceil((len(SYSTEMS) + 1) / across), columns=across, mark_first=True)
        self._effects, self._bar = LineList(len(VALUES) // 2, columns=2), ProgressBar()
        correlation = tr("How well the count tells when to raise the bet, and when to insure. 1 is perfect.")
        effect = tr("What your edge gains when one such card leaves a full shoe.")
        parts = column(
            LineLabel(tr("Betting correlation · insurance correlation"), 20, theme.GOLD, bold=True),
            MessageLabel(17, 48, correlation, LEFT),
            self._systems,
            MessageLabel(17, 48, tr("Hi-Opt II and Omega II are shown with no ace side count."), LEFT),
            LineLabel(tr("Effects of removal"), 20, theme.GOLD, bold=True),
            MessageLabel(17, 48, effect, LEFT),
            self._effects,
            gap=4,
        )
        body = FittedScrollArea("removal", parts)
        return self.sheet(tr("How good is this system?"), body, self._bar, widest=860)

    def refresh(self) -> None:
        self._systems.show_lines(self.removal.correlation_lines())
        self._effects.show_lines(self.removal.effect_lines())
        self._bar.show_share(self.removal.progress)
        self._bar.setVisible(self.removal.progress < 1)
