"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT, RIGHT
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import titled_panel
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph
from blackjack_qt.wording.counting import system_name
from blackjack_qt.wording.language import tr


class SettingsPage(Page):
    def __init__(
        self, preferences: Preferences, lobby: LobbyViewModel, session: Session, navigator: Navigator
    ) -> None:
        super().__init__(navigator)
        self._preferences, self._lobby, self._session = preferences, lobby, session
        self.refresh_on(preferences.changed)

    def build(self) -> QLayout:
        preferences, go = self._preferences, self.navigator.go
        switch = {False: tr("Off"), True: tr("On")}
        self._choices: dict[str, Choice] = {}
        tile = partial(Button, height=64 if metrics.small else 80, text_size=19)
        self._server = tile("server", tr("Card server"), partial(go, PageId.SERVER))
        self._system = Button("counter_settings", "", partial(go, PageId.COUNTER_SETTINGS), text_size=17)
        self._practice = tile(
            "practice",
            tr("Split practice"),
            self._session.start_split_practice,
            caption=tr("Every card is the same"),
        )
        backups = tile(
            "backups", tr("Saved games"), partial(go, PageId.BACKUPS), caption=tr("Back up or restore")
        )
        self._notice = Paragraph(size=17, colour=theme.PALE_GOLD)
        game = _group(
            tr("The game"),
            self._choice("language", tr("Language"), preferences.languages(), tr("For every page")),
            self._choice("pace", tr("Pace"), preferences.paces(), tr("How fast the cards move")),
            self._choice("sound", tr("Sound"), switch, tr("Cards, chips and results")),
        )
        advice = _group(
            tr("Help at the table"),
            self._choice("hints", tr("Hints"), preferences.hint_modes(), tr("The best move, and why")),
            self._choice("show_odds", tr("Next-card odds"), switch, tr("Which cards are still to come")),
            self._choice(
                "show_edge", tr("Advantage before betting"), switch, tr("What the house keeps on average")
            ),
        )
        counting = (
            self._choice("show_count", tr("Count at the table"), switch),
            _row(tr("Counting system"), self._system),
        )
        advanced = titled_panel(tr("Advanced"), stretch_row(backups, self._server, self._practice))
        if metrics.narrow:
            self._counting = _group(tr("Count cards"), *counting)
            groups = column((game, 3), (advice, 3), (self._counting, 2), advanced)
        else:
            self._counting = titled_panel(tr("Count cards"), stretch_row(*counting, gap=56))
            groups = column((stretch_row(game, advice), 1), self._counting, advanced)
        header = self.header(tr("Settings"), self.header_link(PageId.ABOUT, tr("About")))
        return column(header, (ScrollArea("settings", column(self._notice, (groups, 1))), 1))

    def refresh(self) -> None:
        for setting, choice in self._choices.items():
            choice.set_value(getattr(self._preferences.settings, setting))
        self._notice.set_text(self._preferences.full_notice)
        self._notice.setVisible(bool(self._preferences.full_notice))
        self._counting.setVisible(self._preferences.offers_counting)
        self._server.set_label(self._server.label, self._preferences.source_name)
        self._system.set_label(system_name(self._lobby.count_settings().system))
        self._practice.set_available(not self._session.in_round)

    def _choice(self, setting: str, label: str, options: Mapping[Any, str], about: str = "") -> QWidget:
        self._choices[setting] = Choice(
            setting, label, options, lambda to: self._preferences.change(**{setting: to})
        )
        return _row(label, self._choices[setting], about)


def _row(label: str, control: QWidget, about: str = "") -> QWidget:
    """Return a setting's row. `about` goes above the control or, where height is short, under the name."""
    if about and metrics.small:
        name, caption = LineLabel(label, 19, bold=True), LineLabel(about, colour=theme.MUTED)
        caption.setFont(theme.font(13))
        words = container(column(1, name, caption, 1, gap=0))
        return container(column(1, stretch_row((words, 4), (control, 7)), 1, gap=0))
    if about:
        line = row(LineLabel(label, 19, bold=True), (LineLabel(about, 16, theme.MUTED, align=RIGHT), 1))
        return container(column(1, line, control, 1, gap=8))
    return container(column(1, stretch_row((MessageLabel(18, 56, label, LEFT), 2), (control, 6)), 1, gap=0))


def _group(title: str, *rows: QWidget) -> Panel:
    return titled_panel(title, *((each, 1) for each in rows))
