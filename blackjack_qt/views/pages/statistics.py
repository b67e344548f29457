"""Each player's rounds, results and profit."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording.numbers import Tone
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT, RIGHT
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.layouts import column, shares
from blackjack_qt.views.widgets.surfaces import Panel, Scroller
from blackjack_qt.views.widgets.text import Caption, Paragraph

WIDTHS = (4, 3, 3, 3, 3, 3, 4)


class StatisticsPage(Page):
    def connect_signals(self) -> None:
        self.statistics = self.game.statistics
        self.statistics.changed.connect(self.refresh)

    def arrive(self) -> None:
        self.statistics.load(self.statistics.table)

    def build(self) -> QLayout:
        tables = {table.id: table for table in self.game.lobby.state.tables if not table.practice}
        names = {0: tr("All tables")} | {key: table_name(table) for key, table in tables.items()}
        chosen = self.statistics.table.id if self.statistics.table else 0
        choice = Choice(
            "filter", tr("Table"), names, chosen, lambda key: self.statistics.load(tables.get(key))
        )
        return column(self.header(tr("Statistics")), choice, (Panel(column(self._totals(), margin=20)), 1))

    def _totals(self) -> Paragraph | Scroller:
        if not self.statistics.totals:
            text = tr("Play a round, and each player's wins, losses and profit will appear here.")
            return Paragraph(text * (self.statistics.totals is not None), 20, theme.MUTED, align=CENTRE)
        head = self._line([(text, Tone.MUTED) for text in self.statistics.headings()], 16)
        lines = [self._line(self.statistics.cells(totals), 21) for totals in self.statistics.totals]
        return Scroller("totals", column(head, *lines, 1, gap=0))

    @staticmethod
    def _line(cells: list[tuple[str, Tone]], size: int) -> QLayout:
        captions = [
            Caption(
                text,
                size,
                theme.TONES[tone],
                bold=place in (0, len(cells) - 1),
                align=RIGHT if place else LEFT,
            )
            for place, (text, tone) in enumerate(cells)
        ]
        captions[0].setMinimumHeight(px(52))
        return shares(*zip(captions, WIDTHS, strict=True), gap=8)
