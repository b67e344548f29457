"""The strategy chart of the current table."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.advice.rows import ROWS, Cell
from blackjack_qt.game.moves import table_moves
from blackjack_qt.viewmodels.learn.strategy import StrategyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.wording import advice
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import RIGHT
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.chart import CellFace, ChartGrid
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.figures import LineList, ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, row, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import side_panel
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, Paragraph


class StrategyPage(Page):
    """One section of the chart, and the values of the cell that is tapped."""

    def __init__(self, strategy: StrategyViewModel, session: Session, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.strategy, self._session = strategy, session
        self.entered.connect(lambda: strategy.open(session.current_table.rules, session.shoe_reader()))
        self.left.connect(strategy.close)
        self.refresh_on(strategy.changed)

    def build(self) -> QLayout:
        strategy = self.strategy
        self._sections = Choice("section", tr("Hands"), advice.section_names(), strategy.show_section)
        shoes = {False: tr("Full shoe"), True: tr("As it stands")}
        self._shoe = Choice("shoe", tr("The shoe"), shoes, strategy.follow_shoe)
        self._edge = LineLabel(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        self._grids = {section: ChartGrid(section, strategy.select) for section in ROWS}
        self._chart, self._progress = stacked(*self._grids.values()), ProgressBar()
        self._cell, self._values = LineLabel(size=21, bold=True), LineList(1, mark_first=True)
        self._dots = Paragraph(tr("A dot marks a move that this shoe changes."), 15, theme.MUTED)
        self._legend = Paragraph("", 15, theme.MUTED)
        about = LineLabel(advice.values_heading(), 15, theme.MUTED)
        notes = (self._progress, self._dots, self._legend)
        if metrics.small:  # ten cells of 48 px need the whole width
            panel = Panel(column(row((self._cell, 1), about), self._values, *notes, gap=4, margin=12))
            body = column((self._chart, 1), panel)
        else:
            body = along((self._chart, 1), side_panel(self._cell, about, self._values, 1, *notes))
        bar = stretch_row((self._sections, 5), (self._shoe, 4), gap=24)
        return column(self.header("", (self._edge, 1)), (body, 1), bar)

    def refresh(self) -> None:
        strategy, job, table = self.strategy, self.strategy.chart_job, self._session.current_table
        moves = [move for move in table_moves(table.rules) if move in theme.MOVE_COLOURS]
        self.set_title(f"{tr('Strategy')} · {table_name(table)}")
        self._sections.set_value(strategy.selected.section)
        self._shoe.set_value(strategy.as_it_stands)
        self._edge.set_text(job.edge)
        self._progress.show_share(job.progress)
        self._progress.setVisible(job.chart is None)
        self._dots.setVisible(strategy.as_it_stands)
        self._legend.set_text(
            " · ".join(f"{advice.move_letter(move)}\u00a0{move_name(move)}" for move in moves)
        )
        self._cell.set_text(advice.cell_name(strategy.selected))
        self._values.set_rows(2 if metrics.small else len(moves))
        self._values.show_lines(strategy.lines(strategy.selected))
        self._chart.setCurrentWidget(self._grids[strategy.selected.section])
        self._grids[strategy.selected.section].show_faces(self._face, strategy.selected)

    def _face(self, cell: Cell) -> CellFace:
        if (move := self.strategy.best(cell)) is None:
            return CellFace("", "", theme.PANEL)
        return CellFace(
            advice.move_letter(move), move_name(move), theme.MOVE_COLOURS[move], self.strategy.differs(cell)
        )
