"""Choosing a drill."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.cards import read_cards
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills.picker import STRATEGY_DRILLS, DrillsViewModel, Subject
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import cloth
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import Item, column, container, grid, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker
from blackjack_qt.views.widgets.tag_strip import TagStrip
from blackjack_qt.views.widgets.text import MessageLabel
from blackjack_qt.views.widgets.tray import TrayPicture
from blackjack_qt.wording import drills as wording
from blackjack_qt.wording.counting import rounding_names, system_names
from blackjack_qt.wording.language import tr

SAMPLE_HAND = read_cards("AS 7H")
SAMPLE_INDEX_HAND = read_cards("10S 6H")


class DrillsPage(Page):
    """A tab for each kind of drill."""

    def __init__(self, drills: DrillsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.drills = drills
        self.entered.connect(drills.open)
        self.left.connect(drills.close)
        self.refresh_on(drills.changed)

    def build(self) -> QLayout:
        drills = self.drills
        self._player = Picker("player", tr("Player"), self.navigator, drills.choose_player)
        self._table = Picker("table", tr("Table"), self.navigator, drills.choose_table)
        self._bodies = {
            Subject.STRATEGY: self._strategy(),
            Subject.RUNNING: self._running(),
            Subject.TRUE: self._true(),
            Subject.BETS: self._bets(),
            Subject.INDICES: self._indices(),
        }
        self._body = stacked(*self._bodies.values())
        self._tabs = Choice("subject", tr("Drills"), drills.subjects(), drills.choose_subject)
        header = self.header(tr("Drills"), self.header_link(PageId.LESSON, tr("First lesson")))
        return column(
            header, stretch_row(self._player, self._table, gap=8), (self._body, 1), self._tabs, gap=10
        )

    def refresh(self) -> None:
        drills = self.drills
        self._player.set_options(drills.players(), drills.player)
        self._table.set_options(drills.tables(), drills.table_id)
        self._tabs.set_value(drills.subject)
        self._tabs.setVisible(drills.offers_counting)
        self._body.setCurrentWidget(self._bodies[drills.subject])
        for drill, tile in self._tiles.items():
            tile.set_label(tile.label, drills.standing(drill))
            tile.set_available(drills.can_start(drill))
        self._tags.show_system(drills.system)
        self._record.set_text(wording.record(drills.best))
        self._system.set_value(drills.system)
        self._rounding.set_value(drills.rounding)
        self._speed.set_value(drills.speed)
        self._pairs.set_value(drills.turns_pairs)

    def _strategy(self) -> QWidget:
        about = tr(
            "Twenty hands, by this table's own chart. Hands that you miss, and close ones, come back; "
            "those that you know fade away. No chips are at stake."
        )
        height, size = (76, 22) if theme.metrics.small else (104, 28)
        self._tiles = {
            drill: Button(
                drill,
                wording.drill_name(drill),
                partial(self.drills.start, drill),
                height=height,
                text_size=size,
            )
            for drill in STRATEGY_DRILLS
        }
        tiles = grid(list(self._tiles.values()), 2 if theme.metrics.upright else 3, gap=8)
        return _tab(CardFan(240, SAMPLE_HAND), MessageLabel(19, 56, about), tiles)

    def _running(self) -> QWidget:
        self._tags, self._record = TagStrip(), MessageLabel(19, 56)
        label = tr("Counting system")
        self._system = Choice("count_system", label, system_names(), self.drills.choose_system)
        system = setting_row(label, self._system, share=2)
        self._speed, speed = self._setting("drill_seconds", tr("Time for a deck"), self.drills.speeds())
        self._pairs, pairs = self._setting(
            "drill_pairs", tr("Cards at a time"), {False: tr("One"), True: tr("Two")}
        )
        shoe = partial(self.drills.start, Drill.SHOE)
        starts = stretch_row(
            Button("start_shoe", wording.drill_name(Drill.SHOE), shoe, height=72, text_size=26),
            self._start(Drill.RUNNING, tr("One deck")),
            gap=8,
        )
        return _tab(self._tags, self._record, system, speed, pairs, starts)

    def _true(self) -> QWidget:
        about = tr(
            "Ten discard trays of this table. Judge how many decks are left, then divide the running count "
            "by that: +4 with 2 decks left is +2. Round the way that you do at the table."
        )
        self._rounding = Choice(
            "count_rounding", tr("Rounding"), rounding_names(), self.drills.choose_rounding
        )
        rounding = setting_row(tr("Rounding"), self._rounding, share=2)
        return _tab(TrayPicture(), MessageLabel(19, 56, about), rounding, self._start(Drill.TRUE))

    def _bets(self) -> QWidget:
        about = tr(
            "Fifteen counts: pick the bet that your ramp makes at this table. First the true count is given, "
            "then the decks left, and then only the discard tray."
        )
        return _tab(TrayPicture(), MessageLabel(19, 56, about), self._start(Drill.BETS))

    def _indices(self) -> QWidget:
        about = tr(
            "Twenty hands from the indices that you learn at this table, each at its index or one below. "
            "Those that you miss, here or at the table, come back."
        )
        return _tab(CardFan(240, SAMPLE_INDEX_HAND), MessageLabel(19, 56, about), self._start(Drill.INDICES))

    def _start(self, drill: Drill, label: str = "") -> Button:
        start = partial(self.drills.start, drill)
        return Button("start", label or tr("Start"), start, look=ButtonStyle.PRIMARY, height=72, text_size=26)

    def _setting(self, setting: str, label: str, options: Mapping[Any, str]) -> tuple[Choice, QLayout]:
        choice = Choice(setting, label, options, partial(self.drills.set_up_counting, setting))
        return choice, setting_row(label, choice, share=2)


def _tab(picture: QWidget, about: QWidget, *controls: Item) -> QWidget:
    return container(column((cloth(1, (picture, 1000), 1, about), 1), *controls, gap=8))
