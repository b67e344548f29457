"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.wording.counting import system_names
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.layouts import column
from blackjack_qt.views.widgets.page_parts import scrolling_panel
from blackjack_qt.views.widgets.text import Paragraph


class SettingsPage(Page):
    """A row for each preference."""

    def __init__(self, preferences: Preferences, session: Session, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._preferences, self._session = preferences, session
        self.refresh_on(preferences.changed)

    def build(self) -> QLayout:
        preferences, go = self._preferences, self.navigator.go
        switch = {False: tr("Off"), True: tr("On")}
        self._choices: dict[str, Choice] = {}
        self._server = Button("server", "", partial(go, PageId.SERVER), text_size=17)
        self._practice = Button("practice", tr("Start"), self._session.start_split_practice, text_size=17)
        backups = Button("backups", tr("Back up or restore"), partial(go, PageId.BACKUPS), text_size=17)
        self._notice = Paragraph(size=17, colour=theme.PALE_GOLD)
        rows = [
            self._choice("language", tr("Language"), preferences.languages()),
            self._choice("pace", tr("Pace"), preferences.paces()),
            self._choice("sound", tr("Sound"), switch),
            self._choice("show_odds", tr("Next-card odds"), switch),
            self._choice("hints", tr("Hints"), preferences.hint_modes()),
            self._choice("show_edge", tr("Edge on the bet page"), switch),
            self._choice("show_count", tr("Count at the table"), switch),
            self._choice("count_system", tr("Counting system"), system_names()),
            setting_row(tr("Card server"), self._server),
            setting_row(tr("Split practice"), self._practice),
            setting_row(tr("Saved games"), backups),
        ]
        header = self.header(tr("Settings"), self.header_link(PageId.ABOUT, tr("About")))
        return column(header, (scrolling_panel("settings", self._notice, *rows), 1))

    def refresh(self) -> None:
        for setting, choice in self._choices.items():
            choice.set_value(getattr(self._preferences.settings, setting))
        self._notice.set_text(self._preferences.full_notice)
        self._notice.setVisible(bool(self._preferences.full_notice))
        self._server.set_label(self._preferences.source_name)
        self._practice.set_available(not self._session.in_round)

    def _choice(self, setting: str, label: str, options: Mapping[Any, str]) -> QLayout:
        self._choices[setting] = Choice(
            setting, label, options, lambda to: self._preferences.change(**{setting: to})
        )
        return setting_row(label, self._choices[setting])
