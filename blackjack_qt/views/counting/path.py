"""The Count cards page shows one path from the chart to the exam, with a counter's tools beside it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.training.path import Stage
from blackjack_qt.viewmodels.counting.path import PathViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views.counting.stage_tile import StageTile
from blackjack_qt.views.lobby import pictures
from blackjack_qt.views.page import Page
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import column, row, stretch_row
from blackjack_qt.views.widgets.tile import TILE_GAP, Picture, Tile
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.path import next_words


class CountingPage(Page):
    """This page has the numbered steps, and a button for the next. No step is locked."""

    def __init__(self, path: PathViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._path = path
        self.entered.connect(path.open)
        self.refresh_on(path.changed)

    def build(self) -> QLayout:
        lesson = self.header_link(PageId.LESSON, tr("How it works"))
        settings = self.header_link(PageId.COUNTER_SETTINGS, tr("Settings"))
        header = self.header(tr("Count cards"), lesson, settings)
        start_next = self._path.start_next
        self._next = Button("next_step", "", start_next, look=ButtonStyle.PRIMARY, height=76, text_size=23)
        steps, tools = self._steps(), self._tools()
        if metrics.small:
            return column(header, (steps, 1), stretch_row(*tools, gap=8), self._next, gap=8)
        if metrics.upright:
            return column(header, (steps, 7), (stretch_row(*tools, gap=TILE_GAP), 2), self._next)
        beside = column(*((tool, 1) for tool in tools), gap=TILE_GAP, margin=4)
        return column(header, (row((column((steps, 1), self._next), 3), (beside, 1), gap=20), 1))

    def refresh(self) -> None:
        path = self._path
        self.set_title(path.title)
        for number, standing in enumerate(path.standings, start=1):
            self._tiles[standing.stage].show_standing(standing, number, standing == path.next)
        self._tiles[Stage.TRUE_COUNT].setVisible(path.system.is_balanced)
        self._next.set_label(*next_words(path.next))
        self._past_exams.setVisible(path.has_past_exams)
        if isinstance(self._switch, Tile):
            shown, hidden = tr("Shown: tap to hide it"), tr("Hidden: tap to show it")
            self._switch.set_caption(shown if path.shows_count else hidden)
        else:
            self._switch.set_chosen(path.shows_count)

    def _steps(self) -> QLayout:
        drawn: dict[Stage, Picture] = {
            Stage.CHART: pictures.chart,
            Stage.RUNNING_COUNT: lambda painter: pictures.tagged_cards(painter, self._path.system),
            Stage.TRUE_COUNT: pictures.discard_tray,
            Stage.BET_SIZING: pictures.rising_stacks,
            Stage.INDEX_PLAYS: pictures.question,
            Stage.EXAM: pictures.play,
        }
        self._tiles = {
            stage: StageTile(stage, partial(self._path.start, stage), picture)
            for stage, picture in drawn.items()
        }
        path = self._path
        shoe = _side_button(
            "whole_shoe", tr("A whole shoe"), path.start_shoe_drill, tr("Keep the count through a whole shoe")
        )
        self._past_exams = _side_button(
            PageId.PAST_EXAMS,
            tr("Past exams"),
            partial(self.navigator.go, PageId.PAST_EXAMS),
            tr("Your scores, their trend and their reports"),
        )
        beside = {Stage.RUNNING_COUNT: shoe, Stage.EXAM: self._past_exams}
        rows = (
            row((tile, 1), beside[stage], gap=8) if stage in beside else tile
            for stage, tile in self._tiles.items()
        )
        return column(*((each, 1) for each in rows), gap=0)

    def _tools(self) -> list[Button]:
        def link(page: PageId, title: str, picture: Picture, caption: str) -> Button:
            return _tool(page, title, partial(self.navigator.go, page), picture, caption)

        indices = link(PageId.INDICES, tr("Index plays"), pictures.index_cells, tr("When to leave the chart"))
        planner = link(PageId.PLANNER, tr("Bet planner"), pictures.ramp, tr("What to bet, and what you risk"))
        toggle = self.guarded(self._path.toggle_count)
        self._switch = _tool("count_at_table", tr("Count at the table"), toggle, self._draw_switch)
        return [indices, planner, self._switch]

    def _draw_switch(self, painter: QPainter) -> None:
        pictures.switch(painter, self._path.shows_count)


def _side_button(name: str, label: str, on_tap: Callable[[], object], description: str) -> Button:
    button = Button(name, label, on_tap, height=62, text_size=16)
    button.setAccessibleDescription(description)
    button.setFixedWidth(px(96))
    return button


def _tool(name: str, title: str, on_tap: Callable[[], object], picture: Picture, caption: str = "") -> Button:
    """Make the button for a tool, with a picture unless the window is too small for one."""
    if metrics.small:
        return Button(name, title, on_tap, height=48, text_size=17)
    return Tile(name, title, on_tap, picture, caption=caption)
