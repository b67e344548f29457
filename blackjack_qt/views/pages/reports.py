"""The four reports of the statistics page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.advice.fairness import Fairness
from blackjack_qt.advice.rows import Section
from blackjack_qt.viewmodels import reports
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.reports import Habit, Series, Stretch, Totals
from blackjack_qt.viewmodels.wording import coach
from blackjack_qt.viewmodels.wording.numbers import Tone
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import side_panel
from blackjack_qt.views.painting import CENTRE, LEFT, RIGHT
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.figures import LineList
from blackjack_qt.views.widgets.layouts import Item, along, column, grid, holder, row, shares
from blackjack_qt.views.widgets.plots import BarPlot, HeatMap, LinePlot
from blackjack_qt.views.widgets.surfaces import Panel, Scroller
from blackjack_qt.views.widgets.text import Caption, Paragraph, heading

BOARD_WIDTHS = (12, 7, 7, 7, 7, 8, 9, 10)
HABITS_SHOWN = 5


def empty(text: str) -> QWidget:
    return Panel(column(Paragraph(text, 20, theme.MUTED, align=CENTRE), margin=40))


def leaderboard(board: list[tuple[str, Totals]]) -> QWidget:
    if not board:
        return empty(tr("Play a round, and each player's wins, losses and profit will appear here."))
    head = _board_line([(text, Tone.MUTED) for text in reports.board_headings()], 15)
    lines = [_board_line(cells, 18 if metrics.upright else 20) for cells in reports.board_cells(board)]
    return Panel(column(Scroller("totals", column(head, *lines, 1, gap=0, margin=6)), margin=12))


def progress(stretches: list[Stretch], one_table: bool) -> QWidget:
    if not stretches:
        return empty(tr("Your purse and your accuracy over time will appear here, with how much was luck."))
    totals = reports.overall(stretches)
    plots = [plot(reports.purse_series(stretches, one_table)), plot(reports.accuracy_series(stretches))]
    figures = [
        card(tr("Skill or luck?"), "", LineList(4, reports.profit_parts(totals), total_last=True), 1),
        card(tr("Results"), "", (BarPlot(reports.result_bars(totals)), 1)),
    ]
    if metrics.upright:
        return holder(column(*((each, 1) for each in plots), (grid(figures, 2), 1)))
    return holder(column((grid(plots, 2), 1), (grid(figures, 2), 1)))


def mistakes(
    habits: list[Habit], name: Callable[[Habit], str], practise: Callable[[Habit], object]
) -> QWidget:
    if not habits:
        return empty(
            tr("No mistakes so far. Any that you make will appear here on the chart, with what they cost.")
        )
    heat = reports.heat(habits)
    maps = shares(HeatMap([Section.HARD], heat), HeatMap([Section.SOFT, Section.PAIRS], heat))
    key = Caption(tr("How often you went wrong. The redder, the costlier."), 15, theme.MUTED)
    buttons = [
        Button(
            f"habit_{place}",
            name(habit),
            partial(practise, habit),
            caption=coach.habit_detail(habit),
            height=66,
            text_size=17,
        )
        for place, habit in enumerate(habits[:HABITS_SHOWN])
    ]
    listed = grid(buttons, 2 if metrics.upright else 1, gap=6)
    panel = side_panel(heading(tr("Costliest habits: tap to drill")), listed, 1)
    return holder(along((Panel(column((maps, 1), key, gap=4, margin=12)), 1), panel))


def dealer(fairness: Fairness) -> QWidget:
    if not fairness.cards:
        return empty(tr("The cards dealt will appear here, beside what a fair shoe would give."))
    key = Caption(tr("Bars: cards dealt to anyone. Lines: what a fair shoe would give."), 16, theme.MUTED)
    verdict = Paragraph(coach.fairness_verdict(fairness), 19)
    return card(tr("Is the dealer fair?"), "", key, (BarPlot(reports.card_bars(fairness)), 1), verdict)


def card(title: str, figure: str, *body: Item) -> QWidget:
    top = row((Caption(title, 19, theme.GOLD, bold=True), 1), Caption(figure, 21, bold=True, align=RIGHT))
    return Panel(column(top, *body, gap=4, margin=14))


def plot(series: Series) -> QWidget:
    return card(series.title, series.figure, (LinePlot(series), 1))


def _board_line(cells: list[tuple[str, Tone]], size: int) -> QLayout:
    ends = (0, len(cells) - 1)
    captions = [
        Caption(text, size, theme.TONES[tone], bold=place in ends, align=RIGHT if place else LEFT)
        for place, (text, tone) in enumerate(cells)
    ]
    captions[0].setMinimumHeight(px(50))
    return shares(*zip(captions, BOARD_WIDTHS, strict=True), gap=8)
