"""The bet planner has a page, and a sheet for its settings."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from blackjack_qt.game.money import from_chips
from blackjack_qt.viewmodels.counting.plan import PlanViewModel
from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
from blackjack_qt.viewmodels.counting.trip_card import TripCard, TripCardViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.pdf_file import PdfFileViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.counting.fan import FanPlot
from blackjack_qt.views.counting.figures import FigureLabel, SimulationBar
from blackjack_qt.views.counting.ramp import RampEditor
from blackjack_qt.views.learn.chart_pdf import trip_card_pdf
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.file_dialogs import ask_to_save_pdf
from blackjack_qt.views.widgets.layouts import column, container, grid, row, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, Paragraph
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import chips, whole
from blackjack_qt.wording.planner import caution, figure_titles, setting_names
from blackjack_qt.wording.tables import table_name


class PlannerPage(Page):
    practice_requested = Signal(int, int)
    """The signal carries the ids of the player and the table whose ramp is to be drilled."""

    def __init__(
        self, planner: PlannerViewModel, card: TripCardViewModel, file: PdfFileViewModel, navigator: Navigator
    ) -> None:
        super().__init__(navigator)
        self.planner, self._card, self._file = planner, card, file
        self.entered.connect(planner.open)
        self.left.connect(planner.close)
        self.left.connect(card.cancel)
        self.refresh_on(planner.changed, card.changed)
        card.made.connect(self._save_card)

    def build(self) -> QLayout:
        self._table = Picker("plan_table", tr("Table"), self.navigator, self.planner.editor.choose_table)
        self._table.setFixedWidth(px(170))
        terms = Button("terms", tr("What it means"), self.planner.explain, text_size=17)
        self._verdict, self._status = LineLabel(size=17, align=CENTRE), LineLabel("", 15, align=CENTRE)
        self._progress, self._system_note = SimulationBar(), LineLabel("", 15, theme.MUTED, align=CENTRE)
        notes = column(self._progress, self._verdict, self._system_note, self._status, gap=2)
        header = self.header("", row(self._table, terms, gap=8))
        gap = 6 if metrics.small else 10
        return column(header, self._headlines(), (self._plots(), 1), notes, self._bar(), gap=gap)

    def refresh(self) -> None:
        planner, editor = self.planner, self.planner.editor
        self.set_title(tr("Bet planner") if metrics.small else planner.title)
        tables = editor.tables or {editor.table.id: editor.table}
        self._table.set_options({key: table_name(table) for key, table in tables.items()}, editor.table.id)
        for label, figure in zip(self._figures, planner.figures, strict=True):
            label.show_figure(figure)
        self._ramp.show_steps(planner.steps)
        self._fan.show_fan(planner.fan, editor.plan.trip_hours)
        verdict, tone = planner.verdict
        self._verdict.set_text(verdict or caution(), theme.TONES[tone])
        self._status.set_text(planner.status, theme.MUTED)
        self._progress.show_progress(planner.progress, planner.estimates.is_running)
        settings = tr("Bankroll") if metrics.narrow else tr("Bankroll and trip")
        self._settings.set_label(settings, chips(from_chips(editor.plan.bankroll)))
        self._system_note.set_text(planner.system_note)
        self._system_note.setVisible(bool(self._system_note.text()))
        self._leave.set_options(planner.leaving_options, editor.plan.leaving_steps)
        self._trip_card.set_label(tr("Trip card"), self._card.waiting)
        self._undo.set_available(editor.can_undo)
        self._best.set_available(planner.estimate is not None)
        if self._tabs:
            choice, stack = self._tabs
            choice.set_value(planner.shows_fan)
            stack.setCurrentIndex(int(planner.shows_fan))

    def _headlines(self) -> QLayout:
        self._figures = [FigureLabel(title, 22 if metrics.small else 30) for title in figure_titles()]
        margin = 8 if metrics.small else 12
        panels = [
            Panel(column(LineLabel(title, 15, theme.MUTED), figure, gap=0, margin=margin))
            for title, figure in zip(figure_titles(), self._figures, strict=True)
        ]
        return grid(panels, 2 if metrics.tall else 4, gap=margin)

    def _plots(self) -> QLayout:
        self._ramp, self._fan = RampEditor(self.planner.editor), FanPlot()
        self._tabs: tuple[Choice, QStackedWidget] | None = None
        bets, fan = tr("Your bet at each count"), tr("Where your bankroll may go")
        if metrics.small or (metrics.narrow and not metrics.tall):
            choice = Choice("fan", tr("Bet planner"), {False: bets, True: fan}, self.planner.show_fan)
            self._tabs = choice, stacked(container(column(self._tools(), (self._ramp, 1), gap=0)), self._fan)
            return column(choice, (Panel(column(self._tabs[1], margin=8)), 1), gap=6)
        ramp_panel = Panel(column(self._tools(_title(bets)), (self._ramp, 1), gap=4, margin=14))
        bands = _hint(tr("Half, and 9 in 10"))
        fan_panel = Panel(column(_title(fan), bands, (self._fan, 1), gap=0, margin=14))
        if metrics.tall:
            return column((ramp_panel, 3), (fan_panel, 2))
        return stretch_row((ramp_panel, 7), (fan_panel, 4))

    def _tools(self, title: QWidget | None = None) -> QLayout:
        editor = self.planner.editor
        self._leave = Picker("leave", tr("Leaving for a fresh shoe"), self.navigator, editor.leave_at_steps)
        self._leave.setFixedWidth(px(200))
        self._undo = Button("undo", tr("Undo"), editor.undo, text_size=17)
        words = column(1, title, _hint(tr("Drag, or tap to type")), 1, gap=0)
        return row((words, 1), self._leave, self._undo, gap=8)

    def _bar(self) -> QLayout:
        button = partial(Button, height=60 if metrics.small else 72, text_size=18 if metrics.narrow else 21)
        go, best = self.navigator.go, tr("Best ramp for me")
        self._settings = button("plan_settings", "", partial(go, PageId.PLAN_SETTINGS))
        compare = button("comparison", tr("Compare tables"), partial(go, PageId.COMPARISON))
        self._best = button("best_ramp", best, partial(go, PageId.BEST_RAMPS), look=ButtonStyle.PRIMARY)
        practise = button("practise_ramp", tr("Practise this ramp"), self._practise)
        self._trip_card = button("trip_card", "", self._card.ask)
        return stretch_row(self._settings, compare, practise, self._trip_card, self._best)

    def _save_card(self, card: TripCard) -> None:
        ask_to_save_pdf(self, self._file, card.title, trip_card_pdf(card))

    def _practise(self) -> None:
        self.practice_requested.emit(self.planner.editor.player, self.planner.editor.table.id)


def _title(text: str) -> LineLabel:
    return LineLabel(text, 19, theme.GOLD, bold=True)


def _hint(text: str) -> LineLabel:
    return LineLabel(text, 14, theme.MUTED)


class PlanSettingsPage(Sheet):
    def __init__(self, editor: PlanViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.editor = editor
        self.refresh_on(editor.changed)

    def build(self) -> QLayout:
        self._player = Picker("plan_player", tr("Player"), self.navigator, self.editor.choose_player)
        self._numbers = {
            setting: Button(setting, "", partial(self.editor.ask_setting, setting), height=76, text_size=24)
            for setting in setting_names()
        }
        note = tr("“Best ramp for me” keeps to this spread and this risk of ruin.")
        numbers, back = grid(list(self._numbers.values()), 2), self.navigator.back
        done = Button("done", tr("Done"), back, look=ButtonStyle.PRIMARY, height=68, text_size=24)
        rows = self._player, numbers, Paragraph(note, 17, theme.MUTED), done
        return self.sheet(tr("Bankroll and trip"), *rows)

    def refresh(self) -> None:
        editor = self.editor
        self._player.setVisible(len(editor.players) > 1)
        if editor.player in editor.players:
            self._player.set_options(editor.players, editor.player)
        for setting, name in setting_names().items():
            button = self._numbers[setting]
            button.set_label(whole(getattr(editor.plan, setting)), name)
            button.setAccessibleName(f"{name}: {button.label}")
        self._numbers["others"].set_available(editor.table.rules.seats > 1)
