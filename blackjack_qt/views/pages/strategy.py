"""The strategy chart of the current table."""

from collections.abc import Hashable

from PySide6.QtWidgets import QLayout

from blackjack_qt.advice.rows import Cell
from blackjack_qt.game.moves import table_moves
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording import advice
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, side_panel
from blackjack_qt.views.painting import RIGHT
from blackjack_qt.views.widgets.chart import ChartGrid, Face
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.figures import LineList, ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, shares
from blackjack_qt.views.widgets.text import Caption, Paragraph


class StrategyPage(Page):
    def connect_signals(self) -> None:
        self.strategy = self.game.strategy
        self.strategy.changed.connect(self.refresh)

    def arrive(self) -> None:
        self.strategy.open(self.game.current_table.rules, self.game.shoe_as_it_stands())

    def leave(self) -> None:
        self.strategy.close()

    def shape(self) -> Hashable:
        return self.game.current_table, self.strategy.selected.section

    def build(self) -> QLayout:
        strategy, table = self.strategy, self.game.current_table
        section = strategy.selected.section
        sections = Choice("section", tr("Hands"), advice.section_names(), section, strategy.show_section)
        shoes = {False: tr("Full shoe"), True: tr("As it stands")}
        shoe = Choice("shoe", tr("The shoe"), shoes, strategy.as_it_stands, strategy.follow_shoe)
        self._edge = Caption(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        self._grid, self._progress = ChartGrid(section, strategy.select), ProgressBar()
        self._cell = Caption(size=21, bold=True)
        moves = [move for move in table_moves(table.rules) if move in theme.MOVE_COLOURS]
        self._values = LineList(len(moves), mark_first=True)
        legend = " · ".join(f"{advice.move_letter(move)}\u00a0{move_name(move)}" for move in moves)
        self._dots = Paragraph(tr("A dot marks a move that this shoe changes."), 15, theme.MUTED)
        about = Caption(advice.values_heading(), 15, theme.MUTED)
        panel = side_panel(
            self._cell, about, self._values, 1, self._progress, self._dots, Paragraph(legend, 15, theme.MUTED)
        )
        header = self.header(f"{tr('Strategy')} · {table_name(table)}", (self._edge, 1))
        return column(header, (along((self._grid, 1), panel), 1), shares((sections, 5), (shoe, 4), gap=24))

    def rebuilt(self) -> None:
        self._grid.reveal(self.strategy.selected)

    def show_state(self) -> None:
        strategy, study = self.strategy, self.strategy.study
        self._edge.say(study.edge)
        self._progress.show_share(study.progress)
        self._progress.setVisible(study.chart is None)
        self._dots.setVisible(strategy.as_it_stands)
        self._grid.show_faces(self._face, strategy.selected)
        self._cell.say(advice.cell_name(strategy.selected))
        self._values.show_lines(strategy.lines(strategy.selected))

    def _face(self, cell: Cell) -> Face:
        if (move := self.strategy.best(cell)) is None:
            return Face("", "", theme.PANEL)
        return Face(
            advice.move_letter(move), move_name(move), theme.MOVE_COLOURS[move], self.strategy.differs(cell)
        )
