"""Panels that hold a figure, a plot, or the reason why there is none."""

from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.widgets.layouts import Item, column, row
from blackjack_qt.views.widgets.plots import LinePlot
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, Paragraph
from blackjack_qt.wording.plots import Series


class EmptyPanel(Panel):
    """Says what will appear in its place."""

    def __init__(self) -> None:
        self._text = Paragraph("", 20, theme.MUTED, align=CENTRE)
        super().__init__(column(self._text, margin=40))

    def set_text(self, text: str) -> None:
        self._text.set_text(text)


class TitledPanel(Panel):
    """A title and a headline figure over anything."""

    def __init__(self, title: str, *body: Item) -> None:
        self.title = LineLabel(title, colour=theme.GOLD)
        self.title.setFont(theme.heading_font())
        self.figure = LineLabel("", 21, bold=True, align=RIGHT)
        super().__init__(column(row((self.title, 1), self.figure), *body, gap=4, margin=14))


class SeriesPanel(TitledPanel):
    """A line plot under its title."""

    def __init__(self) -> None:
        self._plot = LinePlot()
        super().__init__("", (self._plot, 1))

    def show_series(self, series: Series) -> None:
        self.title.set_text(series.title)
        self.figure.set_text(series.figure)
        self._plot.show_series(series)
