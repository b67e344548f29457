"""The strategy chart of the current table."""

from functools import partial

from PySide6.QtWidgets import QLayout, QStackedWidget

from blackjack_qt.advice.rows import LONG_ROWS, ROWS, Cell, Section
from blackjack_qt.viewmodels.counting.indices import IndicesViewModel
from blackjack_qt.viewmodels.learn.strategy import StrategyViewModel
from blackjack_qt.viewmodels.support.navigation import Glossary, Navigator, PageId
from blackjack_qt.viewmodels.support.pdf_file import PdfFileViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.views import theme
from blackjack_qt.views.chart_painting import CellFace, lines_of
from blackjack_qt.views.counting.index_panel import IndexPanel, is_beside
from blackjack_qt.views.learn.chart_pdf import chart_pdf
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import RIGHT
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.chart import ChartGrid, ChartKey, SectionChart
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.figures import LineList, ProgressBar
from blackjack_qt.views.widgets.file_dialogs import ask_to_save_pdf
from blackjack_qt.views.widgets.layouts import column, container, grid, row, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import header_button
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, announce
from blackjack_qt.wording import advice
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.shorthand import terms
from blackjack_qt.wording.tables import table_name

LONG_HANDS = Section.HARD_TWO_SHORT
"""The sections for long hands share a tab, which goes by the first of them."""


