"""Choosing a drill."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from blackjack_qt.advice.questions import SAMPLE_TRAY
from blackjack_qt.game.cards import read_cards
from blackjack_qt.viewmodels.drills.home import STRATEGY_DRILLS, Drill, Subject
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.viewmodels.wording import drills as wording
from blackjack_qt.viewmodels.wording.counting import system_names
from blackjack_qt.views import theme
from blackjack_qt.views.pages.drills.parts import cloth, tags_strip
from blackjack_qt.views.pages.page import Page
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import Item, Part, column, grid, shares
from blackjack_qt.views.widgets.text import Notice
from blackjack_qt.views.widgets.tray import TrayPicture

SAMPLE_HAND = read_cards("AS 7H")


class DrillsPage(Page):
    def connect_signals(self) -> None:
        self.drills = self.game.drills
        self.drills.changed.connect(self.refresh)

    def arrive(self) -> None:
        self.drills.open()

    def shape(self) -> Hashable:
        drills, lobby = self.drills, self.game.lobby
        return drills.subject, drills.player, drills.table_id, lobby.state, self.game.preferences.system

    def build(self) -> QLayout:
        drills, lobby = self.drills, self.game.lobby
        self._tiles: dict[Drill, Button] = {}
        pickers = shares(
            self.picker("player", tr("Player"), lobby.known_names, drills.player, drills.choose_player),
            self.picker("table", tr("Table"), lobby.table_names, drills.table_id, drills.choose_table),
            gap=8,
        )
        body = {Subject.STRATEGY: self._strategy, Subject.RUNNING: self._running, Subject.TRUE: self._true}
        lesson = self.header_link(PageName.LESSON, tr("First lesson"))
        tabs = Choice("subject", tr("Drills"), drills.subjects(), drills.subject, drills.choose_subject)
        return column(self.header(tr("Drills"), lesson), pickers, (body[drills.subject](), 1), tabs, gap=10)

    def show_state(self) -> None:
        drills = self.drills
        for drill, tile in self._tiles.items():
            tile.set_label(tile.label, drills.standing(drill))
            tile.set_available(drill is not Drill.MISTAKES or bool(drills.known and drills.known.habits))
        if drills.subject is Subject.RUNNING:
            self._about.say(wording.record(drills.best))

    def _strategy(self) -> QLayout:
        about = tr(
            "Twenty hands, by this table's own chart. Hands that you miss, and close ones, come back; "
            "those that you know fade away. No chips are at stake."
        )
        self._tiles = {drill: self._tile(drill) for drill in STRATEGY_DRILLS}
        tiles = grid(list(self._tiles.values()), 2 if theme.metrics.upright else 4, gap=8)
        return self._body(CardFan(240, SAMPLE_HAND), about, tiles)

    def _running(self) -> QLayout:
        drills, preferences = self.drills, self.game.preferences
        at_once = {False: tr("One"), True: tr("Two")}
        return self._body(
            column(1, tags_strip(preferences.system), 1, gap=0),
            wording.record(drills.best),
            self._setting("count_system", tr("Counting system"), system_names(), preferences.system),
            self._setting("drill_seconds", tr("Time for a deck"), drills.speeds(), drills.speed),
            self._setting("drill_pairs", tr("Cards at a time"), at_once, preferences.settings.drill_pairs),
            self._start(Drill.RUNNING),
        )

    def _true(self) -> QLayout:
        about = tr(
            "Ten discard trays. Judge how many decks are left, to the half deck, then divide the running "
            "count by that: +4 with 2 decks left is +2. You may round up or down."
        )
        return self._body(TrayPicture(SAMPLE_TRAY, marked=True), about, self._start(Drill.TRUE))

    def _body(self, picture: Part, about: str, *controls: Item) -> QLayout:
        self._about = Notice(19, 56, about)
        felt = cloth(1, (picture, 1000), 1, self._about)
        return column((felt, 1), *controls, gap=8)

    def _tile(self, drill: Drill) -> Button:
        return Button(
            drill, wording.drill_name(drill), partial(self.drills.start, drill), height=140, text_size=28
        )

    def _start(self, drill: Drill) -> Button:
        return Button(
            "start",
            tr("Start"),
            partial(self.drills.start, drill),
            look=Look.PRIMARY,
            height=72,
            text_size=26,
        )

    def _setting(self, setting: str, label: str, options: Mapping[Any, str], chosen: object) -> QLayout:
        choice = Choice(setting, label, options, chosen, partial(self.drills.set_up_counting, setting))
        return setting_row(label, choice, share=2)
