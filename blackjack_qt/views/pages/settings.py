"""Settings, the card server and backups."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.viewmodels.wording.counting import system_names
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, bar_button, sheet
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.layouts import column, row, shares
from blackjack_qt.views.widgets.text import Caption, Paragraph, announce


class SettingsPage(Page):
    def build(self) -> QLayout:
        preferences, go = self.game.preferences, self.navigator.go
        switch = {False: tr("Off"), True: tr("On")}
        server = Button("server", self.game.server.in_use, partial(go, PageName.SERVER), text_size=17)
        practice = Button("practice", tr("Start"), self._practise, text_size=17)
        practice.set_available(not self.game.table.in_round)
        backups = Button("backups", tr("Back up or restore"), partial(go, PageName.BACKUPS), text_size=17)
        about = self.header_link(PageName.ABOUT, tr("About"))
        rows = [
            self._choice("language", tr("Language"), preferences.languages()),
            self._choice("pace", tr("Pace"), preferences.paces()),
            self._choice("sound", tr("Sound"), switch),
            self._choice("show_odds", tr("Next-card odds"), switch),
            self._choice("hints", tr("Hints"), preferences.hint_modes()),
            self._choice("show_edge", tr("Edge on the bet page"), switch),
            self._choice("show_count", tr("Count at the table"), switch),
            self._choice("count_system", tr("Counting system"), system_names()),
            setting_row(tr("Card server"), server),
            setting_row(tr("Split practice"), practice),
            setting_row(tr("Saved games"), backups),
        ]
        return column(self.header(tr("Settings"), about), (sheet("settings", *rows), 1))

    def _choice(self, setting: str, label: str, options: Mapping[Any, str]) -> QLayout:
        preferences = self.game.preferences
        chosen = getattr(preferences.settings, setting)
        return setting_row(
            label, Choice(setting, label, options, chosen, lambda to: preferences.change(**{setting: to}))
        )

    def _practise(self) -> None:
        self.game.lobby.start_practice(self.game.place_bets)


class ServerPage(Page):
    def connect_signals(self) -> None:
        self.server = self.game.server
        self.server.changed.connect(self.show_state)

    def arrive(self) -> None:
        self.server.open()

    def build(self) -> QLayout:
        server = self.server
        self._test = Button(
            "test", tr("Test it"), lambda: server.test(self.game.lobby.table.rules.decks), height=60
        )
        field = TextField("address", tr("Address"), server.typed, self._test.click)
        field.setPlaceholderText("192.168.1.20:8000")
        field.setInputMethodHints(Qt.InputMethodHint.ImhUrlCharactersOnly)
        field.textEdited.connect(partial(setattr, server, "typed"))
        protocol = Choice(
            "protocol", tr("Protocol"), server.protocols(), server.api, partial(setattr, server, "api")
        )
        self._verdict = Paragraph(size=18)
        about = tr(
            "The built-in dealer needs no network. Another server deals from the next round, with a new shoe."
        )
        body = sheet(
            "server",
            setting_row(tr("Address"), row((field, 1), self._test)),
            self._verdict,
            setting_row(tr("Protocol"), protocol),
            Paragraph(about, 17, theme.MUTED),
        )
        built_in = bar_button("built_in", tr("Use the built-in dealer"), self._use_built_in)
        use = bar_button("use", tr("Use this server"), self._use_typed, Look.PRIMARY)
        return column(self.header(tr("Card server")), (body, 1), shares(built_in, use))

    def show_state(self) -> None:
        self._verdict.say(self.server.verdict, theme.TONES[self.server.tone])
        self._verdict.setVisible(bool(self.server.verdict))
        self._test.set_available(not self.server.testing)
        announce(self, self.server.verdict)

    def _use_built_in(self) -> None:
        self.server.use_built_in()
        self.navigator.back()

    def _use_typed(self) -> None:
        if self.server.use_typed():
            self.navigator.back()


class BackupsPage(Page):
    def connect_signals(self) -> None:
        self.keeper = self.game.keeper
        self.keeper.backups_changed.connect(self.refresh)

    def arrive(self) -> None:
        self.keeper.list_backups()

    def build(self) -> QLayout:
        rows = []
        for place, backup in enumerate(self.keeper.backups):
            when, why = self.keeper.describe(backup)
            restore = Button(f"restore_{place}", tr("Restore"), partial(self.keeper.ask_to_restore, backup))
            restore.setAccessibleName(f"{restore.label}: {when}")
            rows.append(
                row((Caption(when, 19, bold=True), 1), Caption(why, 17, theme.MUTED), restore, gap=20)
            )
        about = tr("A backup is made every ten minutes of play. Backups are files in this folder:")
        where = Paragraph(f"{about}\n{self.keeper.backups_folder}", 17, theme.MUTED)
        back_up = bar_button("back_up", tr("Back up now"), self._back_up, Look.PRIMARY)
        return column(self.header(tr("Saved games")), (sheet("backups", where, *rows), 1), back_up)

    def _back_up(self) -> None:
        self.guard()
        self.keeper.back_up_now()
