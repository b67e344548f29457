"""Choosing a card server."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.settings.server import ServerViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.layouts import column, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button, scrolling_panel
from blackjack_qt.views.widgets.text import Paragraph, announce
from blackjack_qt.wording.language import tr


class ServerPage(Page):
    def __init__(self, server: ServerViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.server = server
        self.entered.connect(server.open)
        self.left.connect(server.close)
        self.refresh_on(server.changed)

    def build(self) -> QLayout:
        server = self.server
        self._test = Button("test", tr("Test it"), server.test, height=60)
        self._address = TextField("address", tr("Address"), server.set_address, self._test.click)
        self.setFocusProxy(self._address)
        self._address.setPlaceholderText("192.168.1.20:8000")
        self._address.setInputMethodHints(Qt.InputMethodHint.ImhUrlCharactersOnly)
        self._protocol = Choice("protocol", tr("Protocol"), server.protocols(), server.set_protocol)
        self._verdict = Paragraph(size=18)
        about = tr(
            "The built-in dealer needs no network. Another server deals from the next round, with a new shoe."
        )
        body = scrolling_panel(
            "server",
            setting_row(tr("Address"), row((self._address, 1), self._test)),
            self._verdict,
            setting_row(tr("Protocol"), self._protocol),
            Paragraph(about, 17, theme.MUTED),
        )
        built_in = bar_button("built_in", tr("Use the built-in dealer"), server.use_built_in)
        use = bar_button("use", tr("Use this server"), server.use_typed, ButtonStyle.PRIMARY)
        return column(self.header(tr("Card server")), (body, 1), stretch_row(built_in, use))

    def refresh(self) -> None:
        server = self.server
        self._address.set_text(server.typed)
        self._protocol.set_value(server.api)
        self._verdict.set_text(server.verdict, theme.TONES[server.tone])
        self._verdict.setVisible(bool(server.verdict))
        self._test.set_available(not server.is_testing)
        announce(self, server.verdict)