class StrategyPage(Page):
    """The whole chart, or one section where that does not fit, and the values of the cell that is tapped."""

    def __init__(
        self,
        strategy: StrategyViewModel,
        indices: IndicesViewModel,
        file: PdfFileViewModel,
        session: Session,
        navigator: Navigator,
    ) -> None:
        super().__init__(navigator)
        self.strategy, self.indices, self._file, self._session = strategy, indices, file, session
        self._index_panel: IndexPanel | None = None
        self._has_charlie = False
        self.entered.connect(self._open_chart)
        self.left.connect(strategy.close)
        self.left.connect(indices.close)
        self.refresh_on(strategy.changed, indices.changed)

    def build(self) -> QLayout:
        self._save = header_button("save_pdf", tr("Save as PDF"), self._choose_file)
        self._grids: dict[Section, ChartGrid | SectionChart] = {}
        self._tabs: tuple[Choice, QStackedWidget] | None = None
        self._has_charlie = bool(self._session.current_table.rules.charlie)
        toggle = header_button("show_indices", tr("Indices"), self.guarded(self._toggle_indices))
        toggle.set_chosen(self.indices.is_on_chart)
        header = self.header("", toggle, self._save)
        if self.indices.is_on_chart:
            return column(header, (self._index_chart(), 1), gap=8)
        self._index_panel = None
        shoes = {False: tr("All the cards"), True: tr("As it stands")}
        self._shoe = Choice("shoe", tr("The shoe"), shoes, self.strategy.follow_shoe)
        self._rules = Button("rules", "", self._explain_rules, text_size=17)
        self._cell, self._values = LineLabel(size=19, bold=True), LineList(2, columns=2, mark_first=True)
        self._about, self._progress = LineLabel("", 15, theme.MUTED, align=RIGHT), ProgressBar()
        if not metrics.tall and (metrics.small or metrics.narrow):
            return column(header, (self._tabbed_chart(), 1), gap=8)
        switch = [self._long_hands_switch()] if self._has_charlie else []
        if metrics.tall:
            bar = stretch_row(*switch, (self._shoe, 2), gap=24)
            return column(header, (self._tall_chart(), 1), stretch_row(self._rules), bar)
        bar = stretch_row((self._rules, 4), *switch, (self._shoe, 2), gap=24)
        return column(header, (self._wide_chart(), 1), bar)

    def refresh(self) -> None:
        strategy, selected, notes = self.strategy, self.strategy.selected, self._notes()
        self.set_title(advice.chart_title(self._table_name))
        is_ready = self.indices.is_complete or not self.indices.is_on_chart
        self._save.set_available(strategy.full_chart is not None and is_ready)
        for shown in self._grids.values():
            shown.show_faces(partial(self._face, notes), selected)
        if self._tabs:
            sections, stack = self._tabs
            tab = LONG_HANDS if self._shows_long_hands else selected.section
            sections.set_value(tab)
            stack.setCurrentWidget(self._grids[tab])
        if self._index_panel:
            self._index_panel.show_cell(self.indices, selected)
        else:
            self._refresh_details()

    def _refresh_details(self) -> None:
        strategy, job, selected = self.strategy, self.strategy.chart_job, self.strategy.selected
        self._shoe.set_value(strategy.as_it_stands)
        self._rules.set_label(strategy.shorthand)
        self._progress.show_share(job.progress)
        self._progress.setVisible(job.chart is None)
        self._key.show_entries(strategy.key)
        self._cell.set_text(advice.cell_name(selected))
        self._about.set_text(advice.values_heading())
        self._values.show_lines(strategy.lines(selected))
        if strategy.as_it_stands and strategy.differs(selected):
            self._about.set_text(tr("A dot marks a move that the cards left change."))
        if job.chart and not self._tabs:
            announce(self, f"{self._cell.text()}: {self._values.accessibleName()}")

    def _open_chart(self) -> None:
        self.strategy.open(self._session.current_table.rules, self._session.shoe_reader())
        if self._has_charlie != bool(self.strategy.rules.charlie):
            self.rebuild()
        self._follow_indices()

    @property
    def _shows_long_hands(self) -> bool:
        return self._has_charlie and self.strategy.selected.section in LONG_ROWS

    def _long_hands_switch(self) -> Button:
        switch = Button("long_hands", tr("Long hands"), self.guarded(self._toggle_long_hands), text_size=17)
        switch.set_chosen(self._shows_long_hands)
        return switch

    def _toggle_long_hands(self) -> None:
        self.strategy.show_section(Section.HARD if self._shows_long_hands else LONG_HANDS)
        self.rebuild()

    def _toggle_indices(self) -> None:
        self.indices.is_on_chart = not self.indices.is_on_chart
        self._follow_indices()

    def _follow_indices(self) -> None:
        """Indices are departures from the chart for a full shoe, and need larger cells."""
        if self.indices.is_on_chart:
            self.strategy.follow_shoe(False)
            self.indices.open()
        else:
            self.indices.close()
        if self.indices.is_on_chart != (self._index_panel is not None):
            self.rebuild()

    def _index_chart(self) -> QLayout:
        sections, stack = self._tabbed_sections()
        self._index_panel = IndexPanel(partial(self.navigator.go, PageId.INDICES))
        if is_beside():
            return row((column((stack, 1), sections, gap=6), 1), self._index_panel)
        return column((stack, 1), self._index_panel, sections, gap=6)

    def _long_hands(self, key_columns: int) -> QLayout:
        lines = max(map(lines_of, LONG_ROWS))
        sections = grid([self._section(section, lines) for section in LONG_ROWS], columns=2)
        return column((sections, 1), self._details(key_columns))

    def _wide_chart(self) -> QLayout:
        if self._shows_long_hands:
            return self._long_hands(key_columns=3)
        lines = lines_of(Section.PAIRS)
        hard = self._section(Section.HARD, lines_of(Section.HARD))
        beside = row((self._section(Section.SOFT, lines), 1), (self._section(Section.PAIRS, lines), 1))
        details = self._details(key_columns=3)
        right = column((beside, lines), (details, lines_of(Section.HARD) - lines), gap=6)
        return stretch_row(hard, (container(right), 2))

    def _tall_chart(self) -> QLayout:
        if self._shows_long_hands:
            return self._long_hands(key_columns=2)
        soft, pairs = lines_of(Section.SOFT), lines_of(Section.PAIRS)
        hard = self._section(Section.HARD, soft + pairs)
        right = column(
            (self._section(Section.SOFT, soft), soft), (self._section(Section.PAIRS, pairs), pairs), gap=0
        )
        return column((stretch_row(hard, container(right), gap=4), 1), self._details(key_columns=2))

    def _tabbed_sections(self) -> tuple[Choice, QStackedWidget]:
        self._grids = {section: ChartGrid([section], self.strategy.select) for section in ROWS}
        names = advice.section_names()
        if self._has_charlie:
            self._grids[LONG_HANDS] = ChartGrid(list(LONG_ROWS), self.strategy.select)
            names[LONG_HANDS] = tr("Charlie")
        sections = Choice("section", tr("Hands"), names, self.strategy.show_section)
        self._tabs = sections, stacked(*self._grids.values())
        return self._tabs

    def _tabbed_chart(self) -> QLayout:
        sections, stack = self._tabbed_sections()
        bar = stretch_row((sections, 5), (self._shoe, 4), gap=24)
        return column((stack, 1), self._details(key_columns=3), stretch_row(self._rules), bar, gap=6)

    def _section(self, section: Section, lines: int) -> SectionChart:
        self._grids[section] = chart = SectionChart(section, lines, self.strategy.select)
        return chart

    def _details(self, key_columns: int) -> Panel:
        self._key = ChartKey(key_columns)
        heading = row(self._cell, self._about)
        return Panel(column(heading, self._values, 1, self._progress, self._key, gap=2, margin=10))

    @property
    def _table_name(self) -> str:
        return table_name(self._session.current_table)

    def _notes(self) -> dict[Cell, str]:
        return self.indices.notes() if self.indices.is_on_chart else {}

    def _face(self, notes: dict[Cell, str], cell: Cell) -> CellFace:
        return CellFace(self.strategy.entry(cell), notes.get(cell, ""), self.strategy.differs(cell))

    def _explain_rules(self) -> None:
        found = terms(self.strategy.rules, self.strategy.chart_job.chart)
        self.navigator.explain(Glossary(self._table_name, found))

    def _choose_file(self) -> None:
        if (chart := self.strategy.full_chart) is None:
            return
        legend = self.indices.legend() if self.indices.is_on_chart else []
        pdf = chart_pdf(self._table_name, self.strategy.rules, chart, self._notes(), legend)
        ask_to_save_pdf(self, self._file, self._table_name, pdf)
